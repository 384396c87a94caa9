import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { draw, during, loadGame, Menu, menu, menuActions, saveGame } from '../index.ts'

const item = (label, disabled) => ({ label, disabled, choose: (world) => world.state.chosen.push(label) })
const LETTERS = [item('A', true), item('B'), item('C')]

function open(items = LETTERS, options = {}) {
  const back = (world) => Object.assign(world.state, { phase: 'playing' })
  const { world } = scene([during('menu', menu('Pick', { items, back, ...options }))], {
    state: { phase: 'menu', chosen: [] },
    actions: menuActions,
  })
  world.step({ pressed: ['menuChoose'] })
  const placeOf = (label) => {
    const { x, y } = draw(world).find(({ text }) => text === label)
    return { x, y }
  }
  return {
    world,
    placeOf,
    press: (...actions) => actions.map((action) => world.step({ pressed: [action], held: [action] })),
    selected: () => world.get(world.one(Menu), Menu).selected,
    texts: () => draw(world).flatMap(({ text }) => text ?? []),
    touch: (pointer) => world.step({ pointer, pressed: ['menuPoint'], held: ['menuPoint'] }),
    lift: (pointer) => world.step({ pointer }),
  }
}

test('keys go round the items from the first that is enabled, and a disabled one cannot be chosen', () => {
  const m = open()
  expect([m.texts(), m.selected()]).toEqual([['Pick', 'A', 'B', 'C'], 1])
  m.press('menuChoose', 'menuUp', 'menuChoose', 'menuUp', 'menuChoose', 'menuDown', 'menuDown', 'menuChoose')
  expect(m.world.state.chosen).toEqual(['B', 'C', 'B'])
})

test('the pointer selects by moving, and chooses by going down and up on one item', () => {
  const m = open()
  const [b, c] = ['B', 'C'].map(m.placeOf)
  m.world.step({ pointer: b, held: ['menuPoint'] })
  m.lift(c)
  expect(m.selected()).toBe(2)
  m.touch(b)
  m.lift(c)
  m.touch({ x: 5, y: c.y })
  m.lift(c)
  expect(m.world.state.chosen).toEqual([])
  m.touch(b)
  m.lift()
  m.world.step({ pointer: c, pressed: ['menuPoint'] })
  expect(m.world.state.chosen).toEqual(['B', 'C'])
})

test('a tap off the items goes back, and a held key repeats', () => {
  const m = open()
  m.press('menuDown')
  for (let tick = 0; tick < 24; tick++) m.world.step({ held: ['menuDown'] })
  expect(m.selected()).toBe(1)
  m.touch({ x: 5, y: 5 })
  m.lift()
  expect(m.world.state.phase).toBe('playing')
})

test('a camera that slides under a still pointer does not undo the keys', () => {
  const m = open()
  const { x: screenX, y: screenY } = m.placeOf('B')
  m.lift({ x: 0, y: 0, screenX, screenY })
  m.press('menuDown')
  m.lift({ x: 9, y: 9, screenX, screenY })
  expect(m.selected()).toBe(2)
})

test('it leaves nothing behind as its phase ends, and opens afresh', () => {
  const m = open()
  m.press('menuDown', 'menuBack', 'menuChoose')
  expect([m.world.query(), m.texts(), m.world.state.chosen]).toEqual([[], [], []])
  m.world.state.phase = 'menu'
  m.world.step()
  expect(m.selected()).toBe(1)
})

test('items and texts can follow the game, and with no items it closes', () => {
  const items = ({ state }) => ['A', 'B'].filter((label) => !state.chosen.includes(label)).map((label) => item(label))
  const m = open(items, { title: '', text: ({ state }) => `${state.chosen.length} taken` })
  m.press('menuDown', 'menuChoose', 'menuPoint')
  expect([m.texts(), m.selected()]).toEqual([['1 taken', 'A'], 0])
  m.press('menuChoose', 'menuChoose')
  expect([m.world.state.chosen, m.world.query()]).toEqual([['B', 'A'], []])
})

test('a long list stays on the stage, in pages that keys and taps turn', () => {
  const m = open(Array.from({ length: 100 }, (_, at) => item(`${at}`)))
  const perPage = m.texts().length - 1
  const arrows = () => draw(m.world).filter(({ kind }) => kind === 'polygon')
  expect(draw(m.world).filter(({ y }) => y < 0 || y > 600)).toEqual([])
  m.touch({ x: 400, y: arrows()[1].y })
  expect(m.texts()[1]).toBe(`${perPage}`)
  m.press('menuUp')
  expect(m.texts()[1]).toBe('0')
  m.touch({ x: 400, y: arrows()[0].y })
  m.touch(m.placeOf('99'))
  m.lift()
  expect(m.world.state.chosen).toEqual(['99'])
})

test('a long label shrinks to fit', () => {
  const [, long, short] = draw(open([item('A'.repeat(80)), item('B')]).world).filter(({ text }) => text)
  expect(long.size).toBeLessThan(short.size / 2)
})

test('the selection is saved', async () => {
  const [first, second] = [open(), open()]
  first.press('menuDown')
  await loadGame(second.world, await saveGame(first.world))
  second.press('menuChoose')
  expect(second.world.state.chosen).toEqual(['C'])
})

test('mistakes are errors', () => {
  expect(() => scene([menu('Pick', { items: LETTERS })]).run(1)).toThrow('Give the game actions: { ...menuActions }')
  const twins = [1, 2].map(() => menu('Pick', { items: LETTERS }))
  expect(() => scene(twins, { actions: menuActions }).run(1)).toThrow('Two menus are both named "Pick"')
  expect(() => menu('Pick', {})).toThrow('The items of menu "Pick" is undefined')
  expect(() => menu('Pick', { items: LETTERS, colour: 'red' })).toThrow('but got "colour"')
  expect(() => open(['Play'])).toThrow('In system "menu("Pick")" at tick 0: items[0] must have')
})
