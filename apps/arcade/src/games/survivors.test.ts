import {
  Attached,
  draw,
  loadGame,
  Menu,
  Position,
  replay,
  Sprite,
  saveGame,
  saveRecording,
  Text,
  TileLayer,
  Timeline,
  tileAt,
  World,
} from '@carom/engine'
import { expect, test } from 'vitest'
import { IS_SOAK } from '../../../../packages/engine/test/runs.ts'
import { ENEMY, Enemy, Hero, survivors } from './survivors.ts'

const labelsOf = (world) => world.get(world.one(Menu), Menu).labels
const placeOf = (world, e) => world.get(e, Position)
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

function press(world, ...actions) {
  for (const action of actions) world.step({ pressed: action ? [action] : [] })
  return world
}

/** It takes the first upgrade that it is offered. */
function play(world, seconds, inputAt = () => ({})) {
  for (let tick = 0; tick < 60 * seconds; tick++)
    world.step(world.state.phase === 'levelUp' ? { pressed: ['menuChoose'] } : inputAt(tick))
}

const night = (seed = 1) => press(new World(survivors, { seed }), '', 'menuChoose')
const circling = (tick) => ({ axes: { across: Math.cos(tick / 90), down: Math.sin(tick / 90) } })

test.runIf(IS_SOAK)(
  '2,000 enemies find their way round the walls and pack about the hero without overlapping',
  {
    timeout: 120_000,
  },
  () => {
    const world = press(new World(survivors, { seed: 2 }), '', 'menuDown', 'menuChoose')
    const [hero, ground] = [world.one(Hero), world.one(TileLayer)]
    expect([world.get(ground, TileLayer), world.query(Enemy, Sprite).length]).toMatchObject([
      { columns: 200, rows: 200 },
      2000,
    ])
    world.set(hero, Hero, { health: 1e6 })
    for (const enemy of world.query(Enemy)) world.set(enemy, Enemy, { health: 1e6 })
    play(world, 20)
    const places = world.query(Enemy).map((enemy) => placeOf(world, enemy))
    const gaps = places.map((a, at) => Math.min(...places.slice(0, at).map((b) => apart(a, b))) - 2 * ENEMY.radius)
    expect(Math.max(...places.map((place) => apart(place, placeOf(world, hero))))).toBeLessThan(400)
    expect(Math.min(...gaps)).toBeGreaterThan(-1)
    expect(places.filter((place) => tileAt(world, ground, place).solid)).toEqual([])
  },
)

test('shots aim themselves, blades orbit, and a wound shows a number that rises and goes', () => {
  const world = night()
  const hero = world.one(Hero)
  while (world.query(Text).length === 0) world.step()
  const [number] = world.query(Text)
  const { y } = placeOf(world, number)
  expect(apart(placeOf(world, number), placeOf(world, hero))).toBeGreaterThan(100)
  play(world, 0.3, circling)
  expect(placeOf(world, number).y).toBeLessThan(y - 10)

  const sprites = draw(world, 0.4).filter(({ sheet }) => sheet)
  const shownHero = sprites.find(({ tag }) => tag === 'hero')
  expect(sprites.filter(({ frame }) => frame === 7).map((blade) => apart(blade, shownHero).toFixed(6))).toEqual([
    '38.000000',
    '38.000000',
  ])
  play(world, 0.3)
  expect(world.alive(number)).toBe(false)
})

test('gems bring a choice of three upgrades, and the game waits for it', () => {
  const world = night()
  while (world.state.phase === 'playing') world.step(circling(world.tick))
  const where = () => world.query(Enemy).map((enemy) => placeOf(world, enemy))
  const before = where()
  press(world, '', '', '')
  expect([world.state.phase, new Set(labelsOf(world)).size, where()]).toEqual(['levelUp', 3, before])
  world.state.offers = ['Full health', 'One more blade']
  press(world, 'menuDown', 'menuChoose')
  expect([world.state.phase, world.state.level, world.query(Attached, Sprite).length]).toEqual(['playing', 2, 3])
})

test('a pause stops the night, and can go back to the title', () => {
  const world = press(night(), 'menuBack')
  play(world, 3)
  expect([labelsOf(world), world.state.seconds]).toEqual([['Resume', 'Back to the title'], 0])
  expect(press(world, 'menuBack').state.phase).toBe('playing')
  press(world, 'menuBack', '', 'menuDown', 'menuChoose')
  expect([world.state.phase, world.query(Enemy)]).toEqual(['title', []])
})

test.each([
  ['Overrun', { health: 1, damage: 1, reload: 99 }, 1],
  ...(IS_SOAK ? [['Dawn breaks', { health: 1e6, damage: 99, blades: 8 }, 1]] : []),
])('it can end with %s', { timeout: 120_000 }, (title, stats, seed) => {
  const world = night(seed)
  world.set(world.one(Hero), Hero, stats)
  while (world.state.phase !== 'over') {
    world.set(world.one(Hero), Hero, { health: Math.min(stats.health, world.get(world.one(Hero), Hero).health * 1e3) })
    play(world, 0.1)
  }
  play(world, 1)
  expect(world.get(world.one(Menu), Menu).title).toBe(title)
})

test('a night replays, and goes on alike from a save', { timeout: 60_000 }, async () => {
  const [world, other] = [new World(survivors, { seed: 5 }), new World(survivors)]
  const timeline = new Timeline(world)
  play(press(world, '', 'menuChoose'), 20, circling)
  await loadGame(other, await saveGame(world))
  for (const each of [world, other]) play(each, 10, circling)
  expect(world.state.kills).toBeGreaterThan(10)
  expect([other.hash(), (await replay(survivors, await saveRecording(timeline))).hash()]).toEqual([
    world.hash(),
    world.hash(),
  ])
})
