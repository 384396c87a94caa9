import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { APPS, ROOT } from './repository.ts'
import { targetOf } from './target.ts'

test.each([
  ['not-yet-made', ROOT, join(APPS, 'not-yet-made'), false],
  ['apps/not-yet-made/', ROOT, join(APPS, 'not-yet-made'), false],
  ['../../not-yet-made', APPS, join(ROOT, '../not-yet-made'), true],
  [`${ROOT}-2/not-yet-made`, ROOT, join(`${ROOT}-2`, 'not-yet-made'), true],
])('%s goes where it should', (given, from, folder, isStandalone) => {
  expect(targetOf([given], from)).toEqual({ name: 'not-yet-made', folder, isStandalone })
})

test.each([
  [[], /Give one name/],
  [['my', 'game'], /no spaces/],
  [['--help'], /Give one name/],
  [['My Game!'], /such as "my-game"/],
  [["../it's"], /such as "it-s"/],
  [['..'], /cannot name a game/],
  [['x'.repeat(51)], /up to 50/],
  [['carom'], /repository itself/],
  [['packages/game'], /straight under apps/],
  [['breakout'], /already exists/],
])('%j is refused with the reason', (args, reason) => {
  expect(() => targetOf(args, ROOT)).toThrow(reason)
})

test('an empty folder will do, but not one with anything in it', () => {
  const parent = mkdtempSync(join(tmpdir(), 'carom-'))
  const folder = join(parent, 'game')
  mkdirSync(folder)
  expect(targetOf([folder], ROOT).folder).toBe(folder)
  writeFileSync(join(folder, '.notes'), '')
  expect(() => targetOf([folder], ROOT)).toThrow('already exists')
  rmSync(parent, { recursive: true })
})
