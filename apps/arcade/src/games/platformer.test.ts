import { Character, draw, Look, Position, Solid, Sprite, Velocity, World } from '@carom/engine'
import { describe, expect, test } from 'vitest'
import { Coin, Crate, Enemy, Gate, Hero, Home, Patrol, Shuttle } from './platformer/schema.ts'
import { platformer } from './platformer.ts'

const TILE = 16

/** A player with only the keys. Places are in tiles: the column of a thing's middle, and the row that it stands on. */
function start() {
  const world = new World(platformer)
  const hero = () => world.one(Hero)
  const column = (e = hero()) => world.get(e, Position).x / TILE - 0.5
  const row = (e = hero()) => (world.get(e, Position).y + 7) / TILE
  const isGrounded = () => world.get(hero(), Character).grounded
  const closest = (to, ...terms) =>
    world.query(...terms).toSorted((a, b) => Math.abs(column(a) - to) - Math.abs(column(b) - to))[0]

  let before = []
  function step(...held) {
    world.step({ held, pressed: held.filter((key) => !before.includes(key)) })
    before = held
  }
  function until(isDone, keys = () => []) {
    for (let tick = 0; !isDone(); tick++) {
      if (tick > 900) throw new Error(`Stuck at ${column()}, ${row()} with ${JSON.stringify(world.state)}`)
      step(...keys())
    }
  }
  function hold(ticks, ...keys) {
    for (let tick = 0; tick < ticks; tick++) step(...keys)
  }
  /** Lets go in time to stop there. */
  function toward(target) {
    const speed = world.get(hero(), Velocity).x
    const gap = (target - column()) * TILE - (speed * Math.abs(speed)) / 1600
    return Math.abs(gap) < 2 ? [] : [gap > 0 ? 'right' : 'left']
  }
  const walk = (to) =>
    until(
      () => Math.abs(column() - to) < 0.25 && isGrounded(),
      () => toward(to),
    )
  /** Goes on until it lands, or until something else is so. */
  const fly = (to, isDone = isGrounded) => until(isDone, () => ['jump', ...toward(to)])
  function jump(to, isDone) {
    step(...toward(to))
    step('jump', ...toward(to))
    fly(to, isDone)
  }
  function stomp(enemy) {
    if (isGrounded()) step()
    until(
      () => !world.alive(enemy),
      () => ['jump', ...toward(column(enemy))],
    )
    // It has landed on the enemy, and leaves in the next step.
    step('jump')
  }
  function stompBeetle() {
    const beetle = closest(column(), Patrol)
    until(
      () => Math.abs(column(beetle) - column()) < 2.5,
      () => toward(column(beetle)),
    )
    stomp(beetle)
  }
  const climb = (to) =>
    until(
      () => row() < to + 0.1,
      () => ['up'],
    )
  function leave(way = 'right') {
    const { room } = world.state
    until(
      () => world.state.room > room || world.state.phase === 'ended',
      () => [way],
    )
  }
  return {
    world,
    hero,
    column,
    row,
    isGrounded,
    closest,
    step,
    until,
    hold,
    toward,
    walk,
    fly,
    jump,
    stomp,
    stompBeetle,
    climb,
    leave,
  }
}

function crossTheDowns({ closest, walk, fly, jump, stomp, stompBeetle, leave }) {
  walk(13)
  stompBeetle()
  fly(20)
  walk(21)
  jump(25)
  walk(28)
  stompBeetle()
  fly(32)
  jump(36)
  walk(39)
  jump(43)
  walk(48)
  stomp(closest(52, Enemy))
  fly(57)
  walk(59)
  jump(62)
  jump(65)
  walk(67)
  jump(72)
  walk(76)
  stomp(closest(79, Enemy))
  stomp(closest(83, Enemy))
  fly(87)
  stompBeetle()
  fly(95)
  leave()
}

function crossTheQuarry({ column, row, closest, until, walk, fly, jump, climb, leave }) {
  const push = (crate, isDone) =>
    until(
      () => isDone(crate),
      () => ['right'],
    )
  walk(5)
  jump(9)
  push(closest(11, Crate), (crate) => column(crate) > 17.9)
  jump(18)
  jump(20)
  walk(24)
  jump(28)
  push(closest(30, Crate), (crate) => row(crate) > 13.5)
  jump(37)
  walk(50)
  climb(8)
  push(closest(53, Crate), (crate) => row(crate) > 8.5)
  fly(57, () => row() > 15.9)
  walk(57)
  jump(61)
  walk(62)
  jump(65)
  walk(68)
  jump(70)
  jump(73.5)
  push(closest(76, Crate), (crate) => column(crate) > 81.5)
  jump(81)
  jump(82)
  jump(84)
  leave()
}

