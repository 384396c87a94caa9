import { expect, test } from 'vitest'
import builtIn from './built-in.txt?raw'
import { readLevels, unknownBonuses, writeLevels } from './level-set.ts'

const CLEAN = readLevels(builtIn)
const ROW = /^[^:\n]{14}$/gm

test('the Classic set has twelve levels, and no bonus that the game lacks', () => {
  expect([CLEAN.length, CLEAN[0].name, CLEAN[0].bricks.length, unknownBonuses(CLEAN)]).toEqual([
    12,
    'First Steps',
    252,
    [],
  ])
})

test.each([
  ['CRLF', builtIn.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${builtIn}`],
  ['no version line', `\ufeff${builtIn.slice(builtIn.indexOf('Level:'))}`],
  ['long rows', builtIn.replace(ROW, '$&Q.')],
  ['no blank lines, or many', builtIn.replaceAll('\n\n', '\n').replace('Bonus:', '\n \nBonus:').concat('\n\n')],
  ['trailing spaces', builtIn.replaceAll('\n', ' \t\n')],
  ['spaces for dots, and no last line end', builtIn.replace(ROW, (row) => row.replace(/^\./, ' ')).trimEnd()],
])('a set with %s reads like a clean one', (_, text) => {
  expect(readLevels(text)).toEqual(CLEAN)
})

test('two sets that were pasted together read as one', () => {
  expect(readLevels(builtIn + builtIn)).toEqual([...CLEAN, ...CLEAN])
})

const withLine = (number, ...lines) =>
  builtIn
    .split('\n')
    .toSpliced(number - 1, 1, ...lines)
    .join('\n')

test.each([
  ['', 'Line 1: the file ends where "Level:" should be.'],
  ['<html>', 'Line 1: expected "Level:", but found "<html>".'],
  [withLine(9, '..dd'), 'Line 9: a row needs 14 characters, but this has 4.'],
  [withLine(9, '..dQ..........'), 'Line 9: "Q" in column 4 is not a kind of brick.'],
  [withLine(9), 'Line 24: "Bricks:" needs 18 rows, but has 17.'],
  [withLine(9, 'd'.repeat(14), 'd'.repeat(14)), 'Line 25: expected "Bonus:", but found ".............."'],
  [builtIn.split('\n').slice(0, 30).join('\n'), 'Line 30: the file ends where row 6 of 18 should be.'],
])('a broken set gives the line and the cause: %#', (text, message) => {
  expect(() => readLevels(text)).toThrow(message)
})

test('lists each unknown bonus once, and only if a brick holds it', () => {
  const level = { bricks: 'dddddd.', bonuses: 'Zg}ZQ+X' }
  expect(unknownBonuses([level, level])).toEqual(['Q', 'Z'])
})

test("every one of LBreakout2's bonuses is known", () => {
  const bonuses = '012345g-+lsmbwfp?><jdc~!&*}{W'
  expect(unknownBonuses([{ bricks: 'd'.repeat(bonuses.length), bonuses }])).toEqual([])
})

test('what is written reads back the same, whatever the names look like', () => {
  const levels = [...CLEAN, { ...CLEAN[0], name: 'Bricks:', author: 'Level:' }]
  expect(readLevels(writeLevels(levels))).toEqual(levels)
  expect(readLevels(writeLevels([{ ...CLEAN[0], name: ' ', author: '' }]))).toMatchObject([
    { name: 'Untitled', author: 'Anonymous' },
  ])
})
