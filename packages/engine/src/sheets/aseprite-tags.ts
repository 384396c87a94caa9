// Aseprite's tags number the frames of the sprite that was drawn, and its export may leave frames out, repeat them for
// each layer or mix several sprites. All that tells which is which is each frame's name, by default
// "{title} ({layer}) #{tag} {frame}.{extension}", with the parts that are needed.
import { addToList } from '../world/multimap.ts'
import { listed } from '../world/wording.ts'
import { framesOf, type Tag } from './animation.ts'

type NamedTag = Tag & { readonly name: string }

/** A frame's name, split at its number. */
interface Label {
  /** Its place in the sheet's list. */
  readonly index: number
  readonly series: string
  readonly number: number | undefined
  readonly isDefault: boolean
}

function labelsOf(names: readonly string[], tags: readonly NamedTag[]): Label[] {
  // The digits of "attack2" are no frame's number.
  const numberedTags = tags.flatMap(({ name }) => (/\D.*\d$/.test(name) ? name : [])).sort(byLength)
  return names.map((name, index) => {
    const stem = name.replace(/\.[a-z]+$/i, '')
    const tag = numberedTags.find((tag) => stem.includes(tag))
    const start = tag ? stem.lastIndexOf(tag) + tag.length : 0
    const last = /^(.*?)[ _.:/-]?(\d+)$/.exec(stem.slice(start))
    const first = /^(\d+)[ _.:/-](.*)$/.exec(stem)
    const [series, digits] = last ? [stem.slice(0, start) + last[1], last[2]] : first ? [first[2], first[1]] : [stem]
    return { index, series, number: digits ? Number(digits) : undefined, isDefault: /\.ase(prite)?$/i.test(name) }
  })
}

/** The order in which to list frames whose names a tool may have sorted as text, with "10" before "2". */
export function sourceOrder(names: readonly string[], tags: readonly NamedTag[]): number[] {
  const series = seriesIn(labelsOf(names, tags))
  const places = names.map((_, index) => index)
  // Each series takes the places that it had, so a sheet that is in order stays as it is.
  for (const labels of series.values()) {
    const sorted = areDistinct(labels) ? labels.toSorted(byNumber) : labels
    for (const [at, { index }] of labels.entries()) places[index] = sorted[at].index
  }
  return places
}

/** Each tag's frames, as places in the list of names. A tag of which nothing was exported has none. */
export function framesOfTags(names: readonly string[], tags: readonly NamedTag[]): number[][] {
  if (tags.length === 0) return []
  const labels = labelsOf(names, tags)
  const series = seriesIn(labels)
  const byPlace = (): number[][] => tags.map((tag) => framesOf(tag.name, tag, names.length))
  if (labels.every(({ number, isDefault }) => number === undefined && !isDefault)) return byPlace()

  // A title that ends in a digit runs into the frame's number, but a sheet that is whole still counts up from 0.
  const title = names[0].replace(/0(\.[a-z]+)?$/i, '')
  const isWhole = names.every((name, index) => name === names[0].replace(`${title}0`, () => `${title}${index}`))
  if ((isWhole || new Set(names).size === 1) && tags.every(({ to }) => to < names.length)) return byPlace()

  const isOneSprite = areDistinct(labels) && (series.size === 1 || labels.every(({ number }) => number !== undefined))
  const isSplitByTag = [...series.keys()].some((title) => tags.some(({ name }) => title.endsWith(`#${name}`)))
  if (isOneSprite && !isSplitByTag) return byFrameNumber(labels, tags)

  const named = seriesOfTags(series, tags)
  const areInPlace = (tag: NamedTag, at: number): boolean =>
    tag.to < names.length &&
    named[at].every(([, own]) => own.every(({ index }) => index >= tag.from && index <= tag.to))
  if (named.some((own) => own.length > 0)) {
    if (tags.every(areInPlace)) return byPlace()
    // A default name has a tag only after "#", so here a sprite's title merely happens to have one in it.
    if (labels[0].isDefault && !isSplitByTag && named.some((own) => own.length === 0)) refuseMixture([...series.keys()])
    return named.map((own) =>
      own.length > 1 ? refuseMixture(own.map(([name]) => name)) : indicesOf(own[0]?.[1] ?? []),
    )
  }
  if (series.size === 1) {
    // The numbers start again. That is {tagframe} if a tag reaches the last stretch, and otherwise a layer or a sprite.
    const lastStart = labels.findLastIndex(({ number }) => number === labels[0].number)
    if (tags.some(({ to }) => to >= lastStart)) return byPlace()
    throw new Error(
      'Its frames repeat, as with Split Layers or several sprites, so a tag could mean any of them. Export just one.',
    )
  }
  if (series.size === labels.length && !labels.some(({ isDefault }) => isDefault)) return byPlace()
  return tags.map((tag) => {
    // As "--tagname-format {title}:{tag}" writes them.
    const [own] = [...series.keys()]
      .filter((title) => title !== '' && wordsOf(tag.name).startsWith(wordsOf(title)))
      .sort(byLength)
    return own ? byFrameNumber(series.get(own) ?? [], [tag])[0] : refuseMixture([...series.keys()])
  })
}