function climbTheLighthouse({ world, hero, column, until, hold, walk, jump, fly, stompBeetle, climb, leave }) {
  const [ferry, westLift, eastLift, slantLift] = [8, 26, 43, 39].map((home) =>
    world.query(Shuttle, Solid).find((lift) => world.get(lift, Home).x === (home + 0.5) * TILE),
  )
  const isNear = (lift, phase) => () => Math.abs(world.get(lift, Shuttle).phase - phase) < 0.01
  const isClimbing = () => world.get(hero(), Hero).isClimbing
  walk(6)
  until(isNear(ferry, 0.97))
  walk(8)
  // Straight up, over the bee: the jump keeps the ferry's speed.
  until(() => column() > 12)
  hold(45, 'jump')
  until(isNear(ferry, 0.48))
  jump(23)
  walk(27)
  stompBeetle()
  fly(38)
  walk(38)
  climb(35)
  stompBeetle()
  fly(29)
  walk(28)
  until(isNear(westLift, 0.93))
  jump(26)
  until(isNear(westLift, 0.47))
  walk(31.5)
  jump(36)
  jump(40)
  until(isNear(eastLift, 0.9))
  jump(43)
  until(isNear(eastLift, 0.42))
  jump(39)
  until(isNear(slantLift, 0.46))
  jump(27)
  walk(27)
  for (const [from, to] of [
    [13.5, 30],
    [12.5, 33],
  ]) {
    climb(from)
    jump(to, () => Math.abs(column() - to) < 0.3)
    until(isClimbing, () => ['up'])
  }
  climb(7)
  leave()
}

test('all three rooms can be played to the ending without a fall, and a jump then starts again', () => {
  const player = start()
  const { world, hold, step } = player
  for (const play of [crossTheDowns, crossTheQuarry, climbTheLighthouse]) {
    play(player)
    expect(world.state.falls).toBe(0)
  }
  const { ticks, phase, taken } = world.state
  expect(phase).toBe('ended')
  expect(taken.length).toBeGreaterThan(20)
  expect(JSON.stringify(draw(world))).toMatch(/The light is lit in \d:\d\d\.\d/)

  step('jump')
  hold(100)
  expect(world.state).toMatchObject({ phase: 'ended', ticks })
  step('jump')
  expect(world.state).toMatchObject({ phase: 'playing', room: 0, taken: [], bestTicks: ticks })
})

describe('a jump', () => {
  test('is higher the longer that it is held', () => {
    const [tap, half, full] = [1, 8, 60].map((ticks) => {
      const { world, hero, row, hold, until } = start()
      hold(5)
      const floor = row()
      let held = 0
      until(
        () => held > 0 && world.get(hero(), Velocity).y >= 0,
        () => (held++ < ticks ? ['jump'] : []),
      )
      return floor - row()
    })
    expect(tap).toBeLessThan(1.5)
    expect(half).toBeGreaterThan(tap + 0.5)
    expect(full).toBeGreaterThan(half + 0.5)
  })

  test.each([
    [4, true],
    [9, false],
  ])('pressed %i ticks after running off an edge is taken: %s', (late, isTaken) => {
    const { world, hero, isGrounded, walk, fly, stompBeetle, until, hold, step } = start()
    walk(13)
    stompBeetle()
    fly(20)
    until(
      () => !isGrounded(),
      () => ['right'],
    )
    hold(late - 1, 'right')
    step('jump')
    expect(world.get(hero(), Velocity).y < 0).toBe(isTaken)
  })

  test.each([
    [5, true],
    [12, false],
  ])('pressed %i ticks before landing is taken: %s', (early, isTaken) => {
    const { world, isGrounded, hold, until } = start()
    hold(5)
    hold(20, 'jump')
    const [falling, from] = [world.snapshot(), world.tick]
    until(isGrounded)
    const fall = world.tick - from
    world.restore(falling)
    hold(fall - early)
    hold(early + 3, 'jump')
    expect(!isGrounded()).toBe(isTaken)
  })

  test('cannot be repeated in the air', () => {
    const { world, hero, hold, step } = start()
    hold(5)
    step('jump')
    step()
    const { y } = world.get(hero(), Velocity)
    step('jump')
    expect(world.get(hero(), Velocity).y).toBeGreaterThan(y)
  })
})

