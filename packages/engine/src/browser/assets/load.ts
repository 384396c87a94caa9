import { checkedOptions, FUNCTION } from '../../world/arguments.ts'
import type { Assets } from './sheet.ts'

interface LoadOptions {
  /** Hears the share that has loaded, from 0 to 1. With it, nothing is added to the page. */
  readonly onProgress?: (share: number) => void
}

type Loaded<Wanted> = { readonly [Name in keyof Wanted]: Awaited<Wanted[Name]> }

const CENTRED = 'position: fixed; left: 50%; top: 50%; translate: -50% -50%; z-index: 1'
const NOTICE =
  'padding: 1em; background: #fff; color: #000; font: 1rem system-ui; white-space: pre-line; overflow-wrap: anywhere'

/** The last failure's, which another try takes away. */
let notice: HTMLElement | undefined

/** Waits for assets behind a progress bar. If any fail, it shows and throws an error that names them all. */
export async function load<Wanted extends Record<string, Promise<Assets[string]>>>(
  wanted: Wanted,
  options: LoadOptions = {},
): Promise<Loaded<Wanted>> {
  const { onProgress } = checkedOptions('load', options, { onProgress: FUNCTION })
  const entries = Object.entries(wanted)
  const stray = entries.find(([, asset]) => typeof asset !== 'object')
  if (stray)
    throw new Error(`The asset "${stray[0]}" must come from image(url), aseprite(url), tileMap(url) or audio(url).`)
  notice?.remove()
  const bar = onProgress ? undefined : addToPage('progress', { ariaLabel: 'Loading', value: 0 }, CENTRED)
  let done = 0
  const report = (): void => {
    const share = entries.length > 0 ? done / entries.length : 1
    if (bar) bar.value = share
    onProgress?.(share)
  }

  report()
  const outcomes = await Promise.allSettled(
    entries.map(async ([name, asset]) => {
      const loaded = await asset
      done++
      report()
      return [name, loaded] as const
    }),
  )
  bar?.remove()
  const loaded = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []))
  if (loaded.length === entries.length) return Object.fromEntries(loaded) as Loaded<Wanted>

  const errors: Error[] = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []))
  const message = errors.map((error) => error.message).join('\n')
  if (bar) notice = addToPage('p', { role: 'alert', textContent: message }, `${CENTRED}; ${NOTICE}`)
  throw new AggregateError(errors, message)
}

function addToPage<Tag extends 'progress' | 'p'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  css: string,
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties)
  element.style.cssText = css
  return document.body.appendChild(element)
}
