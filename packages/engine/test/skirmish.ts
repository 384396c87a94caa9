// A small game for several players, in which every kind of input soon changes everything.
import {
  ballCollision,
  Circle,
  component,
  defineGame,
  event,
  Lifetime,
  lifetime,
  movement,
  PlayerJoined,
  PlayerLeft,
  Position,
  randomBetween,
  Velocity,
  wallBounce,
} from '../src/index.ts'

export const Pawn = component('Pawn', { player: 0 })
export const Shot = event('Shot')

function act(world) {
  for (const { player } of world.events(PlayerJoined)) world.state.comings.push(`+${player}`)
  for (const { player } of world.events(PlayerLeft)) world.state.comings.push(`-${player}`)
  for (const pawn of world.query(Pawn)) {
    const { player } = world.get(pawn, Pawn)
    const controls = world.player(player)
    const { x, y } = world.get(pawn, Position)
    world.set(pawn, Velocity, { x: 150 * controls.axis('walk'), y: controls.pointer.y - y })
    if (controls.released('fire')) world.state.releases++
    if (!controls.pressed('fire')) continue
    world.state.shots[player]++
    world.emit(Shot, { player, tick: world.tick })
    const velocity = Velocity({ x: randomBetween(world, -300, 300), y: -200 })
    world.spawn(Position({ x, y: Math.max(y - 15, 4) }), velocity, Circle({ radius: 3 }), Lifetime({ seconds: 0.5 }))
  }
}

export function skirmish(players, changes = {}, ...systems) {
  return defineGame({
    name: 'skirmish',
    size: [240, 160],
    players,
    state: { shots: [0, 0, 0, 0], releases: 0, comings: [] },
    actions: { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] },
    axes: { walk: { negative: 'left', positive: 'right' } },
    setup(world) {
      for (let player = 0; player < players; player++) {
        world.spawn(
          Pawn({ player }),
          Position({ x: 30 + 60 * player, y: randomBetween(world, 20, 140) }),
          Velocity,
          Circle,
        )
      }
    },
    systems: [act, ...systems, movement(), wallBounce(), ballCollision(), lifetime()],
    ...changes,
  })
}