test('the hero keeps to the ground over a hill, and the sprite follows', () => {
  const { world, hero, column, isGrounded, hold, step } = start()
  const tag = () => world.get(hero(), Sprite).tag
  hold(5)
  expect(tag()).toBe('idle')
  while (column() < 16.5 && world.tick < 300) {
    step('right')
    expect([isGrounded(), tag()]).toEqual([true, 'walk'])
  }
  step('jump', 'left')
  expect([tag(), world.get(hero(), Look).scaleX]).toEqual(['jump', -1])
})

test('a stomp squashes a beetle and bounces the hero', () => {
  const { world, hero, walk, stompBeetle } = start()
  const enemies = world.query(Enemy).length
  walk(13)
  stompBeetle()
  expect([world.query(Enemy).length, world.state.falls]).toEqual([enemies - 1, 0])
  expect(world.get(hero(), Velocity).y).toBeLessThan(0)
})

test('the gentlest landing is a stomp too', () => {
  const { world, hero, closest, hold } = start()
  hold(5)
  const beetle = closest(0, Patrol)
  const { x, y } = world.get(beetle, Position)
  world.set(hero(), Position, { x, y: y - 12.1 })
  hold(3)
  expect([world.alive(beetle), world.state.falls]).toEqual([false, 0])
})

test('a bump sends the hero back to the start, with the coins that it has taken', () => {
  const { world, column, until } = start()
  const [coins, enemies] = [Coin, Enemy].map((kind) => world.query(kind).length)
  until(
    () => world.state.phase === 'hurt',
    () => ['right'],
  )
  expect(column()).toBeLessThan(21)
  until(() => world.state.phase === 'playing')
  const { taken, falls } = world.state
  expect([column(), falls, world.query(Enemy).length]).toEqual([2, 1, enemies])
  expect(taken.length).toBeGreaterThan(0)
  expect(world.query(Coin)).toHaveLength(coins - taken.length)
})

describe('in the quarry', () => {
  function startInQuarry() {
    const player = start()
    crossTheDowns(player)
    return player
  }
  /** Plays the room up to a column, and then hands over the keys. */
  function playTo(stop) {
    const player = startInQuarry()
    const arrived = Symbol()
    const walk = (to) => {
      player.walk(to)
      if (to === stop) throw arrived
    }
    try {
      crossTheQuarry({ ...player, walk })
    } catch (error) {
      if (error !== arrived) throw error
    }
    return player
  }

  test('the first wall is too high without its crate, which can be pushed and stood on', () => {
    const { world, hero, column, row, closest, walk, jump, until } = playTo(5)
    const crate = closest(11, Crate)
    jump(9)
    jump(13)
    walk(18)
    jump(20)
    expect([column(crate), row()]).toEqual([11, expect.closeTo(17)])
    walk(13)
    jump(9.5)
    until(
      () => column(crate) > 17.9,
      () => ['right'],
    )
    expect(world.get(hero(), Sprite).tag).toBe('push')
    jump(18)
    expect(world.get(hero(), Character).ground).toBe(crate)
  })

  test('the gate shuts before the hero can get from the plate to it', () => {
    const { world, column, row, walk, jump, hold } = playTo(24)
    const gate = world.one(Gate)
    const shut = row(gate)
    jump(28)
    jump(32)
    walk(35)
    hold(30)
    expect(row(gate)).toBeCloseTo(shut - 3)
    hold(90, 'right', 'jump')
    expect(column()).toBeLessThan(40)
    expect(world.state.falls).toBe(0)
  })

  test('a ladder holds the hero, and leads up through its plank and down again', () => {
    const { row, isGrounded, hold } = playTo(50)
    hold(40, 'up')
    hold(1)
    const height = row()
    hold(30)
    expect([row(), isGrounded()]).toEqual([height, false])
    hold(120, 'up')
    expect([row(), isGrounded()]).toEqual([expect.closeTo(8), true])
    hold(150, 'down')
    expect([row(), isGrounded()]).toEqual([expect.closeTo(16), true])
  })

  test('spikes send the hero back to the last lamp, and R to the first room', () => {
    const { world, column, until, step } = playTo(50)
    until(
      () => world.state.phase === 'hurt',
      () => ['right'],
    )
    until(() => world.state.phase === 'playing')
    expect([world.state.room, column()]).toEqual([1, 44])
    step('restart')
    expect(world.state).toMatchObject({ room: 0, lamp: '', falls: 0, taken: [] })
  })
})
