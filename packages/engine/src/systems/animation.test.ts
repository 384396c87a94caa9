import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { AnimationEnded, animation, asepriteTags, Position, Sprite } from '../index.ts'

/** The steps after the tag's first in which it is heard to end. */
function endsOf(tags, sprite = {}) {
  const { world } = scene([animation({ hero: tags })])
  const entity = world.spawn(Position, Sprite({ sheet: 'hero', tag: 'go', ...sprite }))
  const ticks = []
  while (world.tick < 100) {
    world.step()
    for (const event of world.events(AnimationEnded)) {
      expect(event).toEqual({ entity, tag: 'go' })
      ticks.push(world.tick - 1)
    }
  }
  return ticks
}

test.each([
  [{ repeat: 1 }, {}, [24]],
  [{ repeat: 2 }, {}, [48]],
  [{ repeat: 1 }, { speed: 2 }, [12]],
  [{ repeat: 1 }, { speed: 0 }, []],
  [{ repeat: 1 }, { sheet: 'other' }, []],
  [{ repeat: 2, direction: 'pingpong' }, {}, [42]],
  [{ repeat: 1, durations: [50, 50, 50, 350] }, {}, [30]],
  [{}, {}, [24, 48, 72, 96]],
])('four frames at 10 fps with %j and %j end after %j steps', (tag, sprite, ticks) => {
  expect(endsOf({ go: { from: 2, to: 5, ...tag } }, sprite)).toEqual(ticks)
})

test("Aseprite's export gives the tags", () => {
  const frames = [100, 200, 300].map((duration, at) => ({ frame: { x: at, y: 0, w: 1, h: 1 }, duration }))
  expect(endsOf(asepriteTags({ frames, meta: { frameTags: [{ name: 'go', from: 1, to: 2, repeat: '1' }] } }))).toEqual([
    30,
  ])
})

test('bad tags are refused, with their sheet', () => {
  expect(() => animation({ hero: { go: { from: 0, to: 1, fps: 0 } } })).toThrow('the sheet "hero". At tags.go.fps')
  expect(() => animation({ hero: { go: { from: 0, to: 1, durations: [5] } } })).toThrow('2 frames, but 1 durations')
})
