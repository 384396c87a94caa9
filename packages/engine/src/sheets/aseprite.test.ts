import { expect, test } from 'vitest'
import { readExport as read } from './aseprite.ts'
import { framePicker, sourceOf } from './frames.ts'

function readExport(url, json) {
  const { frames, animations } = read(json)
  const pick = framePicker(url, frames.length, animations)
  return { frameFor: ({ tag, seconds, frame }) => frames[pick(tag, seconds, frame)] }
}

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
  expect(frame).toEqual({ x: 10, y: 0, width: 10, height: 8, left: -13, top: 4, untrimmed: { width: 32, height: 32 } })
})

const inArray = (names, ...tags) =>
  exported(
    names.split(',').map((filename, at) => ({ ...cel(at), filename })),
    ...tags.map(([name, from, to]) => ({ name, from, to })),
  )

/** An export whose frames have these names, at these places on the sheet. */
const named = (names, ...tags) =>
  exported(
    Object.fromEntries(names.split(',').map((name, at) => [name.includes('.') ? name : `${name}.aseprite`, cel(at)])),
    ...tags.map(([name, from, to]) => ({ name, from, to })),
  )

test.each([
  ['Ignore Empty', named('a 0,a 1,a 3,a 4,a 5', ['rest', 0, 1], ['go', 3, 4]), '23'],
  ['Ignore Empty inside the tag', named('a 0,a 1,a 3,a 4', ['go', 1, 3]), '12'],
  ['Ignore Empty at the start', named('a 1,a 2,a 3', ['rest', 0, 1], ['go', 2, 3]), '12'],
  ['one tag exported', named('a #go 0,a #go 1', ['rest', 0, 1], ['go', 2, 3]), '01'],
  [
    'Split Tags',
    named('a #rest,a #go 0,a #go 1,a #go on 0,a #go on 1', ['rest', 1, 1], ['go', 4, 5], ['go on', 4, 5]),
    '12',
  ],
  ['names that count from 1', named('a_001.png,a_002.png,a_003.png,a_004.png', ['go', 1, 2]), '12'],
  ['names that count within each tag', named('rest_0.png,go_0.png,go_1.png', ['rest', 0, 0], ['go', 2, 3]), '12'],
  ['nested tags, named by the inner', named('go_0.png,in_0.png,in_1.png', ['go', 0, 2], ['in', 1, 2]), '012'],
  ['tags that name their sprite', named('a 0,a 1,bat 0,bat 1', ['a:go', 0, 1], ['bat:go', 0, 1]), '23', 'bat:go'],
  ['keys sorted as text', named('a 0,a 1,a 10,a 2,a 3,a 4,a 5,a 6,a 7,a 8,a 9', ['go', 1, 3]), '134'],
  ['nested tags, with # and the inner', named('a #go 0,a #in 1,a #go 2', ['go', 0, 2], ['in', 1, 1]), '012'],
  [
    'tags that end in a number',
    named('go10.png,go11.png,go20.png,go21.png', ['go1', 0, 1], ['go2', 2, 3]),
    '23',
    'go2',
  ],
  [
    'a tag of one frame that ends in a number',
    named('a #go 0,a #go 1,a #go 2', ['go', 3, 4], ['go 2', 7, 7]),
    '2',
    'go 2',
  ],
  ['numbers that start again at each tag', inArray('a 0,a 1,a 0,a 1', ['rest', 0, 1], ['go', 2, 3]), '23'],
  [
    'a title that runs into the number',
    named(`${Array.from({ length: 11 }, (_, at) => `a2${at}`)}`, ['go', 9, 10]),
    '910',
  ],
  ['names with no frame number', inArray('a2,a2,a2', ['go', 0, 1]), '01'],
  ['Ignore Empty, and names of its own', named('a 2.png,a 3.png,a 4.png,a 5.png,a 6.png,a 7.png', ['go', 2, 3]), '01'],
  ['the number first', inArray('0 rest,1 rest,3 go,4 go,5 ', ['rest', 0, 1], ['go', 3, 4]), '23'],
  [
    "a tag that has another sprite's name in it",
    named('a 0,a 1,bat 0,bat 1', ['a:bat bite', 0, 1]),
    '01',
    'a:bat bite',
  ],
  ['a title that ends in a number', named('a2 0,a2 1,a2 3', ['go', 1, 3]), '12'],
])("a tag plays its source's frames with %s", (_, json, lap, tag = 'go') => {
  expect(played(json, tag).slice(0, 12)).toBe(lap.repeat(12).slice(0, 12))
})

test.each([
  ['Split Layers', named('a (body) 0,a (body) 1,a (hat) 0,a (hat) 1', ['go', 0, 1])],
  ['Split Layers', named('a (body) #go 0,a (body) #go 1,a (hat) #go 0,a (hat) #go 1', ['go', 0, 1])],
  ['Split Layers', inArray('a 0,a 1,a 0,a 1', ['go', 0, 1])],
  ['Split Layers', named('a (body) 0,a (body) 1,a (go) 0,a (go) 1', ['rest', 0, 0], ['go', 1, 1])],
  ['layers', inArray('0_body,1_body,0_hat,1_hat', ['go', 0, 1])],
  ['several sprites', named('a 0,a 1,fly 0,fly 1', ['go', 0, 1], ['fly', 0, 1])],
  ['several sprites', named('a 0,a 1,bat 0,bat 1', ['go', 0, 1], ['fly', 0, 1])],
  ['Ignore Empty', named('a 0,a 1', ['rest', 0, 1], ['go', 2, 3])],
  ['{frame1}', named('a 1,a 2,a 3,a 4', ['go', 1, 2])],
])('an export that is ambiguous is refused, naming %s', (option, json) => {
  expect(() => readExport('hero.json', json)).toThrow(option)
})

test('a tag that was not exported is not there, and without tags any sheet has its frames', () => {
  expect(() => played(named('a #go 0,a #go 1', ['rest', 0, 1], ['go', 2, 3]), 'rest')).toThrow('Its tags: "go"')
  expect(readExport('a.json', named('a (body) 0,a (hat) 0')).frameFor({ tag: '', frame: 1 }).x).toBe(10)
})

test('Inner Padding is no part of a frame', () => {
  const padded = {
    frame: { x: 20, y: 0, w: 14, h: 10 },
    spriteSourceSize: { x: 3, y: 1, w: 10, h: 6 },
    sourceSize: { w: 16, h: 16 },
  }
  const frame = readExport('hero.json', exported([padded])).frameFor({ tag: '', frame: 0 })
  expect(frame).toEqual({ x: 22, y: 2, width: 10, height: 6, left: -5, top: -7, untrimmed: { width: 16, height: 16 } })
})

test('a rotated frame lies across its sheet', () => {
  expect(sourceOf(read(exported([{ ...cel(1), rotated: true }])).frames[0])).toEqual({
    x: 10,
    y: 0,
    width: 8,
    height: 10,
  })
})

test.each([
  [null, 'Expected Object but received null'],
  [{ meta: {} }, 'It lacks frames'],
  [exported([]), 'It has no frames'],
  [exported([{ frame: { x: 0, y: 0, w: '8', h: 8 } }]), 'At frames.0.frame.w: Invalid type'],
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
