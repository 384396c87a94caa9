import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { drawingsIn, headlessPicture } from '../drawing/draw.ts'
import { compose, forEachDrawSystem } from '../drawing/draw-system.ts'
import { during, effects, render } from '../index.ts'
import { curveOf } from './ease.ts'

/** Starts effects after the first step, and steps as a page would. */
function staged(start, always = false) {
  const s = scene([...physics(), render(), effects((world, fx) => (always || world.tick === 1) && start(fx, world))])
  const e = s.ball([742, 300], [0, 0])
  const look = (progress = 1, calm = false) => {
    const picture = compose(Object.assign(headlessPicture(s.world, progress), { calm }))
    return { ...picture, drawings: drawingsIn(picture) }
  }
  const play = (seconds) =>
    s.run(seconds, undefined, () => forEachDrawSystem(s.world, (system) => system.listen?.(s.world)))
  return { ...s, e, look, play }
}

test('a burst flies out within its fan, fades, and ends', () => {
  const { play, look } = staged((fx) => fx.burst({ x: 100, y: 100, count: 40, speed: 200, spread: 0.5, seconds: 1 }))
  play(0.5)
  const [, ...sparks] = look().drawings
  expect(sparks).toHaveLength(40)
  for (const { x, y, style } of sparks) {
    expect([Math.abs(Math.atan2(y - 100, x - 100)) <= 0.25, x > 125 && x <= 200, style.opacity]).toEqual([
      true,
      true,
      0.75,
    ])
  }
  play(0.6)
  expect(look().drawings).toHaveLength(1)
})

test('a trail follows a bent path, never runs ahead, and does not bridge a teleport', () => {
  const { world, e, moving, teleport, play, look } = staged((fx) => fx.trail(1, 'red'), true)
  const pieces = (progress) => look(progress).drawings.filter(({ kind }) => kind === 'line')
  const ends = (progress) => pieces(progress).flatMap(({ x, halfX }) => [x - halfX, x + halfX])
  world.add(e, moving([6000, 0]))
  play(STEP)
  expectNear(ends(0.25), [742, 767])
  expectNear(ends(1), [742, 792, 792, 742])
  teleport(e, [300, 300])
  play(STEP)
  expectNear(ends(1), [742, 792, 792, 742, 300, 200])
})

test("a tween eases back to the entity's own look, and is not passed on with its id", () => {
  const start = (fx) => fx.tween(1, { scaleX: 3, y: 10, color: 'white' }, { seconds: 1, ease: 'linear' })
  const { world, e, ball, play, look } = staged(start)
  play(0.25)
  const [{ y, color, style }] = look().drawings
  expectNear([y, style.scaleX], [307.5, 2.5])
  expect(color).toBe('white')
  world.despawn(e)
  play(0.1)
  expect(ball([50, 50])).toBe(e)
  expect(look().drawings).toMatchObject([{ y: 50, style: { scaleX: 1 } }])
})

test('for a player who prefers reduced motion, there is no shake, flash, trail or squash, and few particles', () => {
  const { world, e, moving, play, look } = staged((fx) => {
    fx.shake(10)
    fx.flash('white')
    fx.trail(1, 'red')
    fx.tween(1, { scaleX: 2 })
    fx.burst({ x: 0, y: 0, count: 8, shape: 'square' })
  })
  world.add(e, moving([60, 0]))
  play(2 * STEP)
  const summary = ({ drawings, shake }) => [
    drawings.length,
    Math.hypot(shake.x, shake.y) > 0,
    drawings.find(({ kind }) => kind === 'circle').style.scaleX > 1,
  ]
  expect([summary(look()), summary(look(1, true))]).toEqual([
    [11, true, true],
    [3, false, false],
  ])
})

test('effects in a phase hear the step that ends it, and play on after it', () => {
  const die = (world) => Object.assign(world.state, { phase: 'over' })
  const { world } = scene(
    [
      during(
        'playing',
        die,
        effects((_, fx) => fx.flash('red')),
      ),
    ],
    { state: { phase: 'playing' } },
  )
  for (const _ of [1, 2]) {
    world.step()
    forEachDrawSystem(world, (system) => system.listen?.(world))
  }
  expect(drawingsIn(compose(headlessPicture(world, 1)))).toHaveLength(1)
})

test('animate draws for its time, with an eased amount', () => {
  const rise = (list, amount) => list.text('+10', 0, 100 * amount, 9, 'red')
  const { play, look } = staged((fx) => fx.animate(rise, { seconds: 1, ease: 'in' }))
  play(0.5)
  expectNear([look().drawings[1].y], [12.5])
})

test.each(['linear', 'in', 'out', 'inOut', 'back', 'spring'])('the ease %s goes from 0 to 1', (name) => {
  expectNear([0, 1].map(curveOf(name)), [0, 1])
})

test.each([
  [(_, world) => world.random(), 'A draw system cannot call world.random()'],
  [(fx) => fx.burst({ x: 0, y: 0, count: 1e9 }), 'A burst has up to 1000 particles'],
  [(fx) => fx.flash('red', { seconds: 0 }), 'An effect cannot last 0 seconds'],
  [(fx) => fx.tween(1, {}, { ease: 'bouncy' }), 'There is no ease "bouncy"'],
])('explains a mistake: %#', (start, message) => {
  expect(() => staged(start).play(STEP)).toThrow(`In system "effects" at tick 1: ${message}`)
})
