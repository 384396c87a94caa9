import { describe, expect, test } from 'vitest'
import { Network } from '../../test/network.ts'
import { runs } from '../../test/runs.ts'
import { Shot, skirmish } from '../../test/skirmish.ts'
import { openRecording, replay, Timeline, World } from '../index.ts'
import { Match } from './index.ts'

const BAD = { latency: 60, jitter: 40, loss: 0.1, repeats: 0.05 }
const idle = () => ({})
/** A game whose snapshot takes a message for every thousand numbers or so. */
const bulky = (players, length) => {
  const { setup } = skirmish(players)
  const addNoise = (world) => Object.assign(world.state, { noise: Float64Array.from({ length }, () => world.random()) })
  return skirmish(players, { setup: (world) => [setup(world), addNoise(world)] })
}
const statuses = (network) => network.openPages.map(({ match }) => match.status)
const expectOneHash = (network) => expect(new Set(network.hashesAt()).size).toBe(1)

describe('rollback', () => {
  test('an input takes effect after the delay here, and in the same tick there', () => {
    const network = new Network(skirmish(2), { latency: 80, delay: 3 })
    const [a, b] = network.start()
    for (const page of [a, b]) page.input = idle
    network.run(120)
    const seen = [a, b].map(({ match }) => {
      const shots = []
      match.onStep((world) => shots.push(...world.events(Shot)))
      return shots
    })
    const { tick, state } = a.world
    const before = state.shots[0]
    a.match.step({ pressed: ['fire'] })
    network.runUntil(() => state.shots[0] > before)
    expect([a.world.tick, b.world.state.shots[0]]).toEqual([tick + 4, before])
    network.run(30)
    expect(seen).toEqual(Array(2).fill([{ player: 0, tick: tick + 3 }]))
  })

  test('what is held is predicted, and a press is not', () => {
    const network = new Network(skirmish(2), { latency: 100 })
    const [a, b] = network.start()
    b.input = () => ({ held: ['left'], pressed: ['fire'] })
    network.run(100)
    expect(a.world.tick - a.match.confirmedTick).toBeGreaterThan(2)
    expect([a.world.player(1).held('left'), a.world.player(1).pressed('fire')]).toEqual([true, false])
  })

  test('analogue axes and the pointer arrive to the bit', () => {
    const network = new Network(skirmish(2), BAD)
    const [a, b] = network.start()
    const pointer = { x: 0.1 + 0.2, y: 1e-7, screenX: -5, screenY: 1 / 3 }
    b.input = () => ({ held: ['left'], axes: { walk: 1 / 7 }, pointer })
    network.run(60)
    expect([a.world.player(1).axis('walk'), a.world.player(1).pointer]).toMatchObject([1 / 7, pointer])
  })

  test('no press is lost to a stall or a skipped step, and one given twice counts twice', () => {
    const network = new Network(skirmish(2), { ...BAD, loss: 0.3, window: 3, delay: 1 })
    const fast = network.open(0, { rate: 1.1 })
    fast.input = idle
    const [, b] = network.start()
    let steps = 0
    fast.input = () => (++steps <= 3000 && steps % 30 === 0 ? { pressed: ['fire', 'fire'] } : {})
    network.run(3000)
    expect(b.world.state.shots[0]).toBe(200)
  })

  test.each([1, 4, 8])('it never predicts more than a window of %i, and says whom it waits for', (window) => {
    const network = new Network(skirmish(4), { ...BAD, window })
    const [a] = network.start()
    network.run(60)
    network.isCut = (from) => from === 2
    network.run(120)
    expect(a.world.tick - a.match.confirmedTick).toBe(window)
    expect([a.match.status, a.match.waitingFor]).toEqual(['waiting', [2]])
    network.isCut = () => false
    expectOneHash(network)
  })

  test('a reliable link carries each input once, and still recovers from a drop', () => {
    const [plain, reliable] = [false, true].map((isReliable) => {
      const network = new Network(skirmish(2), { latency: 100, isReliable })
      const [a] = network.start()
      a.input = () => ({ pointer: { x: network.random(), y: 50 } })
      network.run(600)
      const { sent } = a
      network.isCut = () => true
      network.run(3)
      network.isCut = () => false
      expectOneHash(network)
      return sent
    })
    expect(reliable).toBeLessThan(plain / 3)
  })

  test('listeners hear of each tick once, with the events of an offline replay', async () => {
    const game = skirmish(2)
    const network = new Network(game, BAD)
    const heard = [0, 1].map((player) => {
      const log = []
      network.open(player).match.onStep((world) => log.push([world.tick, world.events(Shot)]))
      return log
    })
    network.run(2000)
    const timeline = new Timeline(new World(game))
    await openRecording(timeline, await network.pages[0].match.saveRecording())
    const offline = []
    while (timeline.redo()) offline.push([timeline.world.tick, timeline.world.events(Shot)])
    expect(offline.flatMap(([, shots]) => shots).length).toBeGreaterThan(50)
    expect(heard[0]).toEqual(offline)
    expect(heard[1].slice(0, 1500)).toEqual(offline.slice(0, 1500))
  })
})

