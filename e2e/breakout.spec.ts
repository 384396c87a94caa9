import { expect } from '@playwright/test'
import { appUrl, test } from './support/view.ts'

const BALL = '#fdf500'
const BRICK = '#ff384e'

const paddleX = async (view) => (await view.find('#ffffff', 500)).x

test('scores in real time, on the frames of the browser itself', async ({ page, view }) => {
  await view.open(appUrl('breakout'), { realTime: true })
  await expect(page.getByText('Score 0')).toBeVisible()
  await page.keyboard.press('Space')
  await expect(page.getByText(/Score [1-9]/)).toBeVisible()
})

test.describe(() => {
  test.use({ hasTouch: true })
  test.beforeEach(({ view }) => view.open(appUrl('breakout')))

  test('arrows, A and D, the mouse and a finger move the paddle', async ({ page, view }) => {
    for (const [key, direction] of [
      ['ArrowLeft', -1],
      ['KeyD', 1],
      ['ArrowRight', 1],
      ['KeyA', -1],
    ]) {
      const before = await paddleX(view)
      await page.keyboard.down(key)
      await view.frames(10)
      await page.keyboard.up(key)
      expect(((await paddleX(view)) - before) * direction).toBeGreaterThan(60)
    }
    await page.mouse.move(650, 400)
    await view.frames(3)
    expect(Math.abs((await paddleX(view)) - 650)).toBeLessThan(2)
    await page.touchscreen.tap(350, 400)
    await view.frames(3)
    expect(Math.abs((await paddleX(view)) - 350)).toBeLessThan(2)
  })

  test('a click serves, bricks vanish, and Restart brings them back', async ({ page, view }) => {
    const bricks = (await view.find(BRICK)).count
    await page.mouse.click(500, 400)
    await view.frames(100)
    expect((await view.find(BRICK)).count).toBeLessThan(bricks)
    await expect(page.getByText(/Score [1-9]/)).toBeVisible()
    await page.getByRole('button', { name: 'Restart' }).click()
    await view.frames(2)
    expect((await view.find(BRICK)).count).toBe(bricks)
    await expect(page.getByText('Score 0')).toBeVisible()
    await page.keyboard.press('Space')
    await view.frames(100)
    await expect(page.getByText(/Score [1-9]/)).toBeVisible()
  })

  test('P pauses and resumes', async ({ page, view }) => {
    await page.keyboard.press('Space')
    await view.frames(10)
    await page.keyboard.press('KeyP')
    const ball = await view.find(BALL)
    await view.frames(10)
    await expect(page.getByText('Paused')).toBeVisible()
    expect(await view.find(BALL)).toEqual(ball)
    await page.keyboard.press('KeyP')
    await view.frames(10)
    expect((await view.find(BALL)).y).toBeLessThan(ball.y - 30)
  })

  test('missing the ball three times ends the game, and Space starts another', async ({ page, view }) => {
    await page.keyboard.down('ArrowLeft')
    while (!(await page.getByText('Game over').isVisible())) {
      await page.keyboard.press('Space')
      await view.frames(100, 100)
    }
    await expect(page.getByText('Lives 0')).toBeVisible()
    await page.keyboard.press('Space')
    await view.frames(2)
    await expect(page.getByText('Lives 3')).toBeVisible()
  })
})
