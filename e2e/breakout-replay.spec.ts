import { expect } from '@playwright/test'
import { button, choose, openBreakout, released, SCREEN, scoreOf } from './support/breakout.ts'
import { test } from './support/view.ts'

test.use(SCREEN)
test.beforeEach(async ({ page, view }) => {
  await openBreakout(page, view)
  await choose(page, 'run.json', released('run-built-in.json'))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await view.frames()
})

const bar = (page) => page.getByRole('slider', { name: 'Progress' })
const tickOf = async (page) => Number(await bar(page).inputValue())

test('a replay shows its progress, pauses, and changes speed', async ({ page, view }) => {
  const ticksIn = async (frames) => {
    const before = await tickOf(page)
    await view.frames(frames)
    return (await tickOf(page)) - before
  }
  expect(await ticksIn(60)).toBe(60)
  await expect(page.locator('#clock')).toHaveText('0:01 / 1:45')
  await button(page, 'Pause the replay').click()
  expect(await ticksIn(10)).toBe(0)
  await button(page, 'Play the replay').click()
  const rates = []
  for (const speed of [1, 2, 4, 8, 0.5]) {
    await button(page, `Speed ${speed}×`).click()
    await view.frames(2)
    rates.push((await ticksIn(10)) / 10)
  }
  expect(rates).toEqual([2, 4, 8, 0.5, 1])
})

test('seeking finds the same moment from either side, and the run still ends on its score', async ({ page, view }) => {
  const seek = async (tick) => {
    await bar(page).fill(`${tick}`)
    await view.frames(12)
    return [await scoreOf(page), await page.locator('#level').textContent(), await view.find('#ffffff', 590)]
  }
  await page.keyboard.press('Space')
  const middle = await seek(3000)
  expect((await seek(6333))[0]).toBe(2075)
  expect((await seek(0))[0]).toBe(0)
  expect(await seek(3000)).toEqual(middle)
  await seek(6300)
  await button(page, 'Play the replay').click()
  await view.frames(40)
  await expect(page.getByText('You scored 2075.')).toBeVisible()
})

test('the arrow keys skip five seconds, on the court and on the bar', async ({ page, view }) => {
  const tickAfter = async (key) => {
    await page.keyboard.press(key)
    await view.frames(3)
    return tickOf(page)
  }
  const start = await tickAfter('Space')
  expect([await tickAfter('ArrowRight'), await tickAfter('ArrowRight')]).toEqual([start + 300, start + 600])
  await bar(page).focus()
  expect(await tickAfter('ArrowLeft')).toBe(start + 300)
})
