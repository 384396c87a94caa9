import { counted, ms, printTable, times } from '../table.ts'
import { loadRelay } from './load.ts'
import { playTanks, rollBackByHand } from './matches.ts'

const FRAME_MS = 1000 / 60
const FRAMES = 3600
/** With a delay of 2, this fills the window, so each step confirms one tick and predicts eight. */
const EIGHT_TICKS_LATENCY = 10

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length
const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

function rollbacks(): void {
  const rows = [2, 4].flatMap((players) => {
    const byHand = mean(rollBackByHand(players, 8, FRAMES))
    return [true, false].map((mouse) => {
      const played = playTanks({ players, latency: EIGHT_TICKS_LATENCY, mouse }, FRAMES)
      const time = mean(played.times)
      const name = `${players} players, ${mouse ? 'a rollback at every step' : 'keys'}`
      const figures = [ms(time), ms(percentile(played.times, 0.99)), percent(time / FRAME_MS)]
      return [name, mean(played.depths).toFixed(1), ...figures, mouse ? times(byHand / time) : '']
    })
  })
  const head = ['Tanks', 'Ticks predicted', 'Mean, ms', '99th percentile', 'Of a frame', 'Faster than by hand']
  printTable('A step of a match', [head, ...rows])
}

function traffic(): void {
  const rows = [false, true].flatMap((mouse) =>
    [2, 6].map((latency) => {
      const messages = playTanks({ players: 2, latency, mouse }, FRAMES).messages.flat()
      const perSecond = (total: number): string => counted((60 * total) / FRAMES)
      const ping = counted(2 * latency * FRAME_MS)
      return [
        mouse ? 'A mouse that never rests' : 'Keys',
        ping,
        perSecond(messages.length),
        perSecond(messages.join('').length),
      ]
    }),
  )
  printTable('What one player sends', [['Tanks', 'Ping, ms', 'Messages a second', 'Bytes a second'], ...rows])
}

async function relay(): Promise<void> {
  const { messages } = playTanks({ players: 2, latency: 3, mouse: false }, FRAMES)
  const rows = [['Rooms of two', 'Messages a second', 'Of one core', 'Median, ms', '99th percentile', 'Memory, MB']]
  for (const rooms of [200, 400, 600]) {
    const { messagesPerSecond, share, latencies, bytes } = await loadRelay(rooms, messages)
    const delays = [0.5, 0.99].map((share) => ms(percentile(latencies, share)))
    rows.push([`${rooms}`, counted(messagesPerSecond), percent(share), ...delays, counted(bytes / 1e6)])
  }
  printTable('The relay', rows)
}

export async function net(): Promise<void> {
  rollbacks()
  traffic()
  await relay()
}
