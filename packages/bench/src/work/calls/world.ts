import * as carom from '@carom/engine'
import { BALL, type Calls, forEach, gameWith, placeOf, stepping, worldOf } from './scene.ts'

const { Position, Velocity, component, movement } = carom

const Tag = component('Tag')
const Other = component('Other')
const Trail = component('Trail', { cells: [1, 2, 3, 4] })
const Pinged = carom.event<{ entity: number }>('Pinged')
const reload = carom.cooldown('Reload', 12)

export const WORLD_CALLS: Calls = {
  'n `get` and `set`': forEach((world, e) => world.set(e, Position, { x: world.get(e, Position).x + 1 })),
  'n `get` and `set` of an array': forEach((world, e) => world.set(e, Trail, world.get(e, Trail)), Trail),
  'n `has` and `alive`': forEach((world, e) => world.has(e, Tag) && world.alive(e), Tag),
  'n `query` with `not`': forEach((world) => world.query(Position, carom.not(Tag))),
  'n `one`, each after a change': forEach((world, e) => {
    world.add(e, Other)
    world.remove(world.one(Other), Other)
  }),
  'n `emit` and `events`': forEach((world, entity) => {
    world.emit(Pinged, { entity })
    world.events(Pinged)
  }),
  'n `held`, `pressed`, `released` and `repeated`': forEach(
    (world) => world.held('fire') || world.pressed('fire') || world.released('fire') || carom.repeated(world, 'fire'),
  ),
  'n `randomInt`, `sin` and `atan2`': forEach((world) => carom.atan2(carom.sin(carom.randomInt(world, 0, 99)), 1)),
  'n `cooldown.use`': forEach((world, e) => reload.use(world, e)),
  'n `isTweening` and `stopTweens`': forEach((world, e) => carom.isTweening(world, e) || carom.stopTweens(world, e)),
  '`restart` with n entities': (n) => {
    const setup = (world: carom.World): void => {
      for (let at = 0; at < n; at++) world.spawn(Position(placeOf(at)), ...BALL)
    }
    return new carom.World(gameWith([(world) => world.restart()], { setup }))
  },
  '`timers`': stepping([carom.timers()], carom.Timer({ ticks: 30, repeat: 30 })),
  '`lifetime`': stepping([carom.lifetime()], carom.Lifetime({ seconds: 1e9 })),
  '`drag` and `speedLimit`': stepping(
    [carom.drag(), carom.speedLimit()],
    Velocity({ x: 99 }),
    carom.Drag({ rate: 1e-9 }),
    carom.SpeedLimit,
  ),
  '`wrap` and `movement`': stepping([movement(), carom.wrap(Velocity)], ...BALL),
  '`confine` and `movement`': stepping([carom.confine(Velocity), movement()], ...BALL),
  'A change of phase, among n entities': (n) => {
    const flip = ({ state }: carom.World): void => {
      Object.assign(state, { phase: Reflect.get(state, 'phase') === 'playing' ? 'paused' : 'playing' })
    }
    return worldOf(n, [flip, carom.onEnter('paused', () => {}), carom.during('playing', movement())], ...BALL)[0]
  },
}
