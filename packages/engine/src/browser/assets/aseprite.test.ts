import { expect, test } from 'vitest'
import { readExport } from './aseprite.ts'

const cel = (at, duration = 100) => ({ frame: { x: 10 * at, y: 0, w: 10, h: 8 }, duration })
const exported = (frames, ...frameTags) => ({ frames, meta: { image: 'hero.png', frameTags } })
const FIVE = [0, 1, 2, 3, 4].map((at) => cel(at))

/** The frame at each tenth of a second, as digits. */
function played(json, tag = 'go') {
  const { frameFor } = readExport('hero.json', json)
  return Array.from({ length: 12 }, (_, tenths) => frameFor({ tag, seconds: tenths / 10, frame: 0 }).x / 10).join('')
}

test.each([
  [{ direction: 'forward' }, '123123123123'],
  [{ direction: 'reverse' }, '321321321321'],
  [{ direction: 'pingpong' }, '123212321232'],
  [{ direction: 'pingpong_reverse' }, '321232123212'],
  [{ direction: 'forward', repeat: '2' }, '123123333333'],
  [{ direction: 'pingpong', repeat: '1' }, '123333333333'],
  [{ direction: 'pingpong', repeat: '2' }, '123211111111'],
  [{ direction: 'pingpong', to: 1, repeat: '3' }, '111111111111'],
  [{ direction: 'pingpong', to: 2 }, '121212121212'],
])('a tag with %j plays %s', (fields, expected) => {
  expect(played(exported(FIVE, { name: 'go', from: 1, to: 3, ...fields }))).toBe(expected)
})

test('frames keep their durations, and the hash form keeps its order', () => {
  const frames = { 'hero 9.ase': cel(0, 300), 'hero 10.ase': cel(1), 'hero 11.ase': cel(2, 200) }
  expect(played(exported(frames, { name: 'go', from: 0, to: 2 }))).toBe('000122000122')
})

test('frames named by padded numbers keep their order', () => {
  const frames = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`${at}`.padStart(2, '0'), cel(at)]))
  expect(played(exported(frames, { name: 'go', from: 0, to: 3 }))).toBe('012301230123')
})

test('a trimmed frame keeps its place in the whole picture', () => {
  const trimmed = { ...cel(1), spriteSourceSize: { x: 3, y: 20, w: 10, h: 8 }, sourceSize: { w: 32, h: 32 } }
  const frame = readExport('hero.json', exported([trimmed])).frameFor({ tag: '', seconds: 0, frame: 0 })
  expect(frame).toEqual({ x: 10, y: 0, width: 10, height: 8, left: -13, top: 4 })
})

test.each([
  [null, 'Expected Object but received null'],
  [{ meta: {} }, 'It lacks frames'],
  [exported([]), 'It has no frames'],
  [exported([{ frame: { x: 0, y: 0, w: '8', h: 8 } }]), 'At frames.0.frame.w: Invalid type'],
  [exported([{ ...cel(0), rotated: true }]), 'Rotated frames cannot be drawn'],
  [exported([cel(0, 0)]), 'At frames.0.duration'],
  [exported(FIVE, { name: 'go', from: 3, to: 5 }), 'Its tag "go" runs from frame 3 to 5, but it has 0 to 4'],
  [exported(FIVE, { name: 'go', from: 0, to: 1, direction: 'sideways' }), 'At meta.frameTags.0.direction'],
])('names what is wrong with an export: %#', (json, message) => {
  expect(() => readExport('hero.json', json)).toThrow(message)
})

test('names a tag or a frame that is not there', () => {
  const { frameFor } = readExport('hero.json', exported(FIVE, { name: 'go', from: 0, to: 1 }))
  expect(() => frameFor({ tag: 'Go' })).toThrow('hero.json has no tag "Go". Its tags: "go".')
  expect(() => frameFor({ tag: '', frame: 5 })).toThrow('hero.json has no frame 5. It has 0 to 4.')
})
