import { expect } from '@playwright/test'
import { appUrl, test } from './support/view.ts'

test('the bouncing ball moves, and stays whole in a window that shrinks', async ({ page, view }) => {
  await view.open(appUrl('arcade', '?alone'))
  await page.locator('.alone canvas[data-carom]').waitFor()
  await view.frames()
  const block = await view.find('#ff384e')
  const beneath = await view.find('#190f3a')
  expect([beneath.top, beneath.bottom]).toEqual([block.bottom, block.bottom + 60])
  expect((await view.find('#9d0919')).left).toBeCloseTo(block.left - 80, -1)

  await page.setViewportSize({ width: 390, height: 500 })
  const places = new Set()
  for (let look = 0; look < 6; look++) {
    await view.frames(7)
    const { count, x, y } = await view.find('#fdf500')
    expect(count / (Math.PI * 60 * 60)).toBeCloseTo(1, 1)
    places.add(`${x} ${y}`)
  }
  expect(places.size).toBeGreaterThan(3)
  expect(await view.find('#6465a6')).toMatchObject({ right: 390, bottom: 500 })
})

test('classic breakout follows the keys and the mouse, breaks bricks, ends and starts again', async ({
  page,
  view,
}) => {
  await page.setViewportSize({ width: 480, height: 320 })
  await view.open(appUrl('arcade', '?game=classic-breakout&alone'))
  const blueAlong = (y) =>
    page.locator('canvas').evaluate((canvas, y) => {
      const { data } = canvas.getContext('2d').getImageData(0, y, 480, 1)
      return Array.from({ length: 480 }, (_, x) => x).filter((x) => data.slice(4 * x, 4 * x + 3).join() === '0,149,221')
    }, y)
  expect(await blueAlong(100)).toHaveLength(5 * 75)

  await page.keyboard.down('ArrowLeft')
  await view.frames(11)
  await page.keyboard.up('ArrowLeft')
  expect((await blueAlong(316))[0]).toBe(203 - 70)
  await page.mouse.move(0, 100)
  await view.frames(60)
  expect((await blueAlong(316))[0]).toBe(0)
  expect(await blueAlong(100)).toHaveLength(4 * 75)

  await page.keyboard.down('ArrowRight')
  await view.frames(400, 250)
  await page.keyboard.press('Space')
  await view.frames(2)
  expect(await blueAlong(100)).toHaveLength(5 * 75)
})

/** Each game is played for a moment, and the thing of one colour must have gone the right way. */
for (const [title, keys, color, axis, way] of [
  ['Pong', ['Space', 'KeyW'], '#ffffff', 'top', -1],
  ['Asteroids', ['ArrowUp'], '#ffffff', 'bottom', -1],
  ['Billiards', ['Space'], '#3d7bff', 'right', 1],
  ['Platformer', ['ArrowRight'], '#7a3df0', 'x', 1],
]) {
  test(`${title} plays beside its source, with the inspector a click away`, async ({ page, view }) => {
    await view.open(appUrl('arcade'))
    await page.getByRole('link', { name: title }).click()
    await expect(page.getByRole('textbox', { name: 'game.ts' })).toContainText('@carom/engine')
    await page.locator('canvas[data-carom]').waitFor()
    await page.getByRole('button', { name: 'Inspector', exact: true }).click()
    await expect(page.getByRole('checkbox', { name: 'movement' })).toBeChecked()

    const { x, y, width, height } = await page.locator('canvas').boundingBox()
    await page.mouse.move(x + 0.9 * width, y + height / 2)
    for (const key of keys) await page.keyboard.down(key)
    await view.frames(5)
    const before = await view.find(color)
    await page.keyboard.up('Space')
    await view.frames(45)
    expect(way * ((await view.find(color))[axis] - before[axis])).toBeGreaterThan(10)
  })
}

test("the swarm follows its slider up to 100,000, and shows a step's time", async ({ page, view }) => {
  await view.open(appUrl('arcade', '?game=swarm'))
  await page.getByRole('slider', { name: 'Balls' }).press('End')
  await page.setViewportSize({ width: 400, height: 400 })
  while (!(await page.getByText(/^100,000 balls: [\d.]+ ms a step$/).isVisible())) await view.frames(1, 250)
  expect((await view.find('#fdf500')).count).toBeGreaterThan(50)
})

test("the swarm's caption counts the world's balls, not the slider's", async ({ page, view }) => {
  await view.open(appUrl('arcade', '?game=swarm&inspect'))
  const timeline = page.getByRole('slider', { name: 'Timeline' })
  await timeline.waitFor()
  await view.frames(3)
  await page.getByRole('button', { name: 'Pause', exact: true }).click()
  await page.getByRole('slider', { name: 'Balls' }).press('End')
  await view.frames(2)
  await expect(page.getByText(/^10,000 balls/)).toBeVisible()
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true })

  test('the Platformer has its buttons in one row, and jumps at a tap', async ({ page, view }) => {
    await view.open(appUrl('arcade', '?game=platformer'))
    const button = (name) => page.getByRole('button', { name, exact: true })
    await button('jump').waitFor()
    await view.frames(10)
    const boxes = await Promise.all(['left', 'right', 'down', 'up', 'jump'].map((name) => button(name).boundingBox()))
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(1)

    const standing = await view.find('#7a3df0')
    await page.touchscreen.tap(boxes[4].x + 32, boxes[4].y + 32)
    await view.frames(6)
    expect((await view.find('#7a3df0')).y).toBeLessThan(standing.y - 10)
  })
})

test('the Platformer says why its sheet is missing, and plays without it', async ({ page, view }) => {
  await page.route('**/hero.png', (route) => route.fulfill({ status: 404 }))
  await view.open(appUrl('arcade', '?game=platformer'))
  await expect(page.getByRole('alert')).toContainText('Could not load platformer/hero.png. The server answered 404')
  await page.locator('canvas[data-carom]').waitFor()
  await view.frames(2)
  expect((await view.find('#7a3df0')).count).toBeGreaterThan(500)
  expect(view.errors.splice(0)).toEqual([expect.stringContaining('404')])
})
