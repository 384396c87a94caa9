import {
  Attached,
  attachments,
  ballCollision,
  brickCollision,
  Circle,
  component,
  defineGame,
  Enter,
  findPath,
  flowField,
  HitArea,
  hitAreas,
  loop,
  Material,
  movement,
  onEnter,
  Position,
  pick,
  Rect,
  Rotation,
  randomBetween,
  randomInt,
  Solid,
  sequence,
  sequences,
  setTile,
  shuffled,
  spawnTiles,
  TileLayer,
  tween,
  tweens,
  Velocity,
  wait,
} from '../src/index.ts'
import { menagerie } from './menagerie.ts'

const Visitor = component('Visitor')
const EASES = ['linear', 'in', 'out', 'inOut', 'back', 'spring']
const EXIT = { column: 18, row: 8 }

function admit(world) {
  const place = Position({ x: 30, y: randomBetween(world, 30, 170) })
  const to = world.spawn(Visitor, place, Velocity, Circle({ radius: 4 }), Material({ bounce: 0 }))
  world.spawn(Position, Attached({ to, y: -6 }))
}

function moveWall(world) {
  const [ground, cell] = [world.one(TileLayer), { column: randomInt(world, 3, 16), row: randomInt(world, 1, 8) }]
  const stays = findPath(world, ground, { column: 1, row: 1 }, EXIT, { blocked: [cell] })
  setTile(world, ground, cell, stays && pick(world, ['#', '~', '.']))
}

function walk(world) {
  const field = flowField(world, world.one(TileLayer), EXIT, { costs: { '~': 2.5 } })
  for (const e of world.query(Visitor)) {
    const place = world.get(e, Position)
    const { x, y } = field.directionAt(place.x, place.y)
    world.set(e, Velocity, { x: 70 * x, y: 70 * y })
    if (field.distanceAt(place.x, place.y) < 12) world.despawn(e)
  }
  world.state.swept += world.events(Enter).length
}

function build(world) {
  const rows = ['#'.repeat(20), ...Array(8).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)]
  spawnTiles(world, { rows, tiles: { '#': { solid: true }, '~': {} }, tileSize: 20 }, Show)
  for (const [at, ease] of shuffled(world, EASES).entries()) {
    const ride = world.spawn(Position({ x: 80 + 45 * at, y: 50 }), Rotation({ speed: 1 + at }))
    world.spawn(
      Position,
      Attached({ to: ride, x: 14, turns: true }),
      Rotation,
      Rect({ width: 8, height: 4 }),
      at % 2 ? Solid : HitArea,
    )
    tween(world, ride, Position, { y: 150 }, { ease, seconds: 1 + at / 3, yoyo: true, repeat: Infinity })
  }
}

const Show = sequence(
  'Show',
  loop(
    Infinity,
    loop(
      3,
      admit,
      wait((world) => randomBetween(world, 0.05, 0.3)),
    ),
    moveWall,
  ),
)

/** Attachments, tweens, sequences and ways, all at once. It takes the menagerie's input. */
export function fairground() {
  const { actions, axes } = menagerie()
  return defineGame({
    name: 'fairground',
    size: [400, 200],
    state: { phase: 'open', swept: 0 },
    actions,
    axes,
    systems: [
      onEnter('open', build),
      sequences(Show),
      walk,
      tweens(),
      attachments(),
      movement(),
      brickCollision(),
      ballCollision(),
      hitAreas(),
    ],
  })
}
