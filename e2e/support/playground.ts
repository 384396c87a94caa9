import { expect } from '@playwright/test'
import { appUrl } from './view.ts'

export const YELLOW = '#fdf500'

export const button = (page, name) => page.getByRole('button', { name, exact: true })

export async function openPlayground(page, view, game = 'starter', options = {}) {
  await view.open(appUrl('arcade', `?game=${game}`), options)
  await page.locator('.cm-content').waitFor()
}

/** The open file's text. The page holds only the lines that are in view. */
export const codeIn = (page) => page.locator('.cm-content').evaluate(({ cmTile }) => cmTile.view.state.doc.toString())

/** Selects the first of some text in the open file, and types other text over it. */
export async function type(page, old, text) {
  const from = (await codeIn(page)).indexOf(old)
  expect(from).toBeGreaterThan(-1)
  await page.locator('.cm-content').evaluate(
    ({ cmTile: { view } }, selection) => {
      view.focus()
      view.dispatch({ selection, scrollIntoView: true })
    },
    { anchor: from, head: from + old.length },
  )
  await page.keyboard.insertText(text)
}

/** The frame that the edited game runs in, once it does, with `frames` and `find` as on `view`. */
export async function sandboxOf(page, view) {
  await page.frameLocator('iframe').locator('canvas[data-carom]').waitFor()
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame()
  const { frames, find } = view.inFrame(frame)
  const countOf = (color) => frames(2).then(async () => (await find(color)).count)
  return { frame, frames, find, shows: (color) => expect.poll(() => countOf(color)).toBeGreaterThan(0) }
}

export async function hold(page, key, { frames }, count) {
  await page.keyboard.down(key)
  await frames(count)
  await page.keyboard.up(key)
  await frames(2)
}
