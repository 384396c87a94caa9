import type { System, World } from '@carom/engine'
import { Camera, Character, Crushed, Enter, type Entity, Position, Sprite, tween } from '@carom/engine'
import { FromMap, type GameMap } from '@carom/engine/maps'
import { buildRoom, coinId, ROOMS } from './rooms.ts'
import { Coin, Cue, Curtain, Exit, Hero, Lamp, type Platformer, Spikes } from './schema.ts'

export const CURTAIN_SECONDS = 0.5

/** The hit areas of one kind that the hero has just entered. */
function entered(world: World, kind: typeof Coin): Entity[] {
  return world.events(Enter).flatMap(({ area, other }) => (world.has(area, kind) && world.has(other, Hero) ? area : []))
}

function startAgain(world: World<Platformer>): void {
  const { bestTicks } = world.state
  world.restart()
  world.state.bestTicks = bestTicks
}

export const restart: System<Platformer> = (world) => {
  // A save from release 0.1 is of a level that is gone, and its hero is no Character.
  const isOldSave = world.query(Hero, Character).length === 0
  if (isOldSave || world.pressed('restart')) startAgain(world)
}

export const playAgain: System<Platformer> = (world) => world.pressed('jump') && startAgain(world)

export const lowerCurtain: System = (world) => {
  const half = CURTAIN_SECONDS / 2
  tween(world, world.spawn(Curtain), Curtain, { opacity: 1 }, { delay: half, seconds: half, yoyo: true, despawn: true })
}

export const keepTime: System<Platformer> = (world) => {
  const { state } = world
  const hasStarted = state.ticks > 0 || world.axis('walk') !== 0 || world.pressed('jump')
  if (hasStarted && state.phase !== 'ended') state.ticks++
}

/** Once the curtain is down: back to the lamp, or on to the next room. */
export function changeRoom(maps: readonly GameMap[]): System<Platformer> {
  return function changeRoom(world) {
    const { state } = world
    if (state.phase === 'leaving') Object.assign(state, { room: state.room + 1, lamp: '' })
    buildRoom(world, maps)
    state.phase = 'playing'
  }
}

export const collectCoins: System<Platformer> = (world) => {
  for (const coin of entered(world, Coin)) {
    world.state.taken.push(coinId(world, coin))
    world.emit(Cue, { name: 'coin', ...world.get(coin, Position) })
    world.despawn(coin)
  }
}

export const lightLamps: System<Platformer> = (world) => {
  for (const lamp of entered(world, Lamp)) {
    const { id } = world.get(lamp, FromMap)
    if (id !== world.state.lamp) world.emit(Cue, { name: 'lamp', ...world.get(lamp, Position) })
    world.state.lamp = id
  }
}

export function hurt(world: World<Platformer>): void {
  if (world.state.phase !== 'playing') return
  const hero = world.one(Hero)
  world.set(hero, Sprite, { tag: 'hurt' })
  world.emit(Cue, { name: 'hurt', ...world.get(hero, Position) })
  world.state.falls++
  world.state.phase = 'hurt'
}

export const meetHazards: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  const hasSunk = world.get(hero, Position).y > world.get(world.one(Camera), Camera).bottom
  const isCrushed = world.events(Crushed).some(({ entity }) => entity === hero)
  if (hasSunk || isCrushed || entered(world, Spikes).length > 0) hurt(world)
}

export const reachExit: System<Platformer> = (world) => {
  const { state } = world
  const [exit] = entered(world, Exit)
  if (!exit || state.phase !== 'playing') return
  const isLast = state.room === ROOMS.length - 1
  if (isLast) state.bestTicks = Math.min(state.bestTicks || state.ticks, state.ticks)
  world.set(world.one(Hero), Sprite, { tag: 'idle' })
  world.emit(Cue, { name: 'exit', ...world.get(exit, Position) })
  state.phase = isLast ? 'ended' : 'leaving'
}
