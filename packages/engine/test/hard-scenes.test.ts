// Scenes that random positions never make: all on a grid, with exact fits, and with masses far apart.

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  ballCollision,
  brickCollision,
  Crushed,
  gravity,
  Hit,
  Material,
  movement,
  Solid,
  wallBounce,
} from '../src/index.ts'
import { randomOf, read, SEEDS, spawn } from './random-scene.ts'
import { distance, wallsOf } from './reference.ts'
import { runs } from './runs.ts'
import { billiards, energyOf, scene } from './scene.ts'

const SIZE = [160, 160]
const TILE = 20
const RUNS = Number(process.env.CAROM_RUNS ?? runs(100))

function diceOf(seed) {
  const random = randomOf(seed)
  const whole = (low, high) => Math.floor(random(low, high + 1))
  return { whole, pick: (...choices) => choices[whole(0, choices.length - 1)] }
}

const tile = ({ whole }) => ({
  x: (whole(0, 7) + 0.5) * TILE,
  y: (whole(0, 7) + 0.5) * TILE,
  width: TILE,
  height: TILE,
})
const line = ({ whole }) => ({
  x: 0,
  y: 0,
  x1: 20 * whole(0, 8),
  y1: 20 * whole(0, 8),
  x2: 20 * whole(0, 8),
  y2: 20 * whole(0, 8),
})
const onGrid = ({ whole }, pitch) => ({ x: pitch * whole(1, 160 / pitch - 1), y: pitch * whole(1, 160 / pitch - 1) })
const heading = ({ whole, pick }) => ({ vx: 60 * whole(-2, 2) * pick(1, 1, 8), vy: 60 * whole(-2, 2) })

/** Each gives the solids and a maker of movers. */
const LAYOUTS = {
  'whole-number grids': (dice) => ({
    solids: Array.from({ length: dice.whole(0, 6) }, () => tile(dice)),
    count: 6,
    mover: () => ({
      ...onGrid(dice, 5),
      ...heading(dice),
      ...dice.pick({ radius: 5 * dice.whole(1, 4) }, { width: 20, height: 10 }),
    }),
  }),
  'tile mazes with tile-sized movers': (dice) => ({
    solids: Array.from({ length: dice.whole(8, 30) }, () => tile(dice)),
    count: 3,
    mover: () => ({
      ...tile(dice),
      ...heading(dice),
      ...dice.pick({}, {}, { radius: 10, width: undefined, height: undefined }),
    }),
  }),
  'jammed rows': (dice) => {
    const [radius, y] = [dice.pick(10, 20, 40), 40 * dice.whole(1, 3)]
    const places = Array.from({ length: 80 / radius }, (_, at) => radius * (2 * at + 1))
    return {
      solids: [],
      count: places.length,
      mover: () => ({ x: places.shift(), y, radius, vx: heading(dice).vx, vy: 0 }),
    }
  },
  'extreme masses': (dice) => ({
    solids: [],
    count: 6,
    mover: () => ({
      ...onGrid(dice, 5),
      ...heading(dice),
      radius: dice.pick(2, 10, 30),
      mass: dice.pick(0, 1e-3, 1e6),
    }),
  }),
  'segments with no radius': (dice) => ({
    solids: Array.from({ length: dice.whole(1, 4) }, () => line(dice)).filter(
      ({ x1, y1, x2, y2 }) => x1 !== x2 || y1 !== y2,
    ),
    count: 4,
    mover: () => ({
      ...onGrid(dice, 5),
      ...heading(dice),
      ...dice.pick({ radius: 10 }, { width: 20, height: 20 }, { width: 20, height: 40 }),
    }),
  }),
}

const MATERIALS = {
  elastic: () => ({}),
  'of any material': ({ pick }) => ({ bounce: pick(0, 0.5, 0.9, 1), friction: pick(0, 0.1, 1) }),
}

function build(seed, layout, material, pull, systems = [...billiards(), gravity({ y: pull })]) {
  const dice = diceOf(seed)
  const table = scene(systems, { size: SIZE })
  const { solids, count, mover } = LAYOUTS[layout](dice)
  const fixed = solids.map((solid) =>
    read(
      table.world,
      solid.x1 === undefined
        ? table.rect([solid.x, solid.y], [TILE, TILE])
        : table.segment([solid.x1, solid.y1], [solid.x2, solid.y2]),
    ),
  )
  const obstacles = [...wallsOf(SIZE), ...fixed].map((body) => ({ ...body, vx: 0, vy: 0 }))
  const movers = []
  for (let tries = 0; movers.length < count && tries < 200; tries++) {
    const body = mover()
    const others = movers.map((e) => read(table.world, e)).filter(({ radius }) => radius && body.radius)
    if ([...obstacles, ...others].some((other) => !(distance(body, other) >= 0))) continue
    movers.push(spawn(table.world, body, Material({ mass: body.mass, ...MATERIALS[material](dice) })))
  }
  return { ...table, movers, obstacles }
}

