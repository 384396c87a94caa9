import { expect, test } from 'vitest'
import { expectNear, STEP, scene } from '../../test/scene.ts'
import { Camera, camera, draw, drawSystem, movement, Position, viewOf } from '../index.ts'

function filmed(fields) {
  let seen = {}
  const s = scene([movement(), camera(), drawSystem('look', (_, list) => (seen = list.view))])
  const hero = s.ball([1000, 500], [600, 0])
  const eye = s.world.spawn(Position, Camera({ follow: hero, ...fields }))
  const view = (progress = 1) => draw(s.world, progress) && [seen.left, seen.top, seen.zoom]
  return { ...s, hero, eye, view }
}

test('keeps what it follows in the middle, between steps too, at any zoom', () => {
  const { run, view } = filmed({ zoom: 2 })
  run(STEP)
  expectNear([...view(0.5), ...view(1)], [805, 350, 2, 810, 350, 2])
})

test.each([
  [{ right: 1200, bottom: 5000 }, [400, 200]],
  [{ left: 900, right: 5000 }, [900, 200]],
  [{ right: 600, top: 400, bottom: 2000 }, [-100, 400]],
])('keeps within %j', (bounds, expected) => {
  expect(filmed(bounds).view()).toEqual([...expected, 1])
})

test('catches up alike at any frame rate', () => {
  const [slow, fast] = [1, 4].map((framesPerStep) => {
    const { world, hero, moving, teleport, run, view } = filmed({ lag: 0.5 })
    world.add(hero, moving([0, 0]))
    run(STEP)
    teleport(hero, [2000, 500])
    run(0.5, undefined, () => Array.from({ length: framesPerStep }, (_, at) => view((at + 1) / framesPerStep)))
    return view()[0]
  })
  expectNear([slow, fast], [1600 - 1000 / Math.E, 1600 - 1000 / Math.E])
})

test('stays put when what it follows dies, until it is moved; and without one, the view is the stage', () => {
  const { world, hero, eye, teleport, run, view } = filmed({})
  run(STEP)
  world.despawn(hero)
  expect(view()).toEqual([610, 200, 1])
  run(3 * STEP, undefined, () => world.spawn(Position))
  expect(view()).toEqual([610, 200, 1])
  teleport(eye, [500, 500])
  expect(view()).toEqual([100, 200, 1])
  world.despawn(eye)
  expect(view()).toEqual([0, 0, 1])
})

test('refuses a zoom of zero', () => {
  expect(filmed({ zoom: 0 }).view).toThrow('Camera.zoom of entity 2 is 0, but must be above zero')
})

test('with lag, what it follows is steady on screen however the frames fall', () => {
  const { world, hero, moving, position, view } = filmed({ lag: 0.2 })
  world.add(hero, moving([300, 0]))
  const offsets = []
  for (let frame = 1, time = 0; frame < 400; frame++) {
    time += frame % 30 === 0 ? 2.13 : 1.07
    while (world.tick < time) world.step()
    const progress = time - (world.tick - 1)
    if (frame > 200) offsets.push(position(hero)[0] - 5 * (1 - progress) - view(progress)[0])
  }
  expect(Math.max(...offsets) - Math.min(...offsets)).toBeLessThan(1e-4)
})

test.each([0, 0.1])('with lag %d, it moves only when what it follows leaves the dead zone', (lag) => {
  const { world, hero, moving, run, view } = filmed({ lag, deadZoneX: 100, deadZoneY: 50 })
  run(STEP)
  const [left] = view()
  run(9 * STEP)
  expect(view(0.5)).toEqual([left, 200, 1])
  run(11 * STEP)
  world.add(hero, moving([0, 0]))
  run(3)
  expectNear(view(), [left + 100, 200, 1])
  world.add(hero, moving([-600, 600]))
  run(10 * STEP)
  world.add(hero, moving([0, 0]))
  run(3)
  expectNear(view(), [left + 100, 250, 1])
})

test('a system sees what is drawn, whether or not anything is, and again after a restore', () => {
  const [drawn, headless] = [1, 2].map(() => filmed({ lag: 0.3, zoom: 2 }))
  drawn.run(0.5, undefined, () => drawn.view(0.3))
  headless.run(0.5)
  const { left, top, right, bottom, zoom } = viewOf(headless.world)
  expect([[left, top, zoom], right - left, bottom - top]).toEqual([drawn.view(), 400, 300])
  expect(drawn.world.hash()).toBe(headless.world.hash())

  const other = filmed({})
  other.world.restore(headless.world.snapshot())
  for (const { run } of [headless, other]) run(0.1)
  expect(viewOf(other.world)).toEqual(viewOf(headless.world))
})

test('without camera() in the list, the view is the stage', () => {
  const { world } = scene([])
  world.spawn(Position, Camera)
  expect(viewOf(world)).toEqual({ left: 0, top: 0, right: 800, bottom: 600, zoom: 1 })
})
