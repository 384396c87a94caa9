import { expect, test } from 'vitest'
import { layer, properties, readFirst, TILESET, tmx } from '../../test/maps.ts'
import { expectNear, falling, scene } from '../../test/scene.ts'
import {
  Breakable,
  boundsOf,
  Circle,
  component,
  draw,
  Fill,
  HitArea,
  Look,
  Material,
  Name,
  overlapsOf,
  Polygon,
  Position,
  Rect,
  Repeat,
  Rotation,
  ref,
  render,
  Segment,
  Solid,
  Sprite,
  setTile,
  Timeline,
  tileAt,
  Velocity,
} from '../index.ts'
import { applyEdit } from './apply-edit.ts'
import { FromMap, spawnMap } from './index.ts'

const Door = component('Door', { to: ref(), locked: false })
const SET = TILESET(`
  <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-15.8 16.1,0"/></object></objectgroup></tile>
  <tile id="2" type="ladder">${properties({ 'Hit Area': ['bool', true] })}</tile>
  <tile id="3">${properties({ one_way: ['bool', true] })}</tile>
  <tile id="4">${properties({ solid: ['bool', false] })}</tile>`)
const read = (layers, more) => readFirst({ 'a.tmx': tmx(layers, SET, more) })
const objects = (inside, more = 'name="Things"') => `<objectgroup ${more}>${inside}</objectgroup>`

test.each([
  ['Ground', '', '', {}, '.SHO.'],
  ['Ground', '', properties({ solid: ['bool', true] }), {}, 'SSHO.'],
  ['collisions', '', '', {}, 'SSHO.'],
  ['Ground', '', properties({ Solid: ['int', 1] }), {}, 'SSHO.'],
  ['Walls', '', properties({ oneWay: ['bool', false] }), {}, 'SSHO.'],
  ['Walls', '', '', { solid: [] }, '.SHO.'],
  ['Ground', 'visible="0"', '', { solid: ['Ground'] }, 'SSHO.'],
  ['Ground', '', properties({ solid: ['bool', false] }), {}, '..H..'],
  ['Walls', 'parallaxx="0.5"', '', {}, '..H..'],
  ['Ground', '', properties({ hitArea: ['bool', true] }), {}, 'HHHO.'],
  ['Ground', '', '', { tiles: { ladder: { hitArea: false, solid: true } } }, '.SSO.'],
])('in a layer %s %s %s with %j, the tiles are %s', async (name, more, inside, options, wanted) => {
  const { world } = scene()
  const { layers } = spawnMap(world, await read(layer(name, '1,2,3,4,5,0', more, inside)), options)
  const tiles = [0, 1, 2, 3, 4].map((at) => tileAt(world, layers[name], { column: at % 3, row: Math.floor(at / 3) }))
  expect(tiles.map(({ solid, oneWay, hitArea }) => (oneWay ? 'O' : solid ? 'S' : hitArea ? 'H' : '.')).join('')).toBe(
    wanted,
  )
})

test('spawns the visible layers, in order round the objects, whatever ids are free', async () => {
  const { world } = scene([render()])
  const cells = '1,0,0,0,0,0'
  const things = objects(
    '<object id="1" gid="3" y="20"/><object id="2" gid="2" y="10"/><object id="3" gid="8" visible="0"/>',
  )
  const map = await read(
    layer('Back', cells) + layer('Hidden', cells, 'visible="0"') + things + layer('Front', '7,0,0,0,0,0'),
  )
  for (const _ of [1, 2]) {
    world.despawnAll(FromMap)
    world.step()
    expect(Object.keys(spawnMap(world, map).layers).sort()).toEqual(['Back', 'Front'])
    expect(draw(world).map(({ frame, style }) => [frame, style.order])).toEqual([
      [0, -1],
      [1, 0],
      [2, 0],
      [6, 1],
    ])
  }
})