describe('clocks', () => {
  const meanPrediction = (network, frames) => {
    const sums = network.pages.map(() => 0)
    for (let frame = 0; frame < frames; frame++) {
      network.run(1)
      for (const [player, { world, match }] of network.pages.entries()) sums[player] += world.tick - match.confirmedTick
    }
    return sums.map((sum) => sum / frames)
  }

  test.each([2, 4])('of %i players, one whose clock runs fast predicts no more than the others', (players) => {
    const network = new Network(skirmish(players), { latency: 60, jitter: 10 })
    network.open(1, { rate: 1.02 })
    network.start()
    network.run(600)
    const means = meanPrediction(network, 1200)
    expect(Math.max(...means) - Math.min(...means)).toBeLessThan(2)
    expect(Math.max(...means)).toBeLessThan(5.5)
  })

  test.each([0, 50, 120, 200])('at %i ms each way the game keeps its speed, and the ping is measured', (latency) => {
    const network = new Network(skirmish(2), { latency, jitter: 15, loss: 0.02 })
    const [{ world, match }] = network.start()
    network.run(300)
    const { tick } = world
    network.run(1200)
    expect((world.tick - tick) / 1200).toBeGreaterThan(0.98)
    expect(match.ping).toBeGreaterThanOrEqual(2 * latency)
    expect(match.ping).toBeLessThan(2 * latency + 65)
    expect(match.delay > 2).toBe(latency > 100)
  })
})

