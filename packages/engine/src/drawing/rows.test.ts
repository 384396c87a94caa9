import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import {
  Camera,
  Circle,
  camera,
  draw,
  drawSystem,
  Fill,
  Look,
  Outline,
  Position,
  Rect,
  Repeat,
  render,
  Segment,
  Sprite,
  setTile,
  spawnTiles,
  Text,
  Velocity,
} from '../index.ts'
import { drawingsIn, headlessPicture } from './draw.ts'
import { compose } from './draw-system.ts'
import { Picture } from './picture.ts'

const CANVAS = { left: 0, top: 0, width: 800, height: 600, scale: 1 }

/** What a painter would get, in the canvas's pixels. Every sprite is 20x20. */
function painted(world, progress = 1, placement = CANVAS) {
  const picture = headlessPicture(world, progress)
  const { media } = picture.rows
  const sheet = media.standIn.bind(media)
  media.standIn = (name) => ({
    reach: 15,
    pick(...asked) {
      const id = sheet(name).pick(...asked)
      Object.assign(media.frames[id], { left: -10, top: -10, width: 20, height: 20 })
      return id
    },
  })
  return drawingsIn(compose(picture, placement))
}

test('what the camera cannot see is left out for a painter, and kept for a test', () => {
  const own = drawSystem('own', (_, list) => {
    list.circle(-50, 0, 5, 'out')
    list.line(-900, -900, 5, 5, 1, 'in')
    list.circle(1500, 0, 5, 'in', { scaleX: 200 })
  })
  const { world } = scene([render(), own])
  const at = (x, color, ...parts) => world.spawn(Position({ x, y: 300 }), Fill({ color }), ...parts)
  at(-9, 'in', Circle({ radius: 10 }))
  at(-40, 'out', Circle({ radius: 10 }))
  at(-40, 'in', Circle({ radius: 10 }), Look({ scaleY: -5, rotation: 1.5 }))
  at(2000, 'in', Segment({ x1: -1300 }))
  at(2000, 'in', Segment({ x1: -1600, x2: -1500 }), Look({ scaleX: 0.5, scaleY: 0.5 }))
  at(900, 'out', Rect, Look({ additive: true }))
  world.spawn(Position({ x: 900 }), Text({ value: 'a long way to the left', align: 'right', color: 'in' }))
  world.spawn(Position({ x: 805 }), Sprite({ tint: 'in' }))
  world.spawn(Position({ x: 850 }), Sprite({ tint: 'out' }))
  expect(painted(world).map(({ color }) => color)).toEqual(Array(8).fill('in'))
  expect(draw(world)).toHaveLength(12)
})

test('parallax shows a share of the motion, and what is fixed none, whatever would be culled without them', () => {
  const { world } = scene([camera(), render()])
  world.spawn(Position({ x: 10_400, y: 700 }), Camera)
  world.spawn(Position({ x: 5100, y: 500 }), Circle, Look({ parallaxX: 0.5 }))
  world.spawn(Position({ x: 30, y: 40 }), Circle, Look({ parallaxX: 0, parallaxY: 0 }))
  world.spawn(Position({ x: 50, y: 60 }), Circle, Look({ fixed: true }))
  expect(painted(world).flatMap(({ x, y }) => [x, y])).toEqual([100, 100, 30, 40, 50, 60])
})

test('a repeated sprite covers the view along its axes, however far that has gone', () => {
  const { world } = scene([camera(), render()])
  world.spawn(Position({ x: -1e6 + 5, y: 300 }), Camera)
  const sky = world.spawn(Position({ x: 0, y: 100 }), Sprite, Repeat({ y: false }))
  expect(painted(world).map(({ x, y }) => [x, y])).toEqual(Array.from({ length: 41 }, (_, at) => [20 * at - 5, 100]))
  world.add(sky, Repeat, Look({ scaleX: 1e-4, scaleY: 1e-4 }))
  expect(painted(world).length).toBeLessThanOrEqual(251_000)
})

test('still things move by whole pixels as the camera follows, and what it follows keeps its place', () => {
  const s = scene([...physics().slice(0, 1), camera(), render()])
  const hero = s.ball([0.3, 0.1], [47, 31], 5)
  s.disc([20.2, 30.3], 5)
  s.world.spawn(Position, Camera({ follow: hero, zoom: 1.3 }))
  const frames = Array.from({ length: 20 }, () => s.run(STEP) && painted(s.world, 0.4, { ...CANVAS, scale: 1.7 }))
  for (const [followed, still] of frames) {
    expectNear([followed.x, followed.y], [680, 510])
    expectNear([(still.x + 1e6) % 1, (still.y + 1e6) % 1], [(20.2 * 2.21) % 1, (30.3 * 2.21) % 1])
  }
})

