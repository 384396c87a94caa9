import { expect, test } from 'vitest'
import { expectNear, STEP, scene } from '../../test/scene.ts'
import { compose } from '../drawing/draw-system.ts'
import { Picture } from '../drawing/picture.ts'
import { Camera, camera, movement, Position } from '../index.ts'

function filmed(fields) {
  const s = scene([movement(), camera()])
  const hero = s.ball([1000, 500], [600, 0])
  const eye = s.world.spawn(Position, Camera({ follow: hero, ...fields }))
  const view = (progress = 1) => Object.values(compose(new Picture(s.world, progress)).view)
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
    view()
    world.add(hero, moving([0, 0]))
    teleport(hero, [2000, 500])
    run(0.5, undefined, () => Array.from({ length: framesPerStep }, (_, at) => view((at + 1) / framesPerStep)))
    return view()[0]
  })
  expectNear([slow, fast], [1600 - 1000 / Math.E, 1600 - 1000 / Math.E])
})

test('stays put when what it follows dies, until it is moved; and without one, the view is the stage', () => {
  const { world, hero, eye, teleport, view } = filmed({})
  view()
  world.despawn(hero)
  expect(view()).toEqual([600, 200, 1])
  teleport(eye, [500, 500])
  expect(view()).toEqual([100, 200, 1])
  world.despawn(eye)
  expect(view()).toEqual([0, 0, 1])
})

test('refuses a zoom of zero', () => {
  expect(filmed({ zoom: 0 }).view).toThrow('Camera.zoom of entity 2 is 0, but must be above zero')
})