test('objects get their classes, properties, references and shapes', async () => {
  const s = scene([...falling(), render()])
  const { world } = s
  const map = await read(
    objects(`
      <object id="1" type="Door" name="north" x="100" y="0" width="10" height="20">${properties({ to: ['object', 2], locked: ['bool', true] })}</object>
      <object id="2" name="Hero" x="0" y="1" width="8" height="8"><ellipse/></object>
      <object id="3" x="-20" y="50" width="90" height="10">${properties({ solid: ['bool', true] })}</object>
      <object id="4" type="Sign" gid="1" x="200" y="90" width="32" height="32"/>`),
  )
  const classes = {
    Door: [Door, HitArea],
    Hero: ({ width }) => [Velocity({ x: width }), Material({ bounce: 0 })],
    Sign: [Sprite({ tint: 'red' }), Look({ order: 5 })],
  }
  const [door, hero, floor] = spawnMap(world, map, { classes }).objects
  expect([Door, Rect, Name, FromMap].map((each) => world.get(door, each))).toEqual([
    { to: hero, locked: true },
    { width: 10, height: 20 },
    { value: 'north' },
    { layer: 'Things', id: '1', class: 'Door' },
  ])
  s.run(1)
  expectNear(s.position(hero), [12, 46])
  expect([world.has(hero, Circle), world.has(floor, Solid)]).toEqual([true, true])
  expect(draw(world)).toMatchObject([
    { kind: 'circle' },
    { kind: 'sprite', color: 'red', x: 216, style: { order: 5, scaleX: 2 } },
  ])
})

test('solid polygons, lines and turned boxes keep their shapes', async () => {
  const { world } = scene()
  const shapes = `<object x="0" y="0"><polygon points="0,0 40,0 10,10 0,40"/></object>
    <object x="100" y="0"><polyline points="0,0 40,40"/></object><object x="200" y="0" width="40" height="4" rotation="45"/>`
  spawnMap(world, await read(objects(shapes, 'name="Collision"')))
  const isIn = ([x, y]) => overlapsOf(world, { x, y, radius: 1 }, { among: [Solid] }).length > 0
  expect(
    [
      [30, 2],
      [2, 30],
      [120, 20],
      [219, 21],
    ].map(isIn),
  ).not.toContain(false)
  expect(
    [
      [16, 16],
      [130, 10],
      [230, 2],
    ].map(isIn),
  ).not.toContain(true)
})

test('a layer with parallax is where the editor has it when the camera is at its origin', async () => {
  const { world } = scene()
  const { layers, bounds } = spawnMap(
    world,
    await read(layer('Far', '1,0,0,0,0,0', 'parallaxx="0.25"'), 'parallaxoriginx="100"'),
    { at: { x: 60, y: 5 } },
  )
  const drawnAt = world.get(layers.Far, Position).x + (160 - 400) * 0.75
  expect([drawnAt, bounds]).toEqual([60, { left: 60, top: 5, right: 108, bottom: 37 }])
})

test.each([
  [{ level: 'Two' }, 'The map has no level "Two"'],
  [{ layers: ['things'] }, 'The map has no layer "things". Its layers: "Things".'],
  [{ classes: { door: [] } }, 'The map has no class "door". Did you mean "Door"?'],
  [
    { classes: { Door: [Door] } },
    'Cannot spawn the object "Door" in the layer "Things". Door.locked of entity 1 is "yes"',
  ],
  [{ classes: { Door } }, 'What its class gives is the function Door, but must be a list'],
  [{ clases: {} }, 'but got "clases"'],
])('refuses bad options, and leaves nothing: %#', async (options, message) => {
  const { world } = scene()
  const map = await read(objects(`<object id="1" type="Door">${properties({ locked: ['string', 'yes'] })}</object>`))
  expect(() => spawnMap(world, map, options)).toThrow(message)
  expect(world.query()).toEqual([])
})

test('an edit makes again only what it has changed, and can be rewound', async () => {
  const s = scene()
  const { world } = s
  const mapOf = (top, ...things) => read(layer('Ground', '1,1,1,0,0,0') + layer('Top', top) + objects(things.join('')))
  const thing = (id, x) => `<object id="${id}" type="Coin" x="${x}" y="${id}" width="2" height="2"/>`
  const map = await mapOf('0,0,0,0,0,0', thing(1, 0), thing(2, 0), thing(3, 0), thing(4, 0))
  const {
    layers,
    objects: [walked, taken, moved],
  } = spawnMap(world, map, { classes: { Coin: [Fill] } })
  setTile(world, layers.Ground, { column: 0, row: 0 })
  world.set(walked, Position, { x: 500 })
  world.despawn(taken)
  const timeline = new Timeline(world)
  s.run(0.1)
  applyEdit(world, map, await mapOf('1,0,0,0,0,0', thing(1, 0), thing(2, 0), thing(3, 30), thing(5, 50)))
  const state = () => [
    [layers.Ground, layers.Top].map((e) => tileAt(world, e, { column: 0, row: 0 }) !== undefined),
    Object.fromEntries(world.query(Fill).map((e) => [world.get(e, FromMap).id, s.position(e)[0]])),
  ]
  expect([...state(), s.position(moved)[0]]).toEqual([[false, true], { 1: 500, 3: 31, 5: 51 }, 31])
  s.run(0.1)
  timeline.seek(2)
  expect(state()).toEqual([[false, false], { 1: 500, 3: 1, 4: 1 }])
  timeline.seek(10)
  expect(state()[1]).toEqual({ 1: 500, 3: 31, 5: 51 })
})

