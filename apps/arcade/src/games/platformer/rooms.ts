import {
  Camera,
  Character,
  Circle,
  type Entity,
  GravityScale,
  HitArea,
  Layer,
  Look,
  Material,
  OneWay,
  type Part,
  Position,
  Rect,
  Solid,
  Sprite,
  Velocity,
  type World,
} from '@carom/engine'
import { FromMap, type GameMap, type SpawnedObject, spawnMap } from '@carom/engine/maps'
import {
  Coin,
  Crate,
  Enemy,
  Exit,
  Gate,
  Hero,
  Home,
  Ladders,
  Lamp,
  Patrol,
  type Platformer,
  Shuttle,
  Spikes,
} from './schema.ts'

export const ROOMS = [
  { title: 'Beetle Downs', file: 'platformer/downs.tmx' },
  { title: 'Crate Quarry', file: 'platformer/quarry.tmx' },
  { title: 'The Lighthouse', file: 'platformer/lighthouse.tmx' },
] as const

const HERO_BODY = Rect({ width: 10, height: 14 })
const PICKUP = [HitArea, Layer({ hits: 'hero' })]
const WEIGHTLESS = GravityScale({ value: 0 })

const withHome =
  (...parts: Part[]) =>
  ({ x, y }: SpawnedObject): Part[] => [Home({ x, y }), Velocity, ...parts]

/** What each class of object in the maps is made of. The map gives its place and its picture. */
const CLASSES = {
  Hero: [Hero, Character, Velocity, GravityScale, HERO_BODY, Layer({ is: 'hero' }), Sprite({ sheet: 'hero' })],
  Beetle: withHome(
    Enemy,
    Patrol,
    Character,
    Rect({ width: 14, height: 10 }),
    Layer({ is: 'enemy', hits: 'default hero' }),
  ),
  Bee: withHome(Enemy, Shuttle, Character, WEIGHTLESS, Rect({ width: 16, height: 10 }), Layer({ hits: 'hero' })),
  // Far lighter than its area would make it, so that the hero can shift three at once.
  Crate: [Crate, Velocity, Material({ bounce: 0, friction: 0.5, mass: 50 }), Layer({ is: 'crate' })],
  Lift: withHome(Shuttle, Solid, OneWay),
  Gate: withHome(Gate, Solid),
  Plate: [HitArea, Layer({ hits: 'hero crate' })],
  Coin: [Coin, Circle({ radius: 7 }), ...PICKUP],
  // Taller than its picture, so that a jump does not miss it.
  Lamp: [Lamp, Rect({ width: 16, height: 112 }), ...PICKUP],
  Door: [Exit, Rect({ width: 8, height: 32 }), ...PICKUP],
  Beacon: [Exit, ...PICKUP],
}

/** Tiled's ids are unique only within a map. */
export function coinId(world: World<Platformer>, coin: Entity): string {
  return `${world.state.room}:${world.get(coin, FromMap).id}`
}

export function countCoins(maps: readonly GameMap[]): number {
  const layers = maps.flatMap(({ levels }) => levels).flatMap(({ layers }) => layers)
  return layers
    .flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []))
    .filter((each) => each.class === 'Coin').length
}

export function litLamp(world: World<Platformer>): Entity | undefined {
  return world.query(Lamp).find((lamp) => world.get(lamp, FromMap).id === world.state.lamp)
}

/** Builds the room afresh, also after a fall, so a lost crate or a stomped bee never leaves it impossible. */
export function buildRoom(world: World<Platformer>, maps: readonly GameMap[]): void {
  const map = maps[world.state.room]
  if (!map) throw new Error(`There is no map for room ${world.state.room + 1}.`)
  world.despawnAll(Position)
  const { layers, bounds } = spawnMap(world, map, { classes: CLASSES })
  if (layers.Ladders) world.add(layers.Ladders, Ladders)
  if (layers.Spikes) world.add(layers.Spikes, Spikes)
  for (const coin of world.query(Coin)) if (world.state.taken.includes(coinId(world, coin))) world.despawn(coin)

  const [hero, lamp] = [world.one(Hero), litLamp(world)]
  if (lamp) world.set(hero, Position, world.get(lamp, Position))
  world.set(hero, Look, { order: 0.5 })
  world.spawn(Position, Camera({ follow: hero, lag: 0.12, deadZoneX: 8, deadZoneY: 20, ...bounds }))
}
