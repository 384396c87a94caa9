import { fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { WebSocket } from 'ws'

const FRAME_MS = 1000 / 60
const [WARM_UP_FRAMES, FRAMES] = [120, 600]
/** Real players' frames are not in phase, so each frame's messages go out in so many slices. */
const SLICES = 8
const PROBE = '{"data":"probe"}'

interface Usage {
  readonly url: string
  readonly cpu: NodeJS.CpuUsage
  readonly bytes: number
}

interface Load {
  /** The relay's CPU time, as a share of the time that passed. */
  readonly share: number
  readonly messagesPerSecond: number
  /** From one player to another, in milliseconds. */
  readonly latencies: number[]
  readonly bytes: number
}

async function join(url: string, room: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url}/${room}`)
  await once(socket, 'open')
  socket.send(JSON.stringify({ protocol: 1, key: randomUUID(), players: 2 }))
  await once(socket, 'message')
  return socket
}

/** Fills a relay on loopback with rooms of two, each player sending what one did in a real match, for ten seconds. */
export async function loadRelay(rooms: number, frames: readonly (readonly string[])[]): Promise<Load> {
  const relay = fork(new URL('relay-process.js', import.meta.url))
  const answer = async (): Promise<Usage> => (await once(relay, 'message'))[0]
  const usage = async (): Promise<Usage & { time: number }> => {
    relay.send('usage')
    return { ...(await answer()), time: performance.now() }
  }
  const sockets: WebSocket[] = []
  try {
    const { url } = await answer()
    // One more room only times its messages.
    for (const room of Array.from({ length: rooms + 1 }, () => randomUUID())) {
      sockets.push(await join(url, room), await join(url, room))
    }
    const [prober, probed, ...players] = sockets
    const [sentAt, latencies]: number[][] = [[], []]
    probed.on(
      'message',
      (data) => `${data}`.includes('probe') && latencies.push(performance.now() - (sentAt.shift() ?? 0)),
    )
    let [sent, received] = [0, 0]
    for (const socket of players) socket.on('message', (data: Buffer) => (received += Number(data.includes('from'))))

    const texts = frames.map((messages) => messages.map((data) => JSON.stringify({ data })))
    const run = async (count: number): Promise<void> => {
      const start = performance.now()
      for (let slice = 0; slice < count * SLICES; slice++) {
        await sleep(start + (slice * FRAME_MS) / SLICES - performance.now())
        if (slice % (SLICES + 1) === 0 && sentAt.push(performance.now())) prober.send(PROBE)
        for (let at = slice % SLICES; at < players.length; at += SLICES) {
          const due = texts[(Math.floor(slice / SLICES) + 7 * at) % texts.length]
          for (const text of due) players[at].send(text)
          sent += due.length
        }
      }
    }
    await run(WARM_UP_FRAMES)
    const [before, sentBefore] = [await usage(), sent]
    latencies.length = 0
    await run(FRAMES)
    const after = await usage()
    await sleep(1000)
    if (received !== sent) throw new Error(`Of ${sent} messages, ${received} arrived.`)
    const milliseconds = after.time - before.time
    const used = (after.cpu.user + after.cpu.system - before.cpu.user - before.cpu.system) / 1000
    const messagesPerSecond = (1000 * (sent - sentBefore)) / milliseconds
    return { share: used / milliseconds, messagesPerSecond, latencies, bytes: after.bytes }
  } finally {
    for (const socket of sockets) socket.terminate()
    relay.kill()
  }
}