describe('coming and going', () => {
  test('nobody starts alone, and all start from the first player’s world', () => {
    const network = new Network(skirmish(3), BAD)
    const first = network.open(0)
    network.open(2)
    first.world.state.releases = 1000
    network.run(1000)
    expect([first.world.tick, ...statuses(network)]).toEqual([0, 'waiting', 'waiting'])
    const pages = network.start()
    expectOneHash(network)
    expect(pages[1].world.state.releases).toBeGreaterThanOrEqual(1000)
    expect(pages[1].world.state.comings).toEqual(['+0', '+1', '+2'])
  })

  test('everyone joins a new match, though its world has been in another', () => {
    const network = new Network(skirmish(2))
    network.open(0).world.step({ players: [{ presence: 'joined' }, { presence: 'joined' }] })
    const [, b] = network.start()
    network.run(30)
    expect(b.world.state.comings).toEqual(['+0', '+1', '+0', '+1'])
  })

  test('with minPlayers it starts early, and the others join as they come', () => {
    const network = new Network(skirmish(4), { ...BAD, minPlayers: 2 })
    for (const player of [3, 1, 0, 2]) {
      network.open(player)
      network.run(300)
    }
    expectOneHash(network)
    expect(network.pages[2].world.state.comings).toEqual(['+1', '+3', '+0', '+2'])
  })

  test.each([
    [2, [0]],
    [2, [1]],
    [4, [0]],
    [4, [0, 1, 3]],
  ])('of %i players, %j reload and go on from a snapshot, unnoticed by the game', async (players, reloading) => {
    const game = skirmish(players)
    const network = new Network(game, BAD)
    const stayer = network.start().find((_, player) => !reloading.includes(player))
    network.run(600)
    for (const player of reloading) network.pages[player] = undefined
    network.run(120)
    const { tick } = stayer.world
    for (const player of reloading) network.open(player)
    expect(network.runUntilPlaying()).toBeLessThan(150)
    expect(network.pages[reloading[0]].world.tick).toBeGreaterThan(tick - 10)
    expectOneHash(network)
    expect(stayer.world.state.comings).toHaveLength(players)
    const timeline = new Timeline(new World(game))
    await openRecording(timeline, await stayer.match.saveRecording())
    timeline.seek(Infinity)
    expect([timeline.earliest, timeline.latest, timeline.differsAt]).toEqual([0, stayer.match.confirmedTick, undefined])
  })

  const hide = (network, player, isOn) => Object.assign(network.pages[player], { rate: isOn ? 0 : 1 })
  const drop = (network, player, isOn) => {
    network.isCut = (from, to) => isOn && (from === player || to === player)
    network.pages[player].transport.player = isOn ? undefined : player
  }
  describe.each([
    ['a hidden tab', hide],
    ['a dropped connection', drop],
  ])('%s', (_, setAway) => {
    test.each([0, 1])('of player %i is waited for, then leaves, and later rejoins', (away) => {
      const network = new Network(skirmish(2), BAD)
      const { world, match } = network.start()[1 - away]
      network.run(60)
      setAway(network, away, true)
      network.run(300)
      expect([match.status, match.waitingFor]).toEqual(['waiting', [away]])
      const { tick } = world
      network.run(1000)
      expect([match.status, match.players, world.state.comings.at(-1)]).toEqual(['playing', [1 - away], `-${away}`])
      expect(world.player(away).held('left')).toBe(false)
      setAway(network, away, false)
      network.run(120)
      expect(network.pages[away].world.tick).toBeGreaterThan(tick + 500)
      expectOneHash(network)
      expect(world.state.comings).toEqual(['+0', '+1', `-${away}`, `+${away}`])
    })
  })

  test('a page with no connection says so, and gives up on nobody', () => {
    const network = new Network(skirmish(2))
    const [a] = network.start()
    drop(network, 0, true)
    network.run(2000)
    expect([a.match.status, a.match.players]).toEqual(['reconnecting', [0, 1]])
  })

  test('a player who leaves is an event at once, which every listener hears', () => {
    const network = new Network(skirmish(4), { latency: 60, jitter: 60 })
    const [leaver, ...others] = network.start()
    network.run(100)
    const heard = others.map(({ match }) => {
      const counts = new Set()
      match.onStep((world) => counts.add(world.state.comings.length))
      return counts
    })
    leaver.match.leave()
    network.pages[0] = undefined
    expect([leaver.match.status, leaver.match.step()]).toEqual(['ended', false])
    network.run(60)
    expect(others.map(({ world }) => world.state.comings.at(-1))).toEqual(['-0', '-0', '-0'])
    expect(heard).toEqual(Array(3).fill(new Set([4, 5])))
    expectOneHash(network)
  })

  test('when a split match is joined again, the larger part goes on', () => {
    const network = new Network(skirmish(4), BAD)
    network.start()
    network.isCut = (from, to) => from === 0 || to === 0
    network.run(1500)
    expect(network.pages.map(({ match }) => match.players.length)).toEqual([1, 3, 3, 3])
    network.isCut = () => false
    network.runUntilPlaying()
    expectOneHash(network)
    expect(network.pages[0].world.state.comings.slice(4)).toEqual(['-0', '+0'])
  })

  test('two players who cannot reach each other do not hold up the rest', () => {
    const network = new Network(skirmish(4), BAD)
    const [a] = network.start()
    network.isCut = (from, to) => from + to === 3 && from * to === 2
    network.run(1000)
    expect([a.match.status, a.match.players]).toEqual(['playing', [0, 1, 3]])
    network.isCut = () => false
    network.runUntilPlaying()
    expectOneHash(network)
  })

  test('a player whose place has been taken rejoins in another', () => {
    const network = new Network(skirmish(3), { minPlayers: 2 })
    const [, b] = [network.open(0), network.open(1)]
    network.run(200)
    network.open(1)
    network.pages[2] = b
    Object.assign(b.transport, { player: 2, send: (message) => network.send(2, message) })
    network.run(100)
    expect([b.match.player, b.match.players]).toEqual([2, [0, 1, 2]])
    expectOneHash(network)
  })

  test('a snapshot of many messages gets through a lossy link', () => {
    const network = new Network(bulky(2, 40_000), { ...BAD, loss: 0.3 })
    const [a, b] = network.start()
    expect(a.sent).toBeGreaterThan(400_000)
    expect(b.world.state.noise).toEqual(a.world.state.noise)
  })

  test.each([2, 3])('of %i players, a leader that reloads while it sends a snapshot holds nobody up', (players) => {
    const network = new Network(bulky(players, 20_000), { latency: 30 })
    for (let player = 0; player < players; player++) network.open(player)
    network.runUntil(() => network.pages[0].sent > 40_000)
    network.open(0)
    network.runUntilPlaying()
    expectOneHash(network)
  })

  test('a page that has played on wins over one that slept, though each has given the other up', () => {
    const network = new Network(skirmish(2), BAD)
    const [a, b] = network.start()
    for (const [sleeper, frames] of [
      [0, 3000],
      [1, 800],
    ]) {
      hide(network, sleeper, true)
      network.run(frames)
      hide(network, sleeper, false)
      network.isCut = () => sleeper === 0
    }
    const { tick } = b.world
    network.run(120)
    expect(a.world.tick).toBeGreaterThan(tick)
    expectOneHash(network)
  })

  test.each([1, 2, 3, 4])(
    'a match that two new pages start does not replace that of a hidden one (seed %i)',
    (seed) => {
      const network = new Network(skirmish(4), { ...BAD, seed, minPlayers: 2 })
      const [, b] = [network.open(0), network.open(1)]
      network.run(1000)
      hide(network, 1, true)
      const newcomers = [network.open(0), network.open(2)]
      network.run(200)
      const { tick } = b.world
      hide(network, 1, false)
      network.run(120)
      for (const { world } of newcomers) expect(world.tick).toBeGreaterThan(tick)
      expectOneHash(network)
    },
  )

  test('the only page that has the match keeps it when it comes back as another player', () => {
    const network = new Network(skirmish(2), BAD)
    const [a] = network.start()
    network.run(1000)
    network.pages[1] = a
    Object.assign(a.transport, { player: 1, send: (message) => network.send(1, message) })
    const fresh = network.open(0)
    network.run(150)
    expect(fresh.world.tick).toBeGreaterThan(950)
    expectOneHash(network)
  })

  test("a late status from a player's old page does not shut out the new one", () => {
    const network = new Network(skirmish(2))
    const late = []
    network.open(1).transport.send = (message) => late.push(message)
    network.run(1)
    for (const player of [0, 1]) network.open(player)
    network.run(5)
    network.send(1, late[0])
    network.run(300)
    expect(statuses(network)).toEqual(['playing', 'playing'])
  })

  test.each([0, 1, 2, 3])('listeners hear just the shots that count when a player leaves or reloads (%i)', (seed) => {
    const network = new Network(skirmish(3), { latency: 20 + 25 * seed })
    const heard = [0, 1].map((player) => {
      const shots = [0, 0, 0, 0]
      network.open(player).match.onStep((world) => {
        for (const { player } of world.events(Shot)) shots[player]++
        expect(shots).toEqual(world.state.shots)
      })
      return shots
    })
    for (const leaves of [false, true, false, true]) {
      const page = network.open(2)
      page.input = () => ({ pressed: page.world.tick % 2 ? ['fire'] : [] })
      network.run(200 + seed)
      if (leaves) page.match.leave()
      if (leaves) network.run(50)
    }
    expect(Math.min(...heard.map((shots) => shots[2]))).toBeGreaterThan(200)
  })

  const seeds = Array.from({ length: Number(process.env.CAROM_RUNS ?? runs(12)) }, (_, seed) => seed)
  test.each(seeds)('any mix of reloads, hidden tabs and broken links ends in one game (seed %i)', (seed) => {
    const players = 2 + (seed % 3)
    const network = new Network(seed % 5 < 2 ? bulky(players, 2500) : skirmish(players), {
      ...BAD,
      seed,
      isReliable: seed % 4 === 3,
      jitter: 140,
      timeout: 2,
      minPlayers: 1 + (seed % 2),
    })
    const below = (count) => Math.floor(count * network.random())
    network.start()
    for (let turn = 0; turn < 25; turn++) {
      const [player, cuts] = [below(players), below(2 ** 16) & below(2 ** 16)]
      const upsets = [
        () => network.open(player),
        () => hide(network, player, network.pages[player].rate > 0),
        () => Object.assign(network, { isCut: (from, to) => (cuts >> (4 * from + to)) & 1 }),
        () => Object.assign(network, { isCut: () => false }),
        () => [network.pages[player].match.leave(), network.run(below(30)), network.open(player)],
      ]
      upsets[below(upsets.length)]()
      network.run(below(2) ? below(30) : below(400))
    }
    network.isCut = () => false
    for (const page of network.pages) page.rate = 1
    const most = Math.max(...network.pages.map(({ match }) => match.simulation.played))
    network.run(600)
    for (const { match } of network.pages) expect(match.simulation.played).toBeGreaterThan(most)
    expect(network.pages.map(({ match }) => [match.players.length, match.problem, match.desync])).toEqual(
      Array(players).fill([players, undefined, undefined]),
    )
    expectOneHash(network)
    const { comings } = network.pages[0].world.state
    for (let player = 0; player < players; player++) {
      expect(
        comings
          .filter((text) => text[1] === `${player}`)
          .map(([sign]) => sign)
          .join(''),
      ).toMatch(/^\+(-\+)*$/)
    }
  })
})

