import { expect } from '@playwright/test'
import {
  button,
  choose,
  downloaded,
  levelSet,
  openBreakout,
  playUntilOver,
  released,
  reload,
  SCREEN,
  scoreAndPause,
  scoreOf,
} from './support/breakout.ts'
import { test } from './support/view.ts'

test.use(SCREEN)
test.beforeEach(({ page, view }) => openBreakout(page, view))

const SHORT = Buffer.from(levelSet(['One', '*'.repeat(14)], ['Two', '*'.repeat(14)]))

async function resumeAndScore(page, view) {
  await button(page, 'Resume game').click()
  await page.getByText('to go on').waitFor()
  const before = await scoreOf(page)
  while ((await scoreOf(page)) === before) await page.keyboard.press('Space').then(() => view.frames(10))
  await button(page, 'Pause').click()
  return scoreOf(page)
}

async function winShortSet(page, view) {
  await choose(page, 'Short', SHORT)
  await button(page, '2. Two Zoë').click()
  await playUntilOver(page, view, () => page.keyboard.press('Space'))
}

const lose = (page, view) => playUntilOver(page, view, () => page.mouse.click(20, 500))

test('what release 0.1 stored opens whole, and stays so once it has been written again', async ({ page, view }) => {
  const texts = ['breakout', 'breakout-sets'].map((key) => [`carom:${key}`, `${released(`stored-${key}.json`)}`])
  await page.evaluate((texts) => texts.map((pair) => localStorage.setItem(...pair)), texts)
  await reload(page)
  await button(page, 'Sound: off').click()
  await reload(page)
  await expect(page.getByText('Best score 2075')).toBeVisible()
  await button(page, 'Play').click()
  await expect(page.getByText('records its score of 2020')).toBeVisible()
  await button(page, 'Cancel').click()
  await button(page, 'Levels').click()
  await expect(button(page, 'Workshop')).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Classic').click()
  await expect(page.locator('#list button:enabled')).toHaveText([/cleared/, /cleared/, /^3\. [\w ]+$/])
  await button(page, 'Workshop').click()
  await expect(page.getByText('Best score 5375')).toBeVisible()
  await expect(page.locator('#list small')).toHaveText(['Carom · cleared or skipped', 'Carom · cleared', 'Carom'])
  await button(page, 'Back').click()
  await button(page, 'Resume game').click()
  await expect(page.getByText('Score 2020', { exact: true })).toBeVisible()

  await choose(page, 'run.json', released('run-workshop.json'))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await view.frames(460, 250)
  await expect(page.getByText('You scored 5375.')).toBeVisible()
})

test("playing again after someone else's run starts no locked level", async ({ page, view }) => {
  await choose(page, 'run.json', released('run-built-in.json'))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await view.frames(430, 250)
  await expect(page.getByText('You scored 2075.')).toBeVisible()
  await button(page, 'Play again').click()
  await expect(page.getByText('Level 1: First Steps', { exact: true })).toBeVisible()
})

test('a run that is damaged, or that no longer plays as it did, says so in plain words', async ({ page, view }) => {
  const run = `${released('run-built-in.json')}`
  await choose(page, 'run.json', Buffer.from(run.replace(/(data":".{900}).{8}/, '$1AAAAAAAA')))
  await expect(page.getByRole('alert')).toContainText('is damaged: part of it has been changed or lost')

  const { data } = JSON.parse(`${released('stored-breakout-sets.json')}`)
  data.sets[0].levels[1].bricks = 'd'.padEnd(14 * 18, '.')
  await page.evaluate((data) => localStorage.setItem('carom:breakout-sets', JSON.stringify({ version: 1, data })), data)
  await choose(page, 'run.json', released('run-workshop.json'))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await view.frames(460, 250)
  await expect(page.getByRole('alert')).toContainText('it differs from the run that was recorded')
})

for (const way of ['Title screen', 'Resume']) {
  test(`a tab that has been overtaken gives way to the newer progress: ${way}`, { tag: '@soak' }, async ({
    page,
    view,
  }) => {
    await scoreAndPause(page, view)
    const newer = await resumeAndScore(...(await view.twin()))
    await expect(page.getByRole('alert')).toContainText('played on in another tab')
    await button(page, way).click()
    if (way === 'Title screen') await button(page, 'Resume game').click()
    await expect(page.getByText(`Score ${newer}`, { exact: true })).toBeVisible()
  })
}