test.each([
  ['spread out', (random) => 1000 * random() - 500],
  ['few', (random) => Math.floor(3 * random()) - 1],
  ['too close for 32 bits', (random) => 1e12 + Math.floor(5000 * random())],
  ['of any size', (random) => [-0, 0, 1e300, -1e300, 1e-300, 0.5][Math.floor(6 * random())]],
])('orders that are %s are sorted, with ties by id', (_, orderOf) => {
  const { world } = scene([render()])
  const wanted = Array.from({ length: 3000 }, (_, x) => ({ x, order: x % 7 ? orderOf(() => world.random()) : 0 }))
  for (const { x, order } of wanted) world.spawn(Position({ x }), Circle, ...(x % 7 ? [Look({ order })] : []))
  expect(draw(world).map(({ x }) => x)).toEqual(wanted.sort((a, b) => a.order - b.order).map(({ x }) => x))
})

test.each([1, 2, 3])(
  'rows that are kept from frame to frame are those of a new list, through any changes: %d',
  (seed) => {
    let notes = 0
    const own = drawSystem('own', (_, list) => {
      for (let at = 0; at < notes; at++) list.circle(at, 0, 1, 'white', { fixed: true })
    })
    const { world } = scene([...physics(), camera(), own, render()])
    for (let skip = 0; skip < seed; skip++) world.random()
    const below = (count) => Math.floor(count * world.random())
    const pick = (list) => list[below(list.length)]
    const place = () => ({ x: below(1200) - 200, y: below(600) })
    const extras = [
      () => Fill({ color: pick(['red', 'blue']) }),
      () => Look({ order: below(3), opacity: below(3) / 2, rotation: below(3), additive: below(5) === 0 }),
      () => Outline({ width: below(3) }),
      () => Text({ value: `${below(99)}` }),
      () => Sprite({ sheet: pick(['a', 'b']), frame: below(3) }),
      () => Velocity({ x: below(900), y: below(900) }),
    ]
    const eye = world.spawn(Position({ x: 400, y: 300 }), Camera)
    const layer = spawnTiles(world, {
      rows: ['#.#'],
      tiles: { '#': { color: 'tan' }, o: { slope: [0, 1] } },
      tileSize: 100,
    })
    const spawn = () => world.spawn(Position(place()), pick([Circle, Rect]), ...(below(2) ? [pick(extras)()] : []))
    for (let count = 0; count < 100; count++) spawn()
    const start = world.snapshot()
    const anyone = () => pick(world.query(Position).slice(2))
    const changes = [
      () => {},
      spawn,
      () => world.despawn(anyone()),
      () => world.add(anyone(), pick(extras)()),
      () => world.remove(anyone(), pick([Fill, Look, Outline, Text, Sprite, Velocity])),
      () => world.set(anyone(), Position, place()),
      () => world.set(eye, Position, place()),
      () => world.set(pick(world.query(Circle)), Circle, { radius: below(300) }),
      () => setTile(world, layer, { column: below(3), row: 0 }, pick(['#', 'o', undefined])),
      () => world.set(eye, Position, { x: world.get(eye, Position).x + below(5) }),
      () => world.add(layer, Look({ opacity: 1 / (1 + below(2)), order: below(2), scaleX: 1 + below(2) })),
      () => (notes = below(4)),
      () => world.step(),
      () => below(10) === 0 && world.restore({ ...start, random: world.snapshot().random }),
    ]
    const { rows } = headlessPicture(world, 1)
    for (let frame = 0; frame < 400; frame++) {
      pick(changes)()
      const kept = drawingsIn(compose(new Picture(world, rows, 0.5), CANVAS))
      expect(JSON.stringify(kept)).toBe(JSON.stringify(drawingsIn(compose(headlessPicture(world, 0.5), CANVAS))))
    }
  },
)

test.each([
  ['one two three', 0, 65, 1],
  ['one two three', 40, 35, 2],
  ['one\n\ntwo', 40, 15, 3],
  ['unbreakable', 20, 20, 3],
  ['日本語の文。', 25, 20, 2],
  ['', 10, 0, 1],
])('%j wrapped to %d measures %d wide in %d lines', (text, width, widest, lines) => {
  let size = {}
  draw(scene([drawSystem('measure', (_, list) => (size = list.measureText(text, 10, { width })))]).world)
  expect(size).toEqual({ width: widest, height: 12.5 * lines })
})