describe('a desync', () => {
  const cheating = (players, amount) =>
    skirmish(players, {}, function slip(world) {
      if (world.tick === 436) world.state.releases += amount
    })

  test.each([2, 4])(
    'among %i players stops them all, at its exact tick, and is saved as a recording',
    async (players) => {
      const network = new Network(cheating(players, 0), BAD)
      const odd = network.open(1, { game: cheating(players, 1) })
      const [a] = network.start()
      network.run(700)
      expect(statuses(network)).toEqual(Array(players).fill('desynced'))
      expect(network.pages.map(({ match }) => match.desync.tick)).toEqual(Array(players).fill(437))
      expect(a.match.problem).toBe("This game and player 2's went out of step at tick 437.")
      expect((await replay(network.game, await a.match.desync.saveRecording())).tick).toBeGreaterThanOrEqual(437)
      await expect(replay(network.game, await odd.match.desync.saveRecording())).rejects.toThrow(
        'at tick 437, having matched at tick 436',
      )
    },
  )

  test('that comes again is told by its own tick', () => {
    const network = new Network(skirmish(2), BAD)
    const slipping = (tick) => skirmish(2, {}, (world) => world.tick === tick && world.state.releases++)
    const [a] = [network.open(0, { game: slipping(-1) })]
    for (const tick of [100, 500]) {
      network.open(1, { game: slipping(tick) })
      network.run(700)
      expect([a.match.status, a.match.desync.tick]).toEqual(['desynced', tick + 1])
    }
  })

  test('ends with a reload, and its recording is kept', async () => {
    const network = new Network(cheating(2, 0), BAD)
    network.open(0, { game: cheating(2, 1) })
    const [, b] = network.start()
    network.run(700)
    const file = await b.match.desync.saveRecording()
    network.open(0)
    network.runUntilPlaying()
    expectOneHash(network)
    expect([b.match.problem, await b.match.desync.saveRecording()]).toEqual([undefined, file])
  })
})

