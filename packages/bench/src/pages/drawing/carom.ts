import {
  Camera,
  Circle,
  camera,
  defineGame,
  Fill,
  Look,
  movement,
  type Part,
  Position,
  Rect,
  render,
  Sprite,
  spawnTiles,
  Text,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'
import { image, play, type webgl } from '@carom/engine/browser'
import { takeOverFrames } from '../frames.ts'
import {
  COLORS,
  columnsFor,
  type Drawer,
  FONT_SIZE,
  HEIGHT,
  numberAt,
  RADIUS,
  type SceneName,
  SIDE,
  SPIN,
  scrollAt,
  scrolls,
  sheetCanvas,
  type Thing,
  WIDTH,
} from './scenes.ts'

function partsOf(scene: SceneName, { kind, rotation }: Thing): Part[] {
  const color = COLORS[kind]
  if (scene === 'circles') return [Circle({ radius: RADIUS }), Fill({ color })]
  if (scene === 'rects') return [Rect({ width: SIDE, height: SIDE }), Fill({ color })]
  if (scene === 'text') return [Text({ color, size: FONT_SIZE })]
  const sprite = Sprite({ sheet: 'sheet', frame: kind })
  return scene === 'scenery' ? [sprite] : [sprite, Circle({ radius: RADIUS }), Look({ rotation })]
}

function populate(world: World, scene: SceneName, things: readonly Thing[]): void {
  if (scrolls(scene)) world.spawn(Position, Camera)
  if (scene === 'tiles') {
    const columns = columnsFor(things.length)
    const rows = Array.from({ length: columns }, (_, row) =>
      things.slice(row * columns, (row + 1) * columns).map(({ kind }) => kind),
    )
    spawnTiles(world, { rows, tiles: Object.fromEntries(COLORS.map((_, frame) => [frame, { sheet: 'sheet', frame }])) })
    return
  }
  for (const thing of things) {
    const { x, y, vx, vy } = thing
    world.spawn(Position({ x, y }), ...partsOf(scene, thing), ...(scrolls(scene) ? [] : [Velocity({ x: vx, y: vy })]))
  }
}

/** What changes at each step, besides where things are. */
function change(world: World, scene: SceneName): void {
  if (scene === 'sprites') {
    const { rotation } = world.store(Look)
    for (const e of world.query(Look)) rotation[e] += SPIN
  } else if (scene === 'sorted') {
    const [{ order }, { y }] = [world.store(Look), world.read(Position)]
    for (const e of world.query(Look)) order[e] = y[e]
  } else if (scene === 'text') {
    const { value } = world.store(Text)
    for (const e of world.query(Text)) value[e] = numberAt(world.tick, e)
  } else if (scrolls(scene)) {
    const { x, y } = scrollAt(world.tick)
    world.set(world.one(Camera), Position, { x: x + WIDTH / 2, y: y + HEIGHT / 2 })
  }
}

export function carom(painter: typeof webgl | undefined): Drawer {
  return async (canvas, scene, things) => {
    const assets = { sheet: await image(sheetCanvas().toDataURL(), { cell: [SIDE, SIDE] }) }
    const runFrame = takeOverFrames()
    const game = defineGame({
      name: 'drawing',
      size: [WIDTH, HEIGHT],
      setup: (world) => populate(world, scene, things),
      systems: [movement(), wallBounce(), (world) => change(world, scene), camera(), render()],
    })
    let began = 0
    play(game, { canvas, painter, assets }).onStep(() => {
      began = performance.now()
    })
    return () => {
      began = performance.now()
      runFrame()
      return performance.now() - began
    }
  }
}
