import { expect } from '@playwright/test'
import { appUrl, test } from './support/view.ts'

const [FLIPPERS, BALL_SHADE] = ['#ff8a3d', '#aab4d8']

test('pinball flips and launches from the keyboard', async ({ page, view }) => {
  await page.setViewportSize({ width: 420, height: 720 })
  await view.open(appUrl('arcade', '?game=pinball&alone'))
  await page.locator('canvas[data-carom]').waitFor()
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.down('Space')
  await view.frames(60)
  expect((await view.find(FLIPPERS)).top).toBeLessThan(605)
  expect((await view.find(BALL_SHADE, 500)).y).toBeGreaterThan(570)

  await page.keyboard.up('ArrowLeft')
  await page.keyboard.up('Space')
  await view.frames(20)
  expect((await view.find(FLIPPERS)).top).toBeGreaterThan(620)
  expect((await view.find(BALL_SHADE, 400)).count).toBeLessThan(10)
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 420, height: 720 } })

  test('a pinball button flips, and a tap on the table launches', async ({ page, view }) => {
    await view.open(appUrl('arcade', '?game=pinball&alone'))
    await page.getByRole('button', { name: 'right' }).waitFor()
    await view.frames(2)
    const lowered = await view.find(FLIPPERS)
    await page.getByRole('button', { name: 'right' }).tap()
    await view.frames(4)
    expect((await view.find(FLIPPERS)).top).toBeLessThan(lowered.top - 5)

    expect((await view.find(BALL_SHADE, 520)).count).toBeGreaterThan(30)
    await page.touchscreen.tap(200, 300)
    await view.frames(20)
    expect((await view.find(BALL_SHADE, 520)).count).toBeLessThan(10)
  })
})
