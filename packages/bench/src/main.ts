import { cpus } from 'node:os'
import { accuracy, awkward, scale, speed, variations } from './reports.ts'

const REPORTS: Record<string, () => void | Promise<void>> = { speed, accuracy, scale, variations, awkward }

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(REPORTS, name))
if (unknown) {
  console.error(`There is no report "${unknown}". The reports: ${Object.keys(REPORTS).join(', ')}.`)
  process.exit(1)
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model} (${process.arch})`)
for (const name of asked.length > 0 ? asked : Object.keys(REPORTS)) await REPORTS[name]()
