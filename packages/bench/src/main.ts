import { cpus } from 'node:os'
import { accuracy, awkward, scale, speed, variations } from './reports.ts'
import { bodies, calls, games, pieces, survivors, tiles } from './work/report.ts'

// A child's peak memory starts at its parent's, so the reports that load large libraries into this process always come last.
const REPORTS: Record<string, () => void | Promise<void>> = {
  speed,
  games,
  tiles,
  bodies,
  pieces,
  calls,
  survivors,
  net: async () => (await import('./net/report.ts')).net(),
  scale,
  variations,
  awkward,
  accuracy,
  drawing: async () => (await import('./page-reports.ts')).drawing(),
  frame: async () => (await import('./page-reports.ts')).frame(),
  size: async () => (await import('./page-reports.ts')).size(),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(REPORTS, name))
if (unknown) {
  console.error(`There is no report "${unknown}". The reports: ${Object.keys(REPORTS).join(', ')}.`)
  process.exit(1)
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model} (${process.arch})`)
for (const [name, report] of Object.entries(REPORTS)) if (asked.length === 0 || asked.includes(name)) await report()
