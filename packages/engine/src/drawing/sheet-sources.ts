// Only what draws sprites imports this, so a game with none does not download it.
import type { Frame } from '../sheets/frames.ts'
import { listed, shown } from '../world/wording.ts'
import type { FrameSource, Media } from './media.ts'

type Sheet = FrameSource & { readonly frames: readonly Frame[] }

/** The sheets that have been asked for, by name. */
const sourcesOf = new WeakMap<Media, Map<string, FrameSource>>()

/** A sheet by name, with its frames numbered among the media's. One that is missing throws when a frame is picked. */
export function frameSourceOf(media: Media, name: string): FrameSource {
  const sources = sourcesOf.get(media) ?? new Map<string, FrameSource>()
  if (sources.size === 0) sourcesOf.set(media, sources)
  let source = sources.get(name) ?? media.standIn?.(name)
  if (source) return source
  const { assets = {}, frames, sheets = [] } = media
  const sheet = sheetNamed(name, assets)
  if (!sheet) return { reach: Number.POSITIVE_INFINITY, pick: () => refuseSheet(name, assets) }
  const first = frames.length
  for (const frame of sheet.frames) sheets[frames.push(frame) - 1] = sheet
  source = { reach: sheet.reach, pick: (tag, seconds, frame) => first + sheet.pick(tag, seconds, frame) }
  sources.set(name, source)
  return source
}

/** An asset such as a map holds sheets of its own. */
function sheetNamed(name: string, assets: Readonly<Record<string, object>>): Sheet | undefined {
  const bundles = Object.values(assets) as { sheetNamed?(name: string): Sheet | undefined }[]
  const sheet = assets[name] ?? bundles.map((bundle) => bundle.sheetNamed?.(name)).find(Boolean)
  return sheet && 'pick' in sheet ? (sheet as Sheet) : undefined
}

function refuseSheet(name: string, assets: Readonly<Record<string, object>>): never {
  if (assets[name]) throw new Error(`The asset ${shown(name)} is not a sheet. Await load({ ${name}: image(url) }).`)
  const [image, grid] = `${name}`.split('|')
  if (grid)
    throw new Error(`No map that play() was given uses ${image}. Give it the map, or a save made with this one.`)
  throw new Error(`There is no sheet ${shown(name)}. The assets given to play(): ${listed(Object.keys(assets))}.`)
}
