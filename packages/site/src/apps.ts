import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

/** The apps that come with Carom are listed in this order, and then those that `new` has made. */
const FIRST = ['arcade', 'breakout', 'hit-test-sandbox']

export interface App {
  readonly name: string
  readonly folder: string
  /** These two come from its `index.html`, and are markup. */
  readonly title: string
  readonly description: string
}

export function listApps(): App[] {
  const names = new Set([...FIRST, ...readdirSync(join(ROOT, 'apps')).sort()])
  return [...names].flatMap((name) => {
    const folder = join(ROOT, 'apps', name)
    if (!existsSync(join(folder, 'index.html'))) return []
    const html = readFileSync(join(folder, 'index.html'), 'utf8')
    const textOf = (pattern: RegExp): string => pattern.exec(html)?.[1].replaceAll('<', '&lt;').trim() ?? ''
    const title = textOf(/<title>(.*?)<\/title>/s).replace(/^Carom (.)/, (_, first) => first.toUpperCase()) || name
    return { name, folder, title, description: textOf(/<meta name="description"\s+content="(.*?)"/s) }
  })
}

/** Puts links to the other apps where a page has `<!-- site links -->`. An app that is published alone gets none. */
export function withLinks(html: string, others: readonly App[], addressOf: (app: App) => string): string {
  const links = others.map((app) => `<a href="${addressOf(app)}">${app.title}</a>`)
  return html.replace('<!-- site links -->', () => `<nav class="site" aria-label="More apps">${links.join('')}</nav>`)
}
