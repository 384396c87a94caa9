/** A value as an error message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'function') return `the function ${value.name}`.trim()
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`
  if (typeof value === 'object' && value !== null) return 'an object'
  return typeof value === 'string' ? `"${value}"` : String(value)
}

/** Names as an error message lists them. */
export function listed(names: readonly string[]): string {
  return names.map(shown).join(', ') || 'none'
}
