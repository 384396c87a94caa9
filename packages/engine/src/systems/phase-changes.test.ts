import { expect, test } from 'vitest'
import { STEP, scene } from '../../test/scene.ts'
import {
  after,
  Circle,
  defineGame,
  draw,
  drawSystem,
  during,
  event,
  loadGame,
  movement,
  onEnter,
  onLeave,
  Position,
  render,
  saveGame,
} from '../index.ts'
import { kernelOf } from '../world/kernel.ts'

const schema = { state: { phase: 'title' }, actions: { title: [], playing: [], paused: [], restart: [] } }
const obey = (world) => {
  for (const phase of ['title', 'playing', 'paused']) if (world.pressed(phase)) world.state.phase = phase
  if (world.pressed('restart')) world.restart()
}

function logged(make) {
  const log = []
  const s = scene([...make((word) => () => log.push(word)), obey], schema)
  const press = (action) => {
    s.world.step({ pressed: [action] })
    return log.splice(0).join(' ')
  }
  return { ...s, log, press }
}

test('leaving comes before entering, in the step of the change, and a list counts as one phase', () => {
  const { log, press } = logged((say) => [
    onEnter(['playing', 'paused'], say('build')),
    onEnter('title', say('hello')),
    onLeave('title', say('bye')),
    onLeave(['playing', 'paused'], say('clear')),
    during('playing', say('play')),
  ])
  expect(log.splice(0)).toEqual(['hello'])
  expect(['title', 'playing', 'paused', 'playing', 'title'].map(press)).toEqual([
    '',
    'bye build',
    'play',
    '',
    'play clear hello',
  ])
})

test('a restart enters the first phase afresh, and leaves none', () => {
  const { press } = logged((say) => [onEnter('title', say('hello')), onLeave(['title', 'playing'], say('bye'))])
  expect(['playing', 'restart', 'restart'].map(press)).toEqual(['hello', 'hello', 'hello'])
})

test('the first frame of a phase has what entering it spawned, as has its first step when the page sets it', () => {
  const find = (world) => world.one(Circle)
  const enter = onEnter('playing', (world) => world.spawn(Position, Circle))
  const systems = [during('playing', find, drawSystem('find', find)), obey, enter, render()]
  const [stepped, set] = [scene(systems, schema).world, scene(systems, schema).world]
  stepped.step({ pressed: ['playing'] })
  set.state.phase = 'playing'
  set.step()
  expect([draw(stepped).length, draw(set).length]).toEqual([1, 1])
})

test("handlers see all of the step's events, and systems see theirs", () => {
  const [Died, Mourned] = [event('Died'), event('Mourned')]
  const seen = []
  const die = (world) => world.pressed('paused') && world.emit(Died)
  const mourn = (world) => seen.push(world.events(Died).length) && world.emit(Mourned)
  const { world } = scene(
    [(world) => seen.push(-world.events(Mourned).length), onEnter('paused', mourn), obey, die],
    schema,
  )
  for (const pressed of [['paused'], [], []]) world.step({ pressed })
  expect(seen).toEqual([-0, 1, -1, -0])
})

test('a restart from the page enters at once, and one from a handler ends the change', () => {
  const { world, log, press } = logged((say) => [
    onEnter('title', say('hello')),
    onLeave('title', (world) => world.restart()),
    onEnter('playing', say('build')),
  ])
  world.restart()
  expect([log.splice(0), press('playing')]).toEqual([['hello', 'hello'], 'hello'])
})

test('a handler may change the phase, but not for ever', () => {
  const go = (phase) => (world) => Object.assign(world.state, { phase })
  expect(scene([onEnter('title', go('playing')), onEnter('playing', go('paused'))], schema).world.state.phase).toBe(
    'paused',
  )
  expect(() => scene([onEnter('title', go('playing')), onEnter('playing', go('title'))], schema)).toThrow('never stop')
})

test('after holds back steps and drawing for its seconds in each phase', () => {
  const prompt = drawSystem('prompt', (_, list) => list.circle(0, 0, 1, 'red'))
  const { world, run, log, press } = logged((say) => [during('playing', after(0.5, say('x'), prompt))])
  for (const _ of [1, 2]) {
    run(1)
    press('playing')
    run(0.5 - STEP)
    expect(draw(world)).toEqual([])
    run(3 * STEP)
    expect([log.length, draw(world).length]).toEqual([2, 1])
    press('title')
  }
})

test('a restore, a save and a reload enter nothing again, and keep the time in the phase', async () => {
  const make = () => logged((say) => [onEnter('playing', say('build')), after(1, say('late'))])
  const [first, second, plain] = [make(), make(), logged(() => [])]
  first.press('playing')
  first.run(0.5)
  await loadGame(second.world, await saveGame(first.world))
  second.run(0.5 + STEP)
  expect(second.log).toEqual(['late'])

  plain.press('playing')
  const systems = [onEnter('playing', () => plain.log.push('build'))]
  kernelOf(plain.world).useGame(defineGame({ name: 'test', size: [800, 600], ...schema, systems }))
  expect(plain.press('playing')).toBe('')
})

test('mistakes are errors', () => {
  expect(() => onEnter(() => {})).toThrow('onEnter takes a phase or a list of them first')
  expect(() => onLeave('title', render())).toThrow('cannot take render. Use during.')
  expect(() => onEnter('title', movement())).toThrow('cannot take movement')
  expect(() => after(2, onEnter('title'))).toThrow('after cannot put off onEnter("title")')
  expect(() => after('title')).toThrow('A number of seconds is "title"')
  expect(() => scene([onEnter('title')])).toThrow('needs state.phase to be a string')
  expect(() => scene([onEnter('title', (world) => world.one(Circle))], schema)).toThrow('In onEnter("title") at tick 0')
})
