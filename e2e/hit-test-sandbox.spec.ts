import { expect } from '@playwright/test'
import { appUrl, test } from './support/view.ts'

const ME = { dim: '#ffe5e5', lit: '#ff7f7f', outline: '#ff0000' }
const TARGET = { dim: '#e5e5ff', lit: '#7f7fff', outline: '#0000ff' }

test.beforeEach(({ view }) => view.open(appUrl('hit-test-sandbox')))

test('10 down and 9 right is no hit; one more right lights both boxes and says so', async ({ page, view }) => {
  const logged = []
  page.on('console', (message) => message.type() === 'log' && logged.push(message.text()))
  const tap = async (key, times) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key)
    await view.frames(times + 1)
  }
  const lit = async () => [(await view.find(ME.lit)).count > 5000, (await view.find(TARGET.lit)).count > 5000]
  expect(await view.find(ME.outline)).toMatchObject({ x: 60, y: 60, left: 9 })
  expect(await view.find(TARGET.outline)).toMatchObject({ x: 250, y: 250, left: 199 })
  for (const { dim } of [ME, TARGET]) expect((await view.find(dim)).count).toBeGreaterThan(5000)

  await tap('ArrowDown', 10)
  await tap('ArrowRight', 9)
  expect([logged, await lit()]).toEqual([[], [false, false]])
  await tap('ArrowRight', 1)
  await expect(page.getByText('HIT: target!')).toBeVisible()
  await tap('ArrowRight', 1)
  expect([logged, await lit()]).toEqual([['HIT: target!'], [true, true]])
  await tap('ArrowUp', 1)
  await expect(page.getByText('HIT: target!')).toBeHidden()
  expect(await lit()).toEqual([false, false])
})

test('holding a key repeats, and the buttons on the page move the box too', async ({ page, view }) => {
  await page.keyboard.down('ArrowRight')
  await view.frames(59)
  await page.keyboard.up('ArrowRight')
  await page.getByRole('button', { name: 'Down' }).click()
  await view.frames(5)
  expect(await view.find(ME.outline)).toMatchObject({ x: 280, y: 70 })
})

test('the canvas fills the window and follows it, at the same scale', async ({ page, view }) => {
  await page.setViewportSize({ width: 390, height: 700 })
  await view.frames(2)
  expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 700 })
  expect(await view.find(TARGET.outline)).toMatchObject({ x: 250, y: 250, left: 199 })
})
