import { overlapsOf, Position, Rotation, Solid, World } from '@carom/engine'
import { syncTest } from '@carom/engine/net'
import { expect, test } from 'vitest'
import { IS_SOAK } from '../../../../packages/engine/test/runs.ts'
import { Crate, Shell, Struck, Tank } from './tanks/schema.ts'
import { tanks } from './tanks.ts'

const FIRE = { held: ['fire'], pressed: ['fire'] }

function run(world, ticks, ...players) {
  const struck = []
  for (let tick = 0; tick < ticks; tick++) {
    world.step({ players })
    struck.push(...world.events(Struck).map(({ what }) => what))
  }
  return struck
}

/** Two people, whose shields have run out, facing along the sides. */
function duel() {
  const world = new World(tanks)
  run(world, 1, FIRE, FIRE)
  run(world, 130)
  for (const player of [0, 1]) world.set(tankOf(world, player), Rotation, { angle: player * Math.PI })
  return [world, ...[0, 1].map((player) => tankOf(world, player))]
}
const tankOf = (world, player) => world.query(Tank).find((tank) => world.get(tank, Tank).player === player)
const scoresOf = (world) => world.state.seats.map(({ score }) => score)

test('a hull turns and drives, and its turret turns apart from it', () => {
  const [world, a, b] = duel()
  run(world, 30, { held: ['forward', 'aimRight'] }, { held: ['left'] })
  expect(world.get(a, Position).x).toBeCloseTo(50 + 65)
  expect([world.get(a, Tank).aim, world.get(a, Rotation).angle]).toEqual([expect.closeTo(1.3), 0])
  expect([world.get(b, Tank).aim, world.get(b, Rotation).angle]).toEqual([0, expect.closeTo(Math.PI - 1.4)])
})

test('a turret stays on the pointer while the hull turns', () => {
  const [world, a] = duel()
  run(world, 1, { pointer: { x: 50, y: 400 } })
  run(world, 20, { held: ['right'] })
  run(world, 1)
  expect(world.get(a, Tank).aim + world.get(a, Rotation).angle).toBeCloseTo(Math.PI / 2)
})

test('a shell that has bounced off a wall destroys a tank, which comes back', () => {
  const [world, , b] = duel()
  world.set(b, Position, { x: 234, y: 86 })
  run(world, 1, { ...FIRE, pointer: { x: 142, y: 40 } })
  expect(run(world, 60)).toEqual(['wall', 'tank'])
  expect([scoresOf(world), tankOf(world, 1)]).toEqual([[1, 0, 0, 0], undefined])
  run(world, 90)
  expect(tankOf(world, 1)).toBeDefined()
})

test('a shell ends at its third wall or its first crate, and can come back at its own tank', () => {
  const [world, a] = duel()
  const shoot = (from, pointer) => {
    world.set(a, Position, from)
    run(world, 1, { ...FIRE, pointer })
    return run(world, 200)
  }
  expect(shoot({ x: 200, y: 86 }, { x: 230, y: 40 })).toEqual(['wall', 'wall', 'wall'])
  const crates = world.query(Crate).length
  expect(shoot({ x: 100, y: 274 }, { x: 200, y: 274 })).toEqual(['crate'])
  expect([world.query(Shell), world.query(Crate).length]).toEqual([[], crates - 1])
  expect(shoot({ x: 50, y: 86 }, { x: 0, y: 86 })).toEqual(['wall', 'tank'])
})

test('the computer plays someone who is alone, beats one who sits still, and gives way to a second player', () => {
  const world = new World(tanks)
  run(world, 1, FIRE)
  while (world.state.phase === 'playing' && world.tick < 30_000) run(world, 1)
  expect(world.state.seats[1]).toMatchObject({ joined: false, score: 5 })
  run(world, 100)
  run(world, 2, {}, {}, {}, FIRE)
  expect([
    world.state.phase,
    world
      .query(Tank)
      .map((tank) => world.get(tank, Tank).player)
      .sort(),
  ]).toEqual(['playing', [0, 3]])
})

test('nobody scores by holding fire where they start', () => {
  const world = new World(tanks)
  expect(run(world, 1200, FIRE, FIRE, FIRE, FIRE)).not.toContain('tank')
})

test('tanks come and go with the players of a match', () => {
  const world = new World(tanks)
  run(world, 1, ...Array(4).fill({ presence: 'joined' }))
  expect(world.query(Tank)).toHaveLength(4)
  run(world, 1, {}, { presence: 'left' })
  expect([world.query(Tank).length, tankOf(world, 1)]).toEqual([3, undefined])
})

test.runIf(IS_SOAK).each([1, 2, 3])('four players at random never drive into a wall (seed %i)', (seed) => {
  const world = syncTest(tanks, { seed, ticks: 1500, window: 2 })
  const depths = world
    .query(Tank)
    .flatMap((tank) => overlapsOf(world, tank, { among: [Solid] }).map(({ depth }) => depth))
  expect([world.state.seats.every(({ joined }) => joined), Math.max(0, ...depths) < 0.5]).toEqual([true, true])
})