test('an edit to a layer, or to a property, leaves the rest of an object as it is', async () => {
  const s = scene()
  const door = (locked) => `<object id="1" type="Door">${properties({ Locked: ['bool', locked] })}</object>`
  const sky = (more) => `<imagelayer name="Sky" ${more}><image source="sky.png"/></imagelayer>`
  const map = await read(sky('repeatx="1"') + objects(door(false)))
  const {
    layers,
    objects: [e],
  } = spawnMap(s.world, map, { classes: { Door: [Door] } })
  s.world.set(e, Position, { x: 70 })
  s.world.add(e, Material)
  applyEdit(s.world, map, await read(sky('') + objects(door(true), 'name="Stuff"') + objects('', 'name="New"')))
  expect([s.position(e), s.world.get(e, Door).locked, s.world.get(e, Look).order]).toEqual([[70, 0], true, -1])
  expect([s.world.has(e, Material), s.world.has(layers.Sky, Repeat)]).toEqual([true, false])
})

test('a colour changes nothing of what an object hits', async () => {
  const { world } = scene([render()])
  const shapes = `<object type="Wall"><polygon points="0,100 100,0 100,100"/></object>
    <object type="Wall" x="300" width="100" height="10" rotation="90"/>`
  const map = await read(objects(shapes))
  spawnMap(world, map, { classes: { Wall: [Solid, Fill({ color: 'tan' })] } })
  expect(
    [
      [20, 20],
      [80, 80],
      [295, 90],
      [330, 50],
    ].map(([x, y]) => overlapsOf(world, { x, y }).length),
  ).toEqual([0, 1, 1, 0])
  expect(draw(world)).toMatchObject([
    { kind: 'polygon', color: 'tan' },
    { width: 100, height: 10, style: { rotation: Math.PI / 2 } },
  ])
})

test('an object that is one shape gets that shape, and its turn as a Rotation', async () => {
  const { world } = scene()
  const shapes = `<object type="Wall" x="100" y="100" rotation="90"><polygon points="0,0 60,0 60,40 40,40 40,10 0,10"/></object>
    <object type="Wall" x="300"><polyline points="0,0 50,20"/></object>
    <object type="Wall" x="400" width="60" height="20"><ellipse/></object>
    <object type="Crate" x="500" y="50"><polygon points="0,0 20,0 10,20"/></object>`
  const classes = { Wall: [Breakable], Crate: [Velocity] }
  const [line, oval, crate, hook] = spawnMap(world, await read(objects(shapes)), { classes }).objects
  expect([hook, oval, crate].map((e) => world.get(e, Polygon).points.length)).toEqual([6, 16, 3])
  expect([world.has(line, Segment), world.get(hook, Rotation).angle]).toEqual([true, Math.PI / 2])
  expect(boundsOf(world, hook)).toEqual({ left: 60, top: 100, right: 100, bottom: 160 })
  const zigzag = await read(objects('<object type="Wall"><polyline points="0,0 50,20 90,0"/></object>'))
  expect(() => spawnMap(world, zigzag, { classes })).toThrow('must be one closed shape or one line')
})

test('a point cannot move without a shape', async () => {
  const map = await read(objects('<object type="Hero"><point/></object>'))
  expect(() => spawnMap(scene().world, map, { classes: { Hero: [Velocity] } })).toThrow('It is only a point')
})

test('balls rest on each of many polygons', async () => {
  const s = scene(falling())
  const cup = (_, at) => `<object x="${20 * at}" y="50"><polygon points="0,0 10,10 20,0 20,20 0,20"/></object>`
  spawnMap(s.world, await read(objects(Array.from({ length: 40 }, cup).join(''), 'name="Walls"')))
  const balls = Array.from({ length: 40 }, (_, at) => s.ball([20 * at + 10, 30], [0, 0], 3, Material({ bounce: 0 })))
  s.run(1)
  for (const [at, e] of balls.entries()) expectNear(s.position(e), [20 * at + 10, 60 - 3 * Math.SQRT2])
})