/** Whether one of some bodies could go a pixel one way without entering a solid, or coming near another ball. */
function isFree(body, [x, y], bodies, obstacles) {
  const moved = (share) => ({ ...body, x: body.x + share * x, y: body.y + share * y })
  const balls = bodies.filter((other) => other !== body && other.radius && body.radius)
  const isClear = (share) => obstacles.every((solid) => distance(moved(share), solid) > -1e-7)
  return [0.01, 0.5, 1].every(isClear) && balls.every((ball) => distance(body, ball) > 2)
}

/** The ways that a body's velocity and weight give it cause to go. An elastic one may hop unseen. */
function waysOf({ vx, vy }, pull) {
  const isFast = Math.abs(vy) > 1 + pull / 60
  const ways = [Math.abs(vx) > 1 && [1, 0], Math.abs(vx) > 1 && [-1, 0], isFast && [0, -1], (isFast || pull) && [0, 1]]
  return ways.filter(Boolean)
}

/** Plays a scene for four seconds, and says what went wrong first, if anything did. */
function faultIn(table, layout, pull) {
  const { world, movers, obstacles, position, velocity } = table
  const shapes = movers.map((e) => read(world, e))
  const stillFor = movers.map(() => 0)
  let least = energyOf(table, movers, pull)
  // Movers that have sunk together are lifted apart again, the more so if their masses are far apart.
  const sag = energyOf(table, movers, pull, layout === 'extreme masses' ? 163 : 160.5) - least
  let before = shapes
  let lateHits = 0
  for (let step = 0; step < 240; step++) {
    world.step()
    const energy = energyOf(table, movers, pull)
    if (!(energy <= least * (1 + 1e-9) + sag + 1e-9))
      return `the energy rose from ${least} to ${energy} at step ${step}`
    if (world.events(Crushed).length > 0) return `a mover was crushed at step ${step}`
    least = Math.min(least, energy)
    if (step >= 180) lateHits += world.events(Hit).length

    const bodies = shapes.map((shape) => {
      const [[x, y], [vx, vy]] = [position(shape.id), velocity(shape.id)]
      return { ...shape, x, y, vx, vy }
    })
    for (const [at, body] of bodies.entries()) {
      const isInside = step % 4 === 0 && obstacles.some((solid) => !(distance(body, solid) > -1e-6))
      if (isInside) return `${body.id} is in a solid at step ${step}`
      stillFor[at] = Math.hypot(body.x - before[at].x, body.y - before[at].y) > 1e-3 ? 0 : stillFor[at] + 1
      const isStuck = stillFor[at] === 20 && waysOf(body, pull).some((way) => isFree(body, way, bodies, obstacles))
      if (isStuck) return `${body.id} is stuck or hanging at step ${step}`
    }
    before = bodies
  }
  // A light ball can carry off a heavy one's energy, and then has every right to be busy.
  const isStorm = layout !== 'extreme masses' && lateHits > 60 * 20 * movers.length
  return isStorm ? `there were ${lateHits} hits in the last second` : undefined
}

describe.each(Object.keys(LAYOUTS))('%s', (layout) => {
  describe.each(Object.keys(MATERIALS))('%s', (material) => {
    test.each([0, 1000])('at a gravity of %d: no gain of energy, nothing stuck, and no storm of hits', (pull) => {
      const property = fc.property(SEEDS, (seed) => {
        expect(faultIn(build(seed, layout, material, pull), layout, pull)).toBeUndefined()
      })
      fc.assert(property, { seed: 12, numRuns: RUNS })
    })
  })
})

test('the order of the contact systems changes nothing, with balls and gravity too', () => {
  const makers = [movement, wallBounce, brickCollision, ballCollision, () => gravity({ y: 1000 })]
  const orders = fc.shuffledSubarray(makers, { minLength: makers.length })
  const property = fc.property(SEEDS, fc.constantFrom(...Object.keys(LAYOUTS)), orders, (seed, layout, order) => {
    const [listed, shuffled] = [makers, order].map((list) => {
      const table = build(
        seed,
        layout,
        'of any material',
        1000,
        list.map((make) => make()),
      )
      table.rect([80, 170], [60, 10], Solid, table.moving([0, -40]))
      return [table.run(2, Hit), table.world.hash()]
    })
    expect(shuffled).toEqual(listed)
  })
  fc.assert(property, { seed: 4, numRuns: runs(60) })
})
