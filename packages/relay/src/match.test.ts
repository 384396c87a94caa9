// The engine's transport and the relay, together.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { defineGame, World } from '@carom/engine'
import { Match, relayTransport } from '@carom/engine/net'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { startRelay } from './relay.ts'

const count = (world) => {
  for (const player of [0, 1]) world.state.taps[player] += world.player(player).pressed('tap')
}
const game = defineGame({
  name: 'taps',
  size: [9, 9],
  players: 2,
  state: { taps: [0, 0] },
  actions: { tap: [] },
  systems: [count],
})

async function relayWith(options) {
  const relay = await startRelay({ port: 0, messagesPerSecond: 1e4, ...options })
  onTestFinished(() => relay.close())
  return relay
}

function enter(url, options) {
  const transport = relayTransport(url, { players: 2, WebSocket, ...options })
  const match = new Match(new World(game), transport, { timeout: Infinity })
  onTestFinished(() => match.leave())
  return Object.assign(match, { room: transport.room })
}

async function stepUntil(matches, isDone) {
  while (!isDone()) {
    for (const match of matches) match.step({ pressed: ['tap'] })
    await sleep(2)
  }
}

async function playOn(...matches) {
  const [tick, hashes] = [Math.max(...matches.map(({ world }) => world.tick)) + 60, []]
  for (const match of matches) match.onStep((world) => world.tick === tick && hashes.push(world.hash()))
  await stepUntil(matches, () => hashes.length === 2)
  expect(hashes[1]).toBe(hashes[0])
}

async function startMatch(relay) {
  const a = enter(relay.url)
  await stepUntil([a], () => a.status === 'waiting')
  const b = enter(relay.url, { room: a.room })
  await playOn(a, b)
  return [a, b]
}

test('two players play, a third is told that the room is full, and one who leaves frees a place', async () => {
  const relay = await relayWith()
  const [a, b] = await startMatch(relay)
  expect([a.player, b.player, Math.min(...a.world.state.taps) > 30]).toEqual([0, 1, true])
  const third = enter(relay.url, { room: a.room })
  await stepUntil([third], () => third.status === 'ended')
  expect(third.problem).toBe('This room is full.')
  b.leave()
  await stepUntil([a], () => a.players.length === 1)
  await playOn(a, enter(relay.url, { room: a.room }))
})

test('a match outlasts a restart of the relay, with each player in their place', async () => {
  const relay = await relayWith()
  const [a, b] = await startMatch(relay)
  await relay.close()
  await stepUntil([a, b], () => a.status === 'reconnecting' && b.status === 'reconnecting')
  await relayWith({ port: Number(new URL(relay.url).port) })
  await playOn(b, a)
  expect([a.player, b.player]).toEqual([0, 1])
})

test('a page that slept until the relay let it go connects again when it wakes', async () => {
  const relay = await relayWith({ idleSeconds: 0.5, holdSeconds: 0 })
  const [a, b] = await startMatch(relay)
  while (relay.rooms > 0) await sleep(50)
  await playOn(a, b)
})

test('with a static host in place of a relay, it says so', async () => {
  const server = createServer((_, response) => response.writeHead(404).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const url = `ws://127.0.0.1:${server.address().port}/relay`
  const match = enter(url)
  await stepUntil([match], () => match.status === 'ended')
  expect(match.problem).toBe(`No relay answers at ${url}.`)
})

test('a guessable room and a bad address are refused before it connects', () => {
  expect(() => relayTransport('ws://127.0.0.1', { players: 2, room: 'lobby' })).toThrow('22 to 64 random letters')
  expect(() => relayTransport('127.0.0.1:5170', { players: 2 })).toThrow('a ws:// or wss:// URL')
})
