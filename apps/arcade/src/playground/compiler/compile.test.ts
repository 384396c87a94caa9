import { World } from '@carom/engine'
import { afterEach, expect, test, vi } from 'vitest'
import { EXHIBITS } from '../../view/exhibits.ts'
import { PAGES } from '../../view/pages.ts'
import { loopGuard } from '../frame/loop-guard.ts'
import { faultOf, load } from '../frame/modules.ts'
import { sourcesOf } from '../originals.ts'
import { compile } from './compile.ts'

const ENGINE = []
for (const module of ['@carom/engine', '@carom/engine/browser', '@carom/engine/maps'])
  ENGINE.push(...Object.keys(await import(/* @vite-ignore */ module)).map((name) => ({ module, name })))

ENGINE.push({ module: '@carom/engine', name: 'System', isType: true })

const GAME = '\nexport const game = 1'
const run = async (files, checkLoop = () => {}) =>
  (await load({ id: 7, modules: compile(files, ENGINE) }, checkLoop)).page

afterEach(() => vi.restoreAllMocks())

test.each(EXHIBITS)('$name plays in the playground as it does in the page', async ({ name }) => {
  const [page, original] = [await run(sourcesOf(name)), PAGES[name]]
  expect(Object.keys(page)).toEqual(expect.arrayContaining(Object.keys(original)))
  if (!original.game) return
  const [edited, expected] = [page, original].map(({ game }) => {
    const world = new World(game)
    for (let tick = 0; tick < 60; tick++) world.step({ pressed: tick === 5 ? Object.keys(game.actions ?? {}) : [] })
    return world.hash()
  })
  expect(edited).toBe(expected)
})

test('modules may await, import each other in a ring, and be saved on Windows', async () => {
  const page = await run({
    'game.ts':
      "\uFEFFimport { b } from './b.ts'\r\nexport const a = 2\r\nexport const game = await Promise.resolve(b())",
    'b.ts': "import { a } from './game.ts'\nexport const [{ b }] = [{ b: (): number => a + 1 }]",
  })
  expect(page.game).toBe(3)
})

test.each([
  ['\nconst a = ;', 2, 'Unexpected token'],
  ['let a\n\nlet a', 3, 'already been declared'],
  ["import {\n  play,\n} from '@carom/engine'\nplay()", 2, 'Import play from @carom/engine/browser'],
  ["import { b } from './game.ts'\nb()", 1, './game.ts has no export named b'],
  ["import { System } from '@carom/engine'", 1, 'Import type System'],
  ["\nimport 'phaser'", 2, 'Cannot import "phaser"'],
  ['\nif (import.meta.hot) {}', 2, 'no import.meta'],
])('finds the line of %j', (code, line, message) => {
  const fault = { file: 'game.ts', line, message: expect.stringContaining(message) }
  expect(() => compile({ 'game.ts': code + GAME }, ENGINE)).toThrow(expect.objectContaining({ fault }))
})

test('says how to export the game, and refuses too much code', () => {
  expect(() => compile({ 'game.ts': 'const game = 1' }, ENGINE)).toThrow('export const game')
  expect(() => compile({ 'game.ts': ' '.repeat(200_001) }, ENGINE)).toThrow('over the limit')
})

test('a guarded loop means what it did', async () => {
  const code = `export let game = ''
    outer: for (const a of 'ab') for (let b = 0; ; b++) if (b > 1) continue outer; else game += a + b
    do game += '!'
    while (game.length < 10)
    for (const key in { c: 1 }) game += key // a comment
    while (false);`
  expect((await run({ 'game.ts': code })).game).toBe('a0a1b0b1!!c')
})

test.each([
  'while (true);',
  'for (;;) {}',
  'do {} while (true)',
  'const list = [1]; for (const item of list) list.push(item)',
  'while (true) {\n for (let i = 0; i < 5; i++); }',
  'while (true) await 0',
  'while (true) try { while (true); } catch {}',
])('stops %s', async (loop) => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10))
  const stopped = await run(
    { 'game.ts': `\n${loop}${GAME}` },
    loopGuard(() => 0),
  ).catch(faultOf)
  expect(stopped).toEqual({ id: 7, file: 'game.ts', line: 2, message: expect.stringContaining('was stopped') })
})

test('lets a long task go on while the ticks do', async () => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10))
  const code = 'export let game = 0\nwhile (game < 10_000) game++'
  expect(
    (
      await run(
        { 'game.ts': code },
        loopGuard(() => Math.floor(now / 1000)),
      )
    ).game,
  ).toBe(10_000)
})

test("a class's fields are set as a project sets them", async () => {
  const code = 'class A { y = this.x * 2; constructor(public x: number) {} }\nexport const game = new A(2)?.y'
  expect((await run({ 'game.ts': code })).game).toBe(4)
})
