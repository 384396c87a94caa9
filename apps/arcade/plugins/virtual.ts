import type { Plugin, ResolvedConfig, Rolldown } from 'vite'

/** A module named `virtual:<name>`, whose default export is JSON data that is worked out as the arcade is built. */
export function virtualData(
  name: string,
  dataOf: (context: Rolldown.PluginContext, config: ResolvedConfig) => unknown,
): Plugin {
  const id = `\0virtual:${name}`
  return {
    name,
    resolveId: (source) => (source === id.slice(1) ? id : undefined),
    async load(wanted) {
      if (wanted !== id) return undefined
      return `export default ${JSON.stringify(await dataOf(this, this.environment.getTopLevelConfig()))}`
    },
  }
}