test('a game that ends in another tab is not offered again, and its score counts once', { tag: '@soak' }, async ({
  page,
  view,
}) => {
  await scoreAndPause(page, view)
  const [other, otherView] = await view.twin()
  await button(other, 'Resume game').click()
  await lose(other, otherView)
  await button(page, 'Resume').click()
  await expect(page.getByRole('alert')).toHaveText('This game has ended in another tab.')
  await expect(button(page, 'Resume game')).toBeHidden()
  await button(page, 'Last run').click()
  await expect(page.locator('#scores li')).toHaveCount(1)
})

test('games that were begun in two tabs are both kept', { tag: '@soak' }, async ({ page, view }) => {
  const [other, otherView] = await view.twin()
  for (const tab of [page, other]) await button(tab, 'Play').click()
  for (const [tab, { frames }] of [
    [page, view],
    [other, otherView],
  ]) {
    if (await button(tab, 'Resume').isVisible()) await button(tab, 'Resume').click()
    while ((await scoreOf(tab)) === 0) await tab.keyboard.press('Space').then(() => frames(10))
    await button(tab, 'Pause').click()
  }
  const score = await scoreOf(page)
  await other.reload()
  await expect(button(other, 'Resume game')).toBeVisible()
  await expect(button(other, `Resume an earlier game (${score})`)).toBeVisible()
})

test('a new game asks before it ends the saved one, and records its score', async ({ page, view }) => {
  const score = await scoreAndPause(page, view)
  await button(page, 'Title screen').click()
  await button(page, 'Play').click()
  await button(page, 'Start a new game').click()
  await expect(page.getByText('Score 0', { exact: true })).toBeVisible()
  await reload(page)
  await expect(page.getByText(`Best score ${score}`)).toBeVisible()
})

test('a reload in full flight loses no tick', async ({ page, view }) => {
  await button(page, 'Play').click()
  await page.keyboard.press('Space')
  while ((await scoreOf(page)) === 0) await view.frames(1)
  const score = await scoreOf(page)
  await reload(page)
  await button(page, 'Resume game').click()
  await expect(page.getByText(`Score ${score}`, { exact: true })).toBeVisible()
})

test('removing a set tells of its game, which comes back with it', async ({ page, view }) => {
  const set = Buffer.from(levelSet(['Wall', 'v'.repeat(14)]))
  await choose(page, 'Mine', set)
  await button(page, '1. Wall Zoë').click()
  while ((await scoreOf(page)) === 0) await page.keyboard.press('Space').then(() => view.frames(10))
  await choose(page, 'Mine', set)
  await button(page, 'Remove this set').click()
  await expect(page.getByText('You have a game in progress on it')).toBeVisible()
  await button(page, 'Remove').click()
  await button(page, 'Back').click()
  await expect(button(page, 'Resume game')).toBeHidden()
  await choose(page, 'Mine', set)
  await button(page, 'Back').click()
  await expect(button(page, 'Resume game')).toBeVisible()
})

test('the last run outlasts Escape, leaving its replay and a reload; only its level is cleared', {
  tag: '@soak',
}, async ({ page, view }) => {
  await winShortSet(page, view)
  const result = await page.locator('#result').textContent()
  await page.keyboard.press('Escape')
  await button(page, 'Last run').click()
  await button(page, 'Watch this run').click()
  await button(page, 'Menu').click()
  await button(page, 'Title screen').click()
  await reload(page)
  await button(page, 'Last run').click()
  await expect(page.locator('#result')).toHaveText(result)
  expect(`${await downloaded(page, 'Save this run')}`).toContain('carom-recording')

  await choose(page, 'Short', SHORT)
  await expect(page.locator('#list small')).toHaveText(['Zoë', 'Zoë · flawless'])
  await expect(page.locator('#list em')).toHaveText(`Best ${/\d+/.exec(result)}`)
  await expect(page.getByText(`1 of 2 done · Best score ${/\d+/.exec(result)}`)).toBeVisible()
})

test('game over says so if the score and the run cannot be stored, and they are once there is room', async ({
  page,
  view,
}) => {
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await winShortSet(page, view)
  await expect(page.getByRole('alert')).toContainText('no room to keep new scores or this run')
  await page.evaluate(() => void Object.assign(Storage.prototype, { setItem }))
  await reload(page)
  await button(page, 'Last run').click()
  await expect(page.locator('#scores li')).toHaveCount(1)
})