describe('refusing', () => {
  test.each([
    [{ version: 2 }, 'Player 2 has version 2 of the game, and this is version 1.'],
    [{ name: 'other' }, 'Player 2 has the game "other", not "skirmish".'],
    [{ systems: [] }, /^Player 2 has another version of the game/],
    [{ state: { more: 1 } }, /^Player 2 has another version of the game/],
    [{ actions: { right: [], left: [], fire: [] } }, /^Player 2 has another version of the game/],
    [{ players: 3 }, /^Player 2 has another version of the game/],
  ])('a game with %j and the first refuse each other, until one reloads', (changes, problem) => {
    const network = new Network(skirmish(2), BAD)
    const [a, b] = [network.open(0), network.open(1, { game: skirmish(2, changes) })]
    network.run(200)
    expect([a.world.tick, ...statuses(network)]).toEqual([0, 'refused', 'refused'])
    expect(a.match.problem).toMatch(problem)
    expect(b.match.problem).toMatch(/^Player 1 has/)
    network.open(1)
    network.runUntilPlaying()
    expect(a.match.problem).toBeUndefined()
  })

  test('a refusal is forgotten once the other page has gone', () => {
    const network = new Network(skirmish(2))
    const [a] = [network.open(0), network.open(1, { game: skirmish(2, { version: 2 }) })]
    network.run(1000)
    expect(a.match.status).toBe('refused')
    network.pages[1] = undefined
    network.run(700)
    expect([a.match.status, a.match.problem]).toEqual(['waiting', undefined])
  })

  const epochOf = ({ match }) => match.seat.exchange.epoch
  const inputs = (page, ...run) => JSON.stringify([epochOf(page).id, 0, [0, 0, 0], 0, [[240, ...run]]])
  const chunk = (page, fields) => {
    const epoch = { ...epochOf(page), id: 1, number: 9, leader: 2 }
    return JSON.stringify({ kind: 'chunk', epoch, index: 0, count: 1, text: '', ...fields })
  }
  test.each([
    ['text that is not JSON', () => '{'],
    ['null', () => 'null'],
    ['an unknown kind', () => '{"kind":"hello"}'],
    ['a message past the limit', () => JSON.stringify({ kind: 'goodbye', id: 1, more: 'x'.repeat(20_000) })],
    ['an action that the game lacks', (page) => inputs(page, [3])],
    ['an axis past its end', (page) => inputs(page, [], [[0, 2]])],
    ['a pointer at infinity', (page) => inputs(page, [], [], [], [1, 7]).replace('1,7]', '1,1e999]')],
    ['a snapshot that is not one', (page) => chunk(page, { text: 'AAAA' })],
    ['a snapshot of endless parts', (page) => chunk(page, { count: 1e9 })],
    ["a snapshot in another's name", (page) => chunk(page, { epoch: { ...epochOf(page), number: 9 } })],
  ])('%s shuts its sender out, and the others play on', (_, messageFor) => {
    const network = new Network(skirmish(3), { latency: 30 })
    const [a] = network.start()
    network.run(60)
    network.send(2, messageFor(a))
    network.run(60)
    expect(a.match.problem).toMatch(/^Player 3 sent a bad message\. ./)
    expect([a.match.status, a.match.players, a.world.state.comings.at(-1)]).toEqual(['playing', [0, 1], '-2'])
    network.pages[2] = undefined
    expectOneHash(network)
  })

  test('mistakes in the call are named', () => {
    const transport = { player: 0, send() {}, listen() {} }
    const world = new World(skirmish(2))
    expect(() => new Match(new World(skirmish(1)), transport)).toThrow('defineGame({ players: 2 })')
    expect(() => new Match(world, {})).toThrow('the functions send and listen')
    expect(() => new Match(world, transport, { delay: 1.5 })).toThrow('The delay is 1.5, but must be a whole number')
    expect(() => new Match(world, transport).step({ held: ['jump'] })).toThrow('Unknown action "jump"')
    expect(() => new Match(world, transport).step({ players: [] })).toThrow('Input has no field "players"')
    expect(() => new Match(world, { ...transport, player: 2 }).step()).toThrow('There is no player 2')
  })
})
