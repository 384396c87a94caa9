import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BLANK, painted, tidied } from './draft.ts'
import { writeLevels } from './level-set.ts'
import { LONGEST_LINK, linkOf, readLink } from './link.ts'
import { BRICK_MARKS, POWER_MARKS } from './marks.ts'

const LEVEL = { ...painted(BLANK, [0, 15], { layer: 'bricks', mark: 'd' }), name: '<b>Café</b> & #1', author: '雪' }
const linkTo = (text, version = 1) => `v=${version}&level=${deflateSync(text).toString('base64url')}`

test('any level that the editor can make fits in a link, and comes back the same', async () => {
  const gridOf = (marks) =>
    fc.array(fc.constantFrom(...marks.keys()), { minLength: 252, maxLength: 252 }).map((all) => all.join(''))
  const name = fc.string({
    unit: fc.integer({ min: 0x4e00, max: 0x9fff }).map((code) => String.fromCharCode(code)),
    minLength: 31,
    maxLength: 40,
  })
  const levels = fc
    .record({ name, author: name, bricks: gridOf(BRICK_MARKS), bonuses: gridOf(POWER_MARKS) })
    .map(tidied)
  await fc.assert(
    fc.asyncProperty(levels, async (level) => {
      expect(await readLink(await linkOf(level))).toEqual(level)
    }),
    { seed: 1 },
  )
})

test('a link of version 1 opens, and so it does at the end of a sentence', async () => {
  const link =
    'v=1&level=eJwLSy0qzszPs1Iw1DMw4PJJLUvNseJ6OXsVl02SnXNi2uGVNvpJdgpqCsqGXE5FmcnZxVZcKXrIgEsvBZWrN7K4Tvl5pcVWg8U1g4QLAGVZbvA'
  for (const end of ['', ').', '&utm_source=chat']) expect(await readLink(link + end)).toEqual(LEVEL)
})

const text = writeLevels([LEVEL])

test.each([
  ['v=1', 'It holds no level.'],
  [linkTo(text).slice(4), 'It holds no level.'],
  [linkTo(text, 2), 'made by a newer version'],
  [linkTo(text).slice(0, -5), 'cut off or damaged'],
  [linkTo(text).replace(/(.{40})./, '$1_'), 'cut off or damaged'],
  [`v=1&level=${'A'.repeat(LONGEST_LINK)}`, 'the limit is 2000 characters'],
  [linkTo('\n'.repeat(1e6)), 'the file ends where "Level:" should be'],
  [linkTo(text + text), 'more than one level'],
  [linkTo(text.replace('d...', 'B...')), '"B" in column 1 is not a kind of brick'],
  [linkTo(text.replace('Bonus:\n.', 'Bonus:\nQ')), '"Q" is not a kind of bonus'],
  [linkTo(text.replace('雪', 'a'.repeat(32))), 'over 31 characters'],
  [linkTo(writeLevels([BLANK])), 'no brick to break'],
])('a bad link says what is wrong: %#', async (link, message) => {
  await expect(readLink(link)).rejects.toThrow(message)
})
