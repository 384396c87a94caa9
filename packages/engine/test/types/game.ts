// Compiled, never run: what a game's author should and should not get past the compiler.
import {
  Broken,
  type Contact,
  component,
  defineGame,
  draw,
  drawSystem,
  during,
  effects,
  event,
  Hit,
  hitAreas,
  movement,
  overlapping,
  Position,
  ref,
  render,
  type System,
  World,
  wallBounce,
} from '@carom/engine'
import { play } from '@carom/engine/browser'

const Turret = component('Turret', { range: 10, label: 'a', armed: false, target: ref() })
const Scored = event<{ points: number }>('Scored')
const Won = event('Won')
const schema = { state: { lives: 3 }, actions: { fire: ['Space'] } }

const anyGame: System = (world) => {
  const { range, label, armed, target } = world.store(Turret)
  for (const e of world.query(Turret)) {
    range[e] += label[e].length
    armed[e] = true
    label[e] = 'b'
    const aim = target[e]
    if (aim) world.store(Position).x[aim]++
    target[e] = overlapping(world, e)[0]
  }
  for (const { entity } of world.events(Broken)) range[entity]--
  for (const { other } of world.events(Hit)) if (other && world.has(other, Turret)) range[other]--
  world.emit(Scored, { points: 1 })
  world.emit(Won)
  // @ts-expect-error the event needs its data
  world.emit(Scored)
  // @ts-expect-error no such field
  world.spawn(Turret({ rang: 1 }))
  // @ts-expect-error the wrong type
  world.spawn(Turret({ armed: 1 }))
}

const Snake = component('Snake', { cells: [] as { x: number }[], notes: [] })

export const reading: System = (world) => {
  const e = world.one(Turret)
  const { range, label, target } = world.get(e, Turret)
  world.set(e, Turret, { range: range + label.length + world.read(Turret).range[e], target })
  world.set(e, Snake, { cells: [{ x: world.read(Snake).cells[e].length }], notes: ['any', 1] })
  world.store(Snake).cells[e].push({ x: 1 })
  const aim = world.read(Turret).target[e]
  if (aim && world.read(Turret).armed[aim]) world.despawn(aim)
  // @ts-expect-error it is read-only
  world.read(Position).x[e] = 1
  // @ts-expect-error and so are its arrays
  world.read(Snake).cells[e].push({ x: 1 })
  // @ts-expect-error no such field
  world.set(e, Position, { z: 1 })
  // @ts-expect-error the wrong type
  world.set(e, Snake, { cells: [1] })
}

const thisGame: System<typeof schema> = (world) => {
  if (world.pressed('fire')) world.state.lives--
  // @ts-expect-error no such action
  world.held('jump')
  // @ts-expect-error no such state
  world.state.score++
}

const game = defineGame({
  name: 'typed',
  size: [100, 100],
  ...schema,
  setup(world) {
    world.state.lives++
  },
  systems: [
    anyGame,
    thisGame,
    // @ts-expect-error no such action
    (world) => world.held('jump'),
    movement({ onContact: (world, contact) => (contact.damage = world.state.lives) }),
    drawSystem('lives', (world, list) => list.text(`${world.state.lives}`, 0, 0, 10, 'red')),
    wallBounce(),
    hitAreas(),
    render(),
  ],
})

const pass = (_: World, contact: Contact) => (contact.response = 'pass')
defineGame({ name: 'bare', size: [1, 1], systems: [anyGame, movement(), drawSystem('none', () => {})] })
defineGame({ name: 'bare', size: [1, 1], systems: [movement({ onContact: pass })] })
defineGame({ name: 'stateless', size: [1, 1], actions: schema.actions, systems: [movement(), (w) => w.held('fire')] })
defineGame({ name: 'mixed', size: [1, 1], ...schema, systems: [movement({ onContact: pass }), thisGame] })
// @ts-expect-error the system needs state that the game lacks
defineGame({ name: 'lacking', size: [1, 1], systems: [thisGame] })

const world = new World(game, { seed: 7 })
world.step({ held: ['fire'] })
// @ts-expect-error no such action
world.step({ held: ['jump'] })
draw(world)
play(game, { canvas: document.querySelector('canvas') }).onStep(({ state }) => state.lives.toFixed())

defineGame({
  name: 'phases',
  size: [1, 1],
  state: { phase: 'title' as 'title' | 'playing', score: 0 },
  actions: { start: ['Space'] },
  systems: [
    during('title', (world) => {
      if (world.pressed('start')) world.state.phase = 'playing'
    }),
    during(['title', 'playing'], movement(), render()),
    // @ts-expect-error: there is no such phase
    during('over', movement()),
    effects((world, fx) => fx.shake(world.state.score)),
  ],
})
