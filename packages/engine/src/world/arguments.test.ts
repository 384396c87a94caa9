import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { forEachDrawSystem } from '../drawing/draw-system.ts'
import {
  cast,
  component,
  defineGame,
  draw,
  drawSystem,
  effects,
  movement,
  overlapsOf,
  Position,
  Solid,
  saveRecording,
  speedLimit,
  Timeline,
  World,
} from '../index.ts'

const inEffects = (start) => () => {
  const { world } = scene([effects((_, fx) => start(fx))])
  forEachDrawSystem(world, (system) => system.listen(world))
}

test.each([
  [(w) => overlapsOf(w, { x: 0, y: 0, r: 500 }), /A probe takes .*"radius".* but got "r"/],
  [(w) => overlapsOf(w, 1, [Solid]), /A filter takes .*"among", "hits", but got \[the function Solid\]/],
  [(w) => cast(w, 1, { x: 1, y: 0 }, { hit: 'enemy' }), 'but got "hit"'],
  [(w) => overlapsOf(w, 1, { hits: ['enemy'] }), 'The hits is ["enemy"], but must be a string'],
  [(w) => new Timeline(w, 10), 'Timeline takes an object of options, out of "seconds", "interval", but got 10'],
  [(w) => new Timeline(w, { second: 10 }), 'but got "second"'],
  [(w) => new Timeline(w, { seconds: '10' }), 'The seconds is "10", but must be 0 or more'],
  [(w) => new Timeline(w).rewind('2'), 'is "2", but must be a number'],
  [(w) => w.step(1 / 60), /The input of a step is 0.0166+, but must be an object/],
  [(w) => w.step(['left']), 'The input of a step is ["left"]'],
  [(w) => w.step({ axes: 1 }), 'Input.axes is 1'],
  [(w) => w.despawn([1, 2]), 'What despawn was given is [1, 2], but must be one entity'],
  [(w) => w.remove([1], Position), 'must be one entity'],
  [(w) => w.add([1], Solid), 'must be one entity'],
  [(w) => w.has([1], Position), 'must be one entity'],
  [(w) => w.alive({ entity: 1 }), 'must be one entity'],
  [(w) => w.despawn(1, 2), 'despawn takes one entity, but also got 2'],
  [(w) => w.has(1, Position, Solid), 'has takes an entity and one component'],
  [(w) => w.random(1, 6), 'random takes no range'],
  [(w) => Object.assign(w, { state: {} }), "read only property 'state'"],
  [() => new World(), 'The game is undefined'],
  [() => speedLimit(300), 'speedLimit() takes no options'],
  [() => component('Hull', { hp: 1 }, { nonNegative: ['hq'] }), 'must be one of "hp"'],
  [
    () => draw(scene([drawSystem('a', (_, list) => list.circle(0, 0, 1, 'red', { opacty: 0 }))]).world),
    'but got "opacty"',
  ],
  [() => movement({ onContact: 5 }), 'The onContact is 5, but must be a function'],
  [() => defineGame({ name: 'a', size: [1, 1], systems: [], setUp() {} }), 'but got "setUp"'],
  [() => component('Hull', {}, { need: [Position] }), 'but got "need"'],
  [inEffects((fx) => fx.burst({ x: 0, y: 0, colour: 'red' })), 'but got "colour"'],
  [inEffects((fx) => fx.burst({ x: 0, y: 0, shape: 'star' })), 'must be one of "circle", "square"'],
  [inEffects((fx) => fx.shake(4, 0.5)), 'shake takes an object of options'],
  [inEffects((fx) => fx.flash('red', { duration: 1 })), 'but got "duration"'],
  [inEffects((fx) => fx.trail(1, 'red', { length: 1 })), 'but got "length"'],
  [inEffects((fx) => fx.tween(1, { scale: 2 })), 'but got "scale"'],
  [inEffects((fx) => fx.animate(() => {}, { easing: 'in' })), 'but got "easing"'],
])('a mistaken argument is refused, and changes nothing: %#', (mistake, message) => {
  const { world, rect } = scene()
  rect([0, 0], [9, 9])
  const hash = world.hash()
  expect(() => mistake(world)).toThrow(message)
  expect(world.hash()).toBe(hash)
})

test('a world is not taken for its timeline', async () => {
  await expect(saveRecording(scene().world)).rejects.toThrow('must be a Timeline')
})

test("the engine's own points are probes", () => {
  const { world, rect } = scene()
  const wall = rect([0, 0], [9, 9])
  const hit = cast(world, { x: 20, y: 0 }, { x: -20, y: 0 })
  expect([world.pointer, { ...hit, radius: 1 }].map((probe) => overlapsOf(world, probe)[0].entity)).toEqual([
    wall,
    wall,
  ])
})

test.each([
  [{ score: 0 }, (state) => (state.score += undefined), 'state.score is NaN'],
  [{ hero: { bag: [1, 2] } }, (state) => state.hero.bag.push(0 / 0), 'state.hero.bag[2] is NaN'],
  [{ best: new Map() }, (state) => state.best.set('one', 0 / 0), 'state.best["one"] is NaN'],
  [{ heat: new Float32Array(20_000) }, (state) => state.heat.fill(0 / 0, 19_999), 'state.heat[19999] is NaN'],
])('a NaN in the state is an error that says where: %#', (state, spoil, message) => {
  const { run } = scene([(world) => spoil(world.state)], { state })
  expect(() => run(0.5)).toThrow(message)
})

test('a linked list in the state is checked to its end, however long', () => {
  const { world } = scene([], { state: { snake: null } })
  const tail = { x: 0, next: null }
  world.state.snake = tail
  for (let x = 1; x < 20_000; x++) world.state.snake = { x, next: world.state.snake }
  world.step()
  tail.x = 0 / 0
  expect(() => {
    for (let step = 0; step < 60; step++) world.step()
  }).toThrow(`state.snake${'.next'.repeat(19_999)}.x is NaN`)
})

test('the state may hold Infinity, and itself', () => {
  const { world, run } = scene([], { state: { best: Infinity } })
  world.state.self = world.state
  run(0.1)
  expect(world.tick).toBe(6)
  expect(() => scene([], { state: { best: 0 / 0 } })).toThrow('state.best is NaN')
})
