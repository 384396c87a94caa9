import { expect } from '@playwright/test'
import {
  button,
  downloaded,
  fingers,
  levelSet,
  middleOf,
  openBreakout,
  reload,
  scoreAndPause,
  scoreOf,
} from './support/breakout.ts'
import { appUrl, test } from './support/view.ts'

test.use({ viewport: { width: 1100, height: 700 }, hasTouch: true, reducedMotion: 'reduce' })
test.beforeEach(async ({ page, view }) => {
  await openBreakout(page, view)
  await button(page, 'Editor').click()
})

const cell = (page, column, row = 0) => page.locator(`#cell-${row * 14 + column}`)
const status = (page) => page.locator('#editor-status')

/** The marks of one row, as in a file. */
const rowOf = (page, row = 0) =>
  page
    .getByRole('row')
    .nth(row)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark).join(''))

async function drag(page, from, to, options?) {
  const [start, end] = [await middleOf(cell(page, from)), await middleOf(cell(page, to))]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down(options)
  await page.mouse.move(end.x, end.y)
  await page.mouse.up(options)
}

async function linkOfDraft(page) {
  await button(page, 'Share').click()
  await expect(button(page, 'Copy the link')).toBeFocused()
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  await page.keyboard.press('Escape')
  return link
}

test('a mouse paints, erases and undoes whole strokes, and the draft survives a reload', async ({ page }) => {
  await drag(page, 1, 9)
  await button(page, 'Explodes').click()
  await drag(page, 8, 12)
  await drag(page, 3, 4, { button: 'right' })
  expect(await rowOf(page)).toBe('.dd..ddd*****.')
  await button(page, 'Undo').click()
  await page.keyboard.press('Control+z')
  expect(await rowOf(page)).toBe('.ddddddddd....')
  await button(page, 'Redo').click()
  await page.getByLabel('Level name').fill('Mine')

  await reload(page)
  await button(page, 'Editor').click()
  expect(await rowOf(page)).toBe('.ddddddd*****.')
  await expect(page.getByLabel('Level name')).toHaveValue('Mine')
})

test('a finger paints, in the mirror too, and a bonus needs a brick', async ({ page }) => {
  const touch = await fingers(page)
  await button(page, 'Mirror').tap()
  await touch('touchStart', await middleOf(cell(page, 0)))
  await touch('touchMove', await middleOf(cell(page, 3)))
  await touch('touchEnd')
  await expect.poll(() => rowOf(page)).toBe('dddd......dddd')
  await button(page, 'Bonuses').click()
  await button(page, 'Life').click()
  await cell(page, 5).tap()
  await expect(status(page)).toHaveText('A bonus needs a brick to hold it.')
  await cell(page, 1).tap()
  await expect(cell(page, 12)).toHaveAccessibleName('Red, with Life')
})

test('the keys alone paint a level and export it in the format of LBreakout2', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  await page.getByRole('grid').focus()
  await press('ArrowUp ArrowUp ArrowUp ArrowUp g')
  await page.keyboard.down('Space')
  await press('ArrowRight ArrowRight ArrowRight')
  await page.keyboard.up('Space')
  await press('ArrowLeft Delete ArrowRight ArrowRight c ArrowRight ArrowRight ArrowRight ArrowRight')
  await expect(page.getByRole('grid')).not.toBeFocused()

  const lines = `${await downloaded(page, 'Export')}`.split('\n')
  expect([...lines.slice(0, 6), lines[23], lines.length]).toEqual([
    ...['Version: 1.00', 'Level:', 'Anonymous', 'Untitled', 'Bricks:', '......gg.gc...', 'Bonus:'],
    43,
  ])
})

test('a trial plays at once, comes back to the editor, and leaves the saved game alone', async ({ page, view }) => {
  await button(page, 'Play').click()
  await expect(status(page)).toHaveText('Paint a brick that can be broken first.')
  await button(page, 'Back').click()
  const score = await scoreAndPause(page, view)
  await button(page, 'Title screen').click()
  await button(page, 'Editor').click()
  await button(page, 'Explodes').click()
  await drag(page, 0, 13)

  await button(page, 'Play').click()
  await button(page, 'Pause').click()
  await button(page, 'Back to the editor').click()
  await button(page, 'Play').click()
  await page.keyboard.press('Space')
  while (!(await page.getByRole('grid').isVisible())) await view.frames(4, 250)
  await expect(status(page)).toHaveText(/^Cleared, with \d+ points/)
  await button(page, 'Back').click()
  await button(page, 'Resume game').click()
  await expect.poll(() => scoreOf(page)).toBe(score)
})

