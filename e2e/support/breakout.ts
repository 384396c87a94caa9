import { readFileSync } from 'node:fs'
import { appUrl } from './view.ts'

/** The court is then its own size. */
export const VIEWPORT = { width: 560, height: 770 }
/** The same with no animations, which each click would wait for. */
export const SCREEN = { viewport: VIEWPORT, reducedMotion: 'reduce' }

/** Waits for its art, after which it shows its first screen. */
export async function openBreakout(page, view, address = '') {
  await view.open(appUrl('breakout', address))
  await page.getByRole('dialog').waitFor()
  await view.frames()
}

export async function reload(page) {
  await page.reload()
  await page.getByRole('dialog').waitFor()
}

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const scoreOf = async (page) => Number(await page.locator('#points').textContent())

/** A set in LBreakout2's format, from the first row of each level. */
export function levelSet(...levels) {
  const grid = (row) => [row.padEnd(14, '.'), ...Array(17).fill('.'.repeat(14))]
  return levels
    .flatMap(([name, bricks, bonuses = '']) => [
      'Level:',
      'Zoë',
      name,
      'Bricks:',
      ...grid(bricks),
      'Bonus:',
      ...grid(bonuses),
      '',
    ])
    .join('\r\n')
}

export const choose = (page, name, buffer) =>
  page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer })

export async function playUntilOver(page, view, act = () => {}) {
  while (!(await button(page, 'Play again').isVisible())) {
    await act()
    await view.frames(6, 250)
  }
}

/** Starts a game, and pauses it at its first points. Returns the score. */
export async function scoreAndPause(page, view) {
  await button(page, 'Play').click()
  await page.keyboard.press('Space')
  while ((await scoreOf(page)) === 0) await view.frames(10)
  await button(page, 'Pause').click()
  return scoreOf(page)
}

export const released = (name) => readFileSync(`apps/breakout/test/release-0.1/${name}`)

export async function downloaded(page, name) {
  const downloading = page.waitForEvent('download')
  await button(page, name).click()
  return readFileSync(await (await downloading).path())
}

/** Gives a function that sends the fingers that are down. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page)
  return (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints })
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Of the paddle, in the canvas's pixels. */
export const paddleX = async (view) => (await view.find('#ffffff', 595)).x
