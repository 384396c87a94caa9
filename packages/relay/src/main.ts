import { parseArgs } from 'node:util'
import { DEFAULT_LIMITS } from './limits.ts'
import { DEFAULT_PORT, startRelay } from './relay.ts'

const USAGE = `Options: --host 127.0.0.1 --port ${DEFAULT_PORT} --rooms ${DEFAULT_LIMITS.rooms}`

function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new Error(`--${name} is "${text}", but must be a whole number from ${least} to ${most}.`)
}

try {
  const text = { type: 'string' } as const
  const { values } = parseArgs({ options: { host: text, port: text, rooms: text } })
  const { host, port = `${DEFAULT_PORT}`, rooms = `${DEFAULT_LIMITS.rooms}` } = values
  // Node takes an empty host, as from an unset variable, for every address.
  if (host === '') throw new Error('--host is empty.')
  const { url } = await startRelay({
    host,
    port: wholeNumber('port', port, 0, 65_535),
    rooms: wholeNumber('rooms', rooms, 1, 100_000),
  })
  console.log(`The relay is listening at ${url}`)
} catch (error) {
  console.error(`The relay did not start: ${(error as Error).message}\n${USAGE}`)
  process.exitCode = 1
}
