import { randomBytes } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { EXHIBITS } from '../view/exhibits.ts'
import { LONGEST_LINK, linkOf, readLink } from './link.ts'
import { sourcesOf } from './originals.ts'

const packed = (data) => `v=1&code=${deflateSync(JSON.stringify(data)).toString('base64url')}`

test.each(EXHIBITS)('$name fits in a link twice over, and comes back whole', async ({ name }) => {
  const link = await linkOf(sourcesOf(name))
  expect(link.length).toBeLessThan(LONGEST_LINK / 2)
  expect((await readLink(link)).files).toEqual(sourcesOf(name))
})

test('a link of version 1 opens', async () => {
  expect((await readLink('v=1&code=eJyrVkpPzE3VKylWslLS11eIyj-8WuHD_L51SjpKBYnpUAmlWgAUdg2q')).files).toEqual({
    'game.ts': '// Zoë 🎮',
    'page.ts': '',
  })
})

test('links to different code keep their edits apart', async () => {
  const ids = await Promise.all(['a', 'b'].map(async (text) => (await readLink(packed({ 'game.ts': text }))).id))
  expect(ids[0]).not.toBe(ids[1])
})

test.each([
  ['newer version', 'v=2&code=abc'],
  ['holds no code', 'v=1'],
  ['cut off or damaged', packed({ 'game.ts': 'abc' }).slice(0, -3)],
  ['a link may have 40000', `v=1&code=${'a'.repeat(LONGEST_LINK)}`],
  ['over the limit of 200000', packed({ 'game.ts': ' '.repeat(20_000_000) })],
  ['files of a game', packed(null)],
  ['files of a game', packed({ 'other.ts': '' })],
  ['files of a game', packed({ 'game.ts': 5 })],
  ['files of a game', packed({ 'game.ts': '', '../vite.config.ts': '' })],
  ['files of a game', packed({ 'game.ts': '', 'main.ts': '' })],
])('refuses a link: %s', (cause, link) => expect(readLink(link)).rejects.toThrow(cause))

test('makes no link that it would refuse', () =>
  expect(linkOf({ 'game.ts': randomBytes(40_000).toString('hex') })).rejects.toThrow('a link may have 40000'))