test('levels are kept, opened again, imported and deleted, and no change is dropped unasked', async ({ page }) => {
  await drag(page, 0, 1)
  await page.getByLabel('Level name').fill('First')
  await button(page, 'Keep').click()
  await drag(page, 3, 3)
  await button(page, 'Keep').click()
  await button(page, 'New').click()
  await drag(page, 9, 9)
  await reload(page)
  await button(page, 'Editor').click()
  await button(page, 'My levels').click()
  await button(page, 'First').click()
  await button(page, 'Cancel').click()
  await button(page, 'First').click()
  await button(page, 'Replace').click()
  await expect.poll(() => rowOf(page)).toBe('dd.d..........')

  await button(page, 'My levels').click()
  const file = (text) => ({ name: 'Set', mimeType: 'text/plain', buffer: Buffer.from(text) })
  await page.locator('#import').setInputFiles(file(levelSet(['Two', 'dQ'])))
  await expect(page.locator('#shelf-news')).toContainText('Could not open Set. Line 5')
  await page.locator('#import').setInputFiles(file(`${await downloaded(page, 'Export all')}${levelSet(['Two', 'c'])}`))
  await expect(page.locator('#mine .card')).toHaveText(['First', 'Two'])
  await button(page, 'Delete First').click()
  await button(page, 'Delete').click()
  await expect(page.locator('#mine .card')).toHaveText(['Two'])
})

test('a level that is kept under another name leaves the first as it was', async ({ page }) => {
  for (const [column, name, news] of [
    [0, 'First', 'kept'],
    [1, 'First', 'updated'],
    [2, 'Second', 'kept'],
  ]) {
    await drag(page, column, column)
    await page.getByLabel('Level name').fill(name)
    await page.keyboard.press('Escape')
    await button(page, 'Keep').click()
    await expect(status(page)).toHaveText(`"${name}" is ${news} in My levels.`)
  }
  await button(page, 'My levels').click()
  await button(page, 'First').click()
  await expect.poll(() => rowOf(page)).toBe('dd............')
})

test('an import that does not fit keeps nothing else from being stored', async ({ page }) => {
  await page.evaluate(() => {
    const { setItem } = Storage.prototype
    Storage.prototype.setItem = function (key, text) {
      if (text.length > 3000) throw new DOMException('Full', 'QuotaExceededError')
      setItem.call(this, key, text)
    }
  })
  const buffer = Buffer.from(levelSet(...[...'abcdefghij'].map((mark) => [mark, mark])))
  await button(page, 'My levels').click()
  await page.locator('#import').setInputFiles({ name: 'Set', mimeType: 'text/plain', buffer })
  await expect(page.locator('#shelf-news')).toContainText('no room')
  await button(page, 'Close').click()
  await drag(page, 0, 1)
  await button(page, 'Keep').click()
  await expect(status(page)).toContainText('is kept')
})

test('the editor says so if the draft cannot be stored', async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await drag(page, 0, 1)
  await expect(status(page)).toContainText('no room')
})

test('a link opens its level for someone else, with its names as text', { tag: '@soak' }, async ({ page, view }) => {
  const name = '<img src=x onerror=alert(1)>'
  await drag(page, 2, 5)
  await page.getByLabel('Level name').fill(name)
  await page.getByLabel('Author').fill('Zoë & "co"')
  const link = await linkOfDraft(page)
  await page.evaluate(() => localStorage.clear())
  await page.goto('about:blank')

  await page.goto(link)
  await expect(page.getByRole('heading', { name })).toBeVisible()
  await expect(page.getByText('By Zoë & "co"')).toBeVisible()
  await button(page, 'Play this level').click()
  await view.frames(2)
  await expect(page.locator('#level')).toHaveText(`Level 1: ${name}`)
  await reload(page)
  await button(page, 'Levels').click()
  await expect(button(page, `1. ${name} Zoë & "co"`)).toBeVisible()
  await expect(page.locator('img[src=x]')).toHaveCount(0)
})

test("editing a link's level asks before it replaces the draft; a bad link says why", async ({ page }) => {
  await drag(page, 2, 5)
  const link = await linkOfDraft(page)
  await drag(page, 10, 11)
  for (const [address, message] of [
    [link.slice(0, -9), 'It is cut off or damaged.'],
    [link.replace('v=1', 'v=2'), 'It was made by a newer version of the game.'],
    [appUrl('breakout', `#v=1&level=${'A'.repeat(100_000)}`), 'It is too long'],
  ]) {
    await page.goto(address)
    await expect(page.getByRole('alert')).toContainText(`Could not open the link. ${message}`)
  }
  await page.goto(link)
  await button(page, 'Edit a copy').click()
  await button(page, 'Replace').click()
  await expect.poll(() => rowOf(page)).toBe('..dddd........')
  await button(page, 'Undo').click()
  expect(await rowOf(page)).toBe('..dddd....dd..')
})
