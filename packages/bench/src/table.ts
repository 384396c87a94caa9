/** Prints a titled Markdown table, whose first row is its head. */
export function printTable(title: string, [head, ...body]: readonly (readonly string[])[]): void {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column].length), 3))
  const line = (cells: readonly string[]) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`
  const rule = widths.map((width) => '-'.repeat(width))
  console.log([`\n## ${title}\n`, ...[head, rule, ...body].map(line)].join('\n'))
}

export const ms = (value: number): string => value.toFixed(value < 0.01 ? 4 : value < 0.1 ? 3 : value < 10 ? 2 : 1)
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 2 ? 2 : 1)}x`
export const counted = (value: number): string => Math.round(value).toLocaleString('en')