/** For one sprite's frames, numbered as in the source. Ignore Empty leaves gaps, which the tags skip. */
function byFrameNumber(labels: readonly Label[], tags: readonly NamedTag[]): number[][] {
  const sorted = labels.toSorted(byNumber)
  const numbers = sorted.map(({ number = 0 }) => number)
  const [first, last] = [numbers[0], numbers[numbers.length - 1]]
  const hasGaps = last - first >= numbers.length
  const from = tags.reduce((least, tag) => Math.min(least, tag.from), Number.POSITIVE_INFINITY)
  const to = tags.reduce((most, tag) => Math.max(most, tag.to), 0)
  if (first === 0 && !hasGaps && to > last) {
    throw new Error(
      `Its tags run to frame ${to}, but it has 0 to ${last}, and its names do not say which frames were left out. ` +
        'Export all frames with Ignore Empty off, or put {tag} in the item filename.',
    )
  }

  // Names that start above 0 either count from there, as {frame1} does, or have lost their first frames.
  const mayCountFromFirst = first > 0 && to <= last - first
  const { isDefault } = sorted[0]
  const looksCounted = first === 1 ? !isDefault || (from === 0 && to === last - 1) : !isDefault && from === 0
  const countsFromFirst = mayCountFromFirst && (to < first || looksCounted)
  if (mayCountFromFirst && !countsFromFirst && first === 1 && !hasGaps) {
    throw new Error(
      'Its frames are numbered from 1, so either Ignore Empty dropped the first or the item filename has {frame1}. ' +
        'Export with Ignore Empty off, and with {frame} in the item filename.',
    )
  }
  const base = countsFromFirst ? first : 0
  return tags.map((tag) =>
    indicesOf(sorted.filter(({ number = 0 }) => number - base >= tag.from && number - base <= tag.to)),
  )
}

function refuseMixture(series: readonly string[]): never {
  const areLayers = new Set(series.map((name) => name.replace(/ \(.*\)/, ''))).size < series.length
  const shown = listed(series.slice(0, 4))
  throw new Error(
    areLayers
      ? `It has each frame once for each layer (${shown}), so a tag could mean any of them. Export with Split Layers off.`
      : `It holds several sprites or layers (${shown}), and its tags do not say which they belong to. ` +
          'Export each sprite as a sheet of its own with its layers merged, or with the item tag name {title}:{tag}.',
  )
}

/** For each tag, the series that name it. Of "walk" and "walk left", "hero walk left" belongs to the longer. */
function seriesOfTags(series: Map<string, Label[]>, tags: readonly NamedTag[]): [string, Label[]][][] {
  const names = tags.map(({ name }) => name).sort(byLength)
  const phrases = names.map(wordsOf)
  const tagNamedIn = (title: string): string | undefined => {
    if (title.includes(' #')) return names.find((name) => title.endsWith(`#${name}`))
    const words = wordsOf(title.replace(/ \(.*\)/, ''))
    return names.find((name, at) => name !== '' && words.includes(phrases[at]))
  }
  const byTag = new Map<string | undefined, [string, Label[]][]>(names.map((name) => [name, []]))
  for (const entry of series) byTag.get(tagNamedIn(entry[0]))?.push(entry)
  return tags.map(({ name }) => byTag.get(name) ?? [])
}

/** With a space on each side of each word, so that a search finds only whole ones. */
function wordsOf(phrase: string): string {
  return ` ${phrase.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `
}

function seriesIn(labels: readonly Label[]): Map<string, Label[]> {
  const series = new Map<string, Label[]>()
  for (const label of labels) addToList(series, label.series, label)
  return series
}

const areDistinct = (labels: readonly Label[]): boolean =>
  new Set(labels.map(({ number }) => number)).size === labels.length
const indicesOf = (labels: readonly Label[]): number[] => labels.toSorted(byNumber).map(({ index }) => index)
const byNumber = (a: Label, b: Label): number => (a.number ?? 0) - (b.number ?? 0)
const byLength = (a: string, b: string): number => b.length - a.length
