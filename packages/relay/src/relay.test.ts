import { randomUUID } from 'node:crypto'
import { on, once } from 'node:events'
import { connect as connectTcp } from 'node:net'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { startRelay } from './relay.ts'

afterEach(() => vi.useRealTimers())

/** The relay's clock stands still but for `pass`. */
async function relayWith(limits) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] })
  const relay = await startRelay({ port: 0, ...limits })
  onTestFinished(() => relay.close())
  return relay
}
const pass = (seconds) => vi.advanceTimersByTime(1000 * seconds)

async function connect(relay, room, options) {
  const socket = new WebSocket(`${relay.url}/any/path/${room}`, options)
  const messages = on(socket, 'message')
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`)
  const next = async () => JSON.parse((await messages.next()).value[0])
  await once(socket, 'open')
  return {
    socket,
    closed,
    next,
    send: (json) => socket.send(JSON.stringify(json)),
    async nextData() {
      for (;;) {
        const message = await next()
        if ('data' in message) return message
      }
    },
  }
}

async function join(relay, room, { options, ...fields } = {}) {
  const client = await connect(relay, room, options)
  const key = fields.key ?? randomUUID()
  client.send({ protocol: 1, players: 2, ...fields, key })
  const answer = await Promise.race([client.next(), client.closed])
  return { ...client, key, answer }
}

async function pair(relay, room = randomUUID()) {
  return [await join(relay, room), await join(relay, room), room]
}

/** Returns once the relay has handled all that a client has sent. */
function settle({ socket }) {
  socket.ping()
  return once(socket, 'pong')
}

test('it listens on loopback, and answers a health check', async () => {
  const relay = await relayWith()
  expect(relay.url).toMatch(/^ws:\/\/127\.0\.0\.1:/)
  expect(await (await fetch(relay.url.replace('ws', 'http'))).text()).toBe('This is a Carom relay.\n')
})

test('a message goes to the others in its room, under its sender’s number, and to no other room', async () => {
  const relay = await relayWith()
  const room = randomUUID()
  const players = []
  for (const _ of [0, 1, 2]) players.push(await join(relay, room, { players: 3 }))
  const [stranger, friend] = await pair(relay)
  expect(players.map(({ answer }) => answer)).toEqual([{ player: 0 }, { player: 1 }, { player: 2 }])
  players[1].send({ data: '"},"from":0 ☃' })
  for (const player of [0, 2]) expect(await players[player].next()).toEqual({ from: 1, data: '"},"from":0 ☃' })
  players[0].send({ data: 'second' })
  friend.send({ data: 'ours' })
  expect([await players[1].next(), await stranger.next()]).toEqual([
    { from: 0, data: 'second' },
    { from: 1, data: 'ours' },
  ])
})

test('nobody enters a full room, whatever place they ask for, nor one for another number of players', async () => {
  const relay = await relayWith()
  const [, , room] = await pair(relay)
  expect((await join(relay, room, { player: 0 })).answer).toBe('4001 This room is full.')
  expect((await join(relay, room, { players: 4 })).answer).toBe('4001 This room is for a game of 2 players, not 4.')
})

test('a dropped player’s place is held for their key alone, and then freed', async () => {
  const relay = await relayWith({ holdSeconds: 6 })
  const [a, b, room] = await pair(relay)
  a.socket.terminate()
  await settle(b)
  expect((await join(relay, room)).answer).toContain('full')
  const back = await join(relay, room, { key: a.key })
  expect(back.answer).toEqual({ player: 0 })
  back.send('something that ends it')
  await back.closed
  pass(2)
  expect((await join(relay, room)).answer).toContain('Try again in 4 seconds.')
  pass(5)
  expect((await join(relay, room)).answer).toEqual({ player: 0 })
})

test('a key takes its place from an older connection, and leaving frees a place and then the room', async () => {
  const relay = await relayWith({ holdSeconds: Infinity })
  const [a, b, room] = await pair(relay)
  const again = await join(relay, room, { key: b.key })
  expect([again.answer, await b.closed]).toEqual([{ player: 1 }, '4001 This player has connected from another page.'])
  a.send({ data: 'hello' })
  expect(await again.next()).toEqual({ from: 0, data: 'hello' })
  for (const { socket } of [a, again]) socket.close(4000)
  await vi.waitFor(() => expect(relay.rooms).toBe(0), { timeout: 60_000 })
})

test.each([
  ['text that is not JSON', 'hello', '4001 A message must be JSON.'],
  ['bytes', Buffer.from('{"data":""}'), '4001 A message must be text.'],
  ['null', 'null', '4001 A message must be { data }'],
  ['data that is not a string', '{"data":[]}', '4001 A message must be { data }'],
  ["a message in another's name", '{"from":1,"data":"x"}', '4001 A message must be { data }'],
  ['a large message', JSON.stringify({ data: 'x'.repeat(17_000) }), '4001 A message may be 16384 bytes.'],
  ['a huge message', 'x'.repeat(1e6), '1009'],
])('%s ends that one connection with a reason, and reaches nobody', async (_, message, reason) => {
  const relay = await relayWith()
  const [a, b, room] = await pair(relay)
  a.socket.send(message)
  a.send({ data: 'too late' })
  expect(await a.closed).toContain(reason)
  const back = await join(relay, room, { key: a.key })
  back.send({ data: 'fine' })
  expect(await b.next()).toEqual({ from: 0, data: 'fine' })
})

test.each([
  ['abc', {}, 'room code of 22 to 64'],
  [`${'a'.repeat(22)}%00`, {}, 'room code of 22 to 64'],
  [randomUUID(), { key: 'short' }, 'The first message must be'],
  [randomUUID(), { players: 5 }, 'with 2 to 4 players'],
  [randomUUID(), { player: -1 }, 'The first message must be'],
  [randomUUID(), { protocol: 2 }, 'This relay speaks protocol 1'],
])('a bad way in is refused, and makes no room (%#)', async (room, fields, reason) => {
  const relay = await relayWith()
  expect([(await join(relay, room, fields)).answer, relay.rooms]).toEqual([expect.stringContaining(reason), 0])
})

test('past its number of rooms it takes no new one, but those that it has go on', async () => {
  const relay = await relayWith({ rooms: 1 })
  const room = randomUUID()
  await join(relay, room)
  expect((await join(relay, randomUUID())).answer).toBe('4003 The relay has no room left. Try again later.')
  expect((await join(relay, room)).answer).toEqual({ player: 1 })
})

test.each([
  ['messages', (client) => client.send({ data: '' }), 1001],
  ['bytes', (client) => client.send({ data: 'x'.repeat(10_000) }), 201],
  ['pings', (client) => client.socket.ping(), 1001],
])('too many %s at once end a connection', async (_, send, count) => {
  const [a] = await pair(await relayWith())
  for (let sent = 0; sent < count; sent++) send(a)
  expect(await a.closed).toBe('4001 This player has sent too much, too fast.')
})

test('a steady rate within the limit goes on for good', async () => {
  const [a, b] = await pair(await relayWith({ messagesPerSecond: 10 }))
  for (let second = 0; second < 30; second++) {
    for (let count = 0; count < 8; count++) a.send({ data: `${second}` })
    for (let count = 0; count < 8; count++) expect(await b.nextData()).toEqual({ from: 0, data: `${second}` })
    pass(1)
  }
})

test('one who never joins, one who says nothing and one who does not answer are all let go', async () => {
  const relay = await relayWith({ idleSeconds: 23 })
  const [stranger, idle] = [await connect(relay, randomUUID()), await join(relay, randomUUID())]
  const dead = await join(relay, randomUUID(), { options: { autoPong: false } })
  pass(14)
  expect(await stranger.closed).toBe('4003 It took too long to join.')
  await settle(idle)
  pass(10)
  expect([await dead.closed, await idle.closed]).toEqual([
    '4003 There was no answer.',
    '4002 This player has been idle.',
  ])
  pass(32)
  expect(relay.rooms).toBe(0)
})

test('a socket that never finishes its request is closed', async () => {
  const relay = await relayWith({ joinSeconds: 0.05 })
  const socket = connectTcp(Number(new URL(relay.url).port), '127.0.0.1').resume()
  expect(await once(socket, 'close')).toEqual([false])
})

test('a reader that has stopped is let go before its backlog grows, and the writer goes on', async () => {
  const relay = await relayWith({ bytesPerSecond: 1e9, messagesPerSecond: 1e6, joinSeconds: 100 })
  const [a, b] = await pair(relay)
  b.socket.pause()
  const data = 'x'.repeat(16_000)
  for (let sent = 0; sent < 4000; sent++) a.send({ data })
  await settle(a)
  let received = 0
  b.socket.on('message', () => received++).resume()
  expect(await b.closed).toBe('4003 This link is too slow.')
  // What did arrive had been in the system's buffers.
  expect(received).toBeLessThan(2000)
  expect(a.socket.readyState).toBe(WebSocket.OPEN)
})
