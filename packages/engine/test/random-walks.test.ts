import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as carom from '../src/index.ts'
import { randomOf, SEEDS } from './random-scene.ts'
import { runs } from './runs.ts'
import { bodies, expectNear, physics, scene } from './scene.ts'

const { Character, Crushed, Hit, Material, Solid, Touching, Velocity } = carom

/** Hills with slopes of up to 45° and steps of up to 4 px, as one polygon, as segments or as a polygon for each stretch. */
function spawnHills({ polygon, segment }, random, style) {
  const whole = (low, high) => Math.floor(random(low, high + 1))
  const line = [[-50, 400]]
  while (line.at(-1)[0] < 850) {
    const [[x, y], run] = [line.at(-1), whole(20, 60)]
    const slope = [0, 0, 1, -1, 0.5, -0.5, random(-1, 1)][whole(0, 6)]
    line.push([x + run, y + run * (Math.abs(y + run * slope - 400) < 150 ? slope : -slope)])
    if (slope === 0) line.push([x + run, y + (whole(-4, 4) || 4)], [x + run + 20, y])
    if (slope === 0) line.at(-1)[1] = line.at(-2)[1]
  }
  if (style === 0) polygon([0, 0], [...line, [line.at(-1)[0], 700], [-50, 700]])
  for (const [at, to] of style > 0 ? line.slice(1).entries() : []) {
    if (style === 1) segment(line[at], to)
    else if (to[0] > line[at][0]) polygon([0, 0], [line[at], to, [to[0], 700], [line[at][0], 700]])
  }
}

test.each(['box', 'ball', 'polygon'])(
  'a %s walks any hills at any speed, on the ground at every step and held back by nothing',
  (shape) => {
    const property = fc.property(SEEDS, (seed) => {
      const random = randomOf(seed)
      const table = scene([carom.movement(), carom.brickCollision(), carom.characters(), carom.gravity({ y: 1000 })])
      const { world, run, position, push } = table
      spawnHills(table, random, Math.abs(seed) % 3)
      const hero = {
        box: () => table.box([400, 200], [0, 0], [16, 16], Character, Touching),
        ball: () => table.ball([400, 200], [0, 0], 8, Character, Touching),
        polygon: () =>
          table.polygon(
            [400, 200],
            [
              [-8, -12],
              [8, -12],
              [8, 2],
              [3, 8],
              [-3, 8],
              [-8, 2],
            ],
            Velocity,
            Character,
            Touching,
          ),
      }[shape]()
      run(1.2)
      for (let leg = 0; leg < 12; leg++) {
        const [from] = position(hero)
        const speed = (Math.sign(400 - from) || 1) * (leg % 2 ? 60 * Math.ceil(random(0, 6)) : 20 * 200 ** random(0, 1))
        for (let step = 0; step < 30 && Math.abs(position(hero)[0] - 400 + speed / 60) < 390; step++) {
          const [x] = position(hero)
          push(hero, [speed, 0])
          expect(run(1 / 60, Hit)).toEqual([])
          expect([
            world.get(hero, Character).grounded,
            world.get(hero, Touching).bottom,
            carom.overlapsOf(world, hero),
          ]).toEqual([true, true, []])
          // Only a box gets on to a step with no stride.
          expectNear([position(hero)[0]], [x + speed / 60], shape === 'box' ? 0.01 : 8)
        }
      }
    })
    fc.assert(property, { seed: 18, numRuns: runs(45) })
  },
)

test.each([
  ['alone', physics, 0],
  ['among crates', bodies, 25],
])('characters that run and jump at random, %s, stay out of the solids and of each other', (_, systems, crateCount) => {
  const property = fc.property(SEEDS, (seed) => {
    const random = randomOf(seed)
    const table = scene([...systems(), carom.characters(), carom.gravity({ y: 1500 })])
    const { world, run, push, velocity, speed } = table
    spawnHills(table, random, Math.abs(seed) % 3)
    for (let count = 0; count < 12; count++) {
      const place = [8 * Math.round(random(0, 100)), 8 * Math.round(random(25, 55))]
      if (count % 3) table.rect(place, [16 * Math.ceil(random(0, 4)), 16], Solid, ...(count % 4 ? [] : [carom.OneWay]))
      else table.rect(place, [random(5, 90), random(5, 40)], Solid, carom.Rotation({ angle: random(0, 7) }))
    }
    const heroes = Array.from({ length: 8 }, (_, at) =>
      at % 2
        ? table.box([100 + 80 * at, 60], [0, 0], [16, 16], Character)
        : table.ball([100 + 80 * at, 60], [0, 0], 8, Character),
    )
    const crates = Array.from({ length: crateCount }, (_, at) =>
      table.box([100 + 24 * at, 20], [0, 0], [16, 16], Material({ bounce: 0, friction: 0.5 })),
    )
    const paces = heroes.map(() => 0)
    const crushes = run(5, Crushed, () => {
      for (const e of [...heroes, ...crates]) {
        // One that steps up is inside what is on its head until the next step.
        const isInside = ({ entity, depth }) =>
          world.has(entity, Solid) ? !world.has(entity, carom.OneWay) : crateCount > 0 && depth > 4.5
        expect(carom.overlapsOf(world, e).filter(isInside)).toEqual([])
        expect(speed(e)).toBeLessThan(2000)
      }
      heroes.forEach((e, at) => {
        if (random(0, 1) < 0.03) paces[at] = 120 * Math.round(random(-2, 2))
        push(e, [paces[at], world.get(e, Character).grounded && random(0, 1) < 0.03 ? -500 : velocity(e)[1]])
      })
    })
    expect(crushes).toEqual([])
  })
  fc.assert(property, { seed: 19, numRuns: runs(24) })
})
