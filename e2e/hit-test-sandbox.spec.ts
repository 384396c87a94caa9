import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { build, preview } from 'vite'
import { appUrl, test } from './support/view.ts'

const ME = { dim: '#ffe5e5', lit: '#ff7f7f', outline: '#ff0000' }
const TARGET = { dim: '#e5e5ff', lit: '#7f7fff', outline: '#0000ff' }
const SHADE = '#ffd400'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByLabel(name, { exact: true })
const valuesOf = (page, ...names) => Promise.all(names.map((name) => field(page, name).inputValue()))
const logOf = async (page) => (await page.getByRole('log').getByRole('listitem').allTextContents()).reverse()

async function drag(page, [fromX, fromY], [toX, toY]) {
  await page.mouse.move(fromX, fromY)
  await page.mouse.down()
  await page.mouse.move(toX, toY, { steps: 2 })
  await page.mouse.up()
}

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

test('shapes are added, selected, dragged, resized, renamed, recoloured and deleted', async ({ page, view }) => {
  for (const form of ['box', 'circle', 'segment']) await button(page, `Add ${form}`).click()
  await expect(button(page, 'segment 1')).toHaveAttribute('aria-pressed', 'true')
  await drag(page, [250, 250], [450, 150])
  await view.frames()
  await drag(page, [500, 200], [540, 180])
  await view.frames()
  expect(await valuesOf(page, 'Name', 'Centre x', 'Centre y', 'Width', 'Height')).toEqual(
    'target 470 140 140 80'.split(' '),
  )
  await field(page, 'Name').fill('goal')
  await field(page, 'Colour').fill('#00ffff')
  await field(page, 'Stride').fill('25')
  await button(page, 'goal').click()
  for (const key of ['ArrowLeft', 'Shift+ArrowDown', 'Shift+ArrowDown']) await page.keyboard.press(key)
  await view.frames(4)
  expect(await view.find('#00ffff')).toMatchObject({ x: 445, y: 142 })

  await expect(page).toHaveURL(/445/)
  await button(page, 'Delete').click()
  await view.frames(2)
  expect((await view.find('#00ffff')).count).toBe(0)
  await expect(page).not.toHaveURL(/goal/)
  await page.goBack()
  await expect(button(page, 'goal')).toBeVisible()
})

test('dragging the background pans, and a shape that is chosen comes into sight', async ({ page, view }) => {
  await drag(page, [500, 500], [320, 480])
  await view.frames(2)
  expect(await view.find(TARGET.outline)).toMatchObject({ x: 70, y: 230 })
  await button(page, 'me').click()
  await view.frames(2)
  expect(await view.find(ME.outline)).toMatchObject({ x: 310, y: 400 })
})

test('nonsense is refused beside its field, and changes nothing', async ({ page, view }) => {
  const entries = { Width: '-5', 'Centre x': '1,5', 'Centre y': '', Stride: '0', Height: '1e99', Name: ' ' }
  await field(page, 'Velocity x').selectText()
  await page.keyboard.type('12,5')
  for (const [name, text] of Object.entries(entries)) await field(page, name).fill(text)
  await view.frames(2)
  for (const name of Object.keys(entries)) await expect(field(page, name)).toHaveAccessibleDescription(/ must /)
  expect(await view.find(ME.outline)).toMatchObject({ x: 60, y: 60, left: 9, top: 9 })
  await button(page, 'target').click()
  await button(page, 'me').click()
  await expect(field(page, 'Velocity x')).toHaveValue('0')
  await button(page, 'Add segment').click()
  await expect(field(page, 'Stride')).toHaveAccessibleDescription('')
  await field(page, 'Kind').selectOption('mover')
  await expect(field(page, 'Kind')).toHaveAccessibleDescription('Kind cannot be mover for a segment.')
})

test('the comparison that fails is marked, and an overlap is shaded with its way out', async ({ page, view }) => {
  await button(page, 'Touching edges').click()
  await expect(page.getByRole('row').filter({ hasText: 'fails' })).toHaveText(/me.right > target.left.*200 > 200/)
  await expect(page.getByText('Their edges touch')).toBeVisible()
  await field(page, 'Centre x').fill('180')
  await view.frames(2)
  await expect(page.getByText('They overlap by 30 px. The way out for me is (-1, 0).')).toBeVisible()
  await expect(page.getByRole('row').filter({ hasText: 'holds' })).toHaveCount(4)
  expect(await view.find(SHADE)).toMatchObject({ right: 231, top: 199, bottom: 271 })
})

test('corners and layers are explained', async ({ page, view }) => {
  await button(page, 'Circle at a corner').click()
  await expect(page.getByText('Their bounding boxes overlap, but the shapes do not.')).toBeVisible()
  await button(page, 'Layers').click()
  await view.frames(2)
  await expect(page.getByText('shot and friend: No hit, because of layers.')).toBeVisible()
  await expect(page.getByRole('status')).toHaveText('HIT: enemy!')
  await field(page, 'Hits layers').fill('friend')
  await page.getByLabel('Compare with').selectOption('enemy')
  await view.frames(2)
  await expect(page.getByText('shot and enemy: No hit, because of layers.')).toBeVisible()
  await expect(page.getByRole('status')).toHaveText('HIT: friend!')
})

test('a dragged velocity shows its contacts and the tunnelling, and a ray what it meets', async ({ page, view }) => {
  await button(page, 'Bullet and thin wall').click()
  await drag(page, [40, 140], [340, 140])
  await view.frames(2)
  await expect(page.getByText('55.667 ms, frame 4: bounces off wall at (213, 140), normal (-1, 0).')).toBeVisible()
  await expect(page.getByText('Tunnels through wall')).toBeVisible()
  expect((await view.find('#007a78')).right).toBeCloseTo(216, -1)

  await button(page, 'Ray').click()
  await drag(page, [417, 100], [17, 100])
  await view.frames(2)
  await expect(page.getByText('The ray meets wall at (217, 100), normal (1, 0), 50% of the way along.')).toBeVisible()
})

test('the scene steps, runs, pauses and resets, with a log of bounded length', async ({ page, view }) => {
  await button(page, 'Seam of two bricks').click()
  await button(page, 'Step').dblclick()
  await view.frames(10)
  await expect(field(page, 'Centre y')).toHaveValue('236')
  await button(page, 'Run').click()
  await view.frames(18)
  await button(page, 'Pause').click()
  await view.frames(10)
  await expect(page.getByText('Frame 20', { exact: true })).toBeVisible()
  expect((await logOf(page)).map((line) => line.replace(/^\d+ |,.*/g, ''))).toEqual([
    'Hit: ball on left',
    'Hit: ball on right',
    'Broken: left by ball',
    'Broken: right by ball',
  ])
  await button(page, 'Reset').click()
  await expect(field(page, 'Centre y')).toHaveValue('256')
  expect(await logOf(page)).toEqual([])

  await button(page, 'Touching edges').click()
  await button(page, 'me').focus()
  for (let time = 0; time < 30; time++) {
    for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key).then(() => view.frames())
  }
  const log = await logOf(page)
  expect([log.length, log.at(-3), log.at(-1)]).toEqual([100, '0 Enter: me into target', '0 Leave: me out of target'])
})

test('a link gives the same scene, and its names stay text', async ({ page, view }) => {
  const name = '<img src=x onerror=f()> %&#'
  await button(page, 'Bullet and thin wall').click()
  await field(page, 'Name').fill(name)
  await expect(page).toHaveURL(/onerror/)
  await page.reload()
  await view.frames(2)
  await expect(button(page, name)).toBeVisible()
  await expect(page.getByText('Tunnels through wall')).toBeVisible()
  await expect(page.locator('img')).toHaveCount(0)
})

test('a broken or oversized link gets an alert over the default scene, and is left as it is', async ({
  page,
  view,
}) => {
  for (const [link, cause] of [
    ['v=1&scene=%7B%22sha', 'cut off'],
    ['x'.repeat(500_000), 'too long'],
  ]) {
    await page.goto(appUrl('hit-test-sandbox', `#${link}`))
    await view.frames(2)
    await expect(page.getByRole('alert')).toContainText(cause)
    await expect(button(page, 'target')).toBeVisible()
    expect(page.url().endsWith(link)).toBe(true)
  }
  await button(page, 'Add box').click()
  await expect(page.getByRole('alert')).toBeHidden()
})

test('the copied code compiles, and plays as the scene does', { tag: '@soak' }, async ({ page, view, context }) => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text in the code.
  const name = '"`${a}\\ </script> */ $&'
  const logged = []
  page.on('console', (message) => message.type() === 'log' && logged.push(message.text()))
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await button(page, 'Seam of two bricks').click()
  await button(page, 'Add segment').click()
  for (const [label, text] of Object.entries({ Name: name, 'Centre x': '230', 'Centre y': '200' }))
    await field(page, label).fill(text)
  await button(page, 'Add polygon').click()
  for (const [label, text] of Object.entries({ 'Centre x': '450', 'Angle (°)': '30', 'Turning (°/s)': '90' }))
    await field(page, label).fill(text)
  await button(page, 'ball').click()
  await button(page, 'Move').click()
  await drag(page, [500, 600], [560, 640])
  await button(page, 'Zoom out').click()
  await button(page, 'Copy as code').click()
  await expect(page.getByText('The game file is on the clipboard.')).toBeVisible()
  const code = await page.evaluate(() => navigator.clipboard.readText())
  expect(code).toContain('Rotation({ angle: 30 * DEGREE, speed: 90 * DEGREE })')
  await button(page, 'Close').click()
  const playOut = async () => {
    await view.frames(40)
    await page.keyboard.press('ArrowRight')
    await view.frames(5)
    const { left, top, bottom } = await view.find(ME.outline)
    const { count, ...polygon } = await view.find('#b0157a')
    expect(count).toBeGreaterThan(50)
    return { left, top, bottom, polygon, bricks: (await view.find('#0000ff')).count, logged: logged.splice(0) }
  }
  await button(page, 'Run').click()
  const inSandbox = await playOut()
  expect(inSandbox).toMatchObject({ bricks: 0, logged: [`HIT: ${name}!`] })

  const root = 'apps/hit-test-sandbox/node_modules/.copied'
  const files = {
    'game.ts': code,
    'main.ts': "import { play } from '@carom/engine/browser'\nimport { game } from './game.ts'\nplay(game)",
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>',
    'game.test.ts': readFileSync('packages/create/template/src/game.test.ts', 'utf8'),
    'vitest.config.ts': 'export default {}',
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ "extends": "../../../tsconfig.app.json", "files": ["main.ts"] }',
  }
  mkdirSync(root, { recursive: true })
  for (const [file, text] of Object.entries(files)) writeFileSync(`${root}/${file}`, text)
  const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', root], { encoding: 'utf8' })
  expect([tsc.status, tsc.stdout]).toEqual([0, ''])
  const vitest = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--root', root], {
    encoding: 'utf8',
  })
  expect(vitest.status, vitest.stdout + vitest.stderr).toBe(0)
  await build({ root, configFile: false, logLevel: 'silent' })
  const server = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: 0 } })
  try {
    await page.goto(server.resolvedUrls.local[0])
    await view.frames()
    expect(await playOut()).toEqual(inSandbox)
    await page.reload()
    const seen = []
    for (let look = 0; look < 10; look++)
      seen.push(await view.frames(4).then(async () => (await view.find('#c00020')).count > 100))
    expect(new Set(seen)).toEqual(new Set([false, true]))
  } finally {
    await server.close()
  }
})

test('all of it can be reached by keyboard alone', async ({ page, view }) => {
  const tabTo = async (control) => {
    for (let tabs = 0; tabs < 60 && !(await control.evaluate((it) => it === document.activeElement)); tabs++)
      await page.keyboard.press('Tab')
    await expect(control).toBeFocused()
  }
  for (const name of ['Sweep', 'Add circle', 'me']) {
    await tabTo(button(page, name))
    await page.keyboard.press('Enter')
    await view.frames()
  }
  await expect(button(page, 'me')).toBeFocused()
  for (const name of ['Velocity x', 'Velocity y']) {
    await tabTo(field(page, name))
    await page.keyboard.type('1200')
  }
  await expect(page.getByText('75 ms, frame 5: enters target')).toBeVisible()
})

test('a link holds the pan and the zoom, which every tool allows', async ({ page, view }) => {
  await button(page, 'Sweep').click()
  await drag(page, [500, 500], [520, 530])
  await button(page, 'Ray').click()
  await page.mouse.move(520, 530)
  await page.mouse.down({ button: 'right' })
  await page.mouse.move(500, 570)
  await page.mouse.up({ button: 'right' })
  await page.mouse.move(60, 130)
  await page.mouse.wheel(0, -400)
  // A frame writes the address, and the wheel may arrive after the first of them.
  await expect(async () => {
    await view.frames()
    expect(page.url()).toMatch(/view=30\+-5\+2&/)
  }).toPass()
  await page.reload()
  await view.frames(2)
  expect(await view.find(TARGET.outline)).toMatchObject({ x: 440, y: 510, left: 339 })
  await button(page, 'Move').click()
  await drag(page, [440, 510], [400, 530])
  await view.frames()
  expect(await valuesOf(page, 'Centre x', 'Centre y')).toEqual(['230', '260'])
})

test('an arrow on the page repeats while it is held, and the view follows the box', async ({ page, view }) => {
  await page.getByRole('button', { name: 'Right' }).hover()
  await page.mouse.down()
  await view.frames(150)
  await page.mouse.up()
  await view.frames(20)
  await expect(field(page, 'Centre x')).toHaveValue('730')
  expect((await view.find(ME.outline)).right).toBeLessThan((await page.locator('#side').boundingBox()).x)
})

test('a refused entry during a run changes neither the run nor its start', async ({ page, view }) => {
  await button(page, 'Bullet and thin wall').click()
  await button(page, 'Run').click()
  await view.frames(6)
  await button(page, 'Pause').click()
  await field(page, 'Velocity x').click()
  for (const key of ['End', 'x', 'Backspace', '0', 'Backspace']) await page.keyboard.press(key)
  await field(page, 'Velocity x').selectText()
  await page.keyboard.type('12,5')
  await button(page, 'Step').click()
  await view.frames(2)
  await expect(field(page, 'Centre x')).toHaveValue('24')
  await button(page, 'Reset').click()
  await expect(page).toHaveURL(/vx%22%3A3000/)
  await expect(field(page, 'Velocity x')).toHaveValue('3000')
})

test('namesakes are told apart, and touching and tiny overlaps are called what they are', async ({ page, view }) => {
  const shapes = [
    { form: 'circle', name: 'me', x: 100, y: 100, radius: 50 },
    { form: 'box', name: 'a', x: 200, y: 100 },
    { form: 'box', name: 'a', x: 100, y: 199.99998 },
  ]
  await page.goto(appUrl('hit-test-sandbox', `#v=1&scene=${encodeURIComponent(JSON.stringify({ shapes }))}`))
  await view.frames(2)
  await page.getByLabel('Compare with').selectOption('a')
  await expect(page.getByText('me and a: No hit. Their edges touch')).toBeVisible()
  await page.getByLabel('Compare with').selectOption('a (2)')
  await expect(page.getByText('me and a (2): Hit. They overlap by 0.00002 px.')).toBeVisible()
  await expect(page.getByRole('status')).toHaveText('HIT: a (2)!')
})

test('in the narrowest window, every preset is in sight and clear of the buttons', async ({ page, view }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await view.frames(2)
  for (const preset of ['Two boxes', 'Layers']) {
    await button(page, preset).click()
    await view.frames(2)
    const { right, bottom } = await view.find(TARGET.outline)
    const { y } = await page.getByRole('button', { name: 'Left' }).boundingBox()
    expect([right > 200 && right < 320, bottom > 100 && bottom < y]).toEqual([true, true])
  }
})

const square = { form: 'polygon', name: 'p', x: 150, y: 150, points: '-50,-50 50,-50 50,50 -50,50' }
const linkTo = (...shapes) => appUrl('hit-test-sandbox', `#v=2&scene=${encodeURIComponent(JSON.stringify({ shapes }))}`)

test('corners are dragged, added and removed, and a crossed outline is refused', async ({ page, view }) => {
  await page.goto(linkTo(square))
  await view.frames(2)
  await drag(page, [150, 100], [150, 130])
  await view.frames()
  expect(await valuesOf(page, 'Corner', 'Corner x', 'Corner y')).toEqual(['2 of 5', '0', '-20'])
  await drag(page, [150, 130], [150, 330])
  await view.frames()
  await expect(page.locator('#refusal')).toContainText('crosses or touches itself')
  await expect(field(page, 'Corner y')).toHaveValue('-20')
  await field(page, 'Kind').selectOption('mover')
  await expect(field(page, 'Kind')).toHaveAccessibleDescription(/engine.*convex/)
  await page.mouse.dblclick(150, 130)
  await view.frames()
  await expect(field(page, 'Corner')).toHaveValue('1 of 4')
  await expect(page.locator('#refusal')).toBeEmpty()
})

test('corners are edited by fields alone, and the link keeps them', async ({ page, view }) => {
  await page.goto(linkTo(square))
  await view.frames(2)
  await field(page, 'Corner').selectOption('3 of 4')
  await button(page, 'Add corner').click()
  await field(page, 'Corner y').fill('-90')
  await expect(field(page, 'Corner y')).toHaveAccessibleDescription(/crosses/)
  await field(page, 'Corner y').fill('7')
  await expect(page).toHaveURL(/50%2C50\+0%2C7\+/)
  await button(page, 'Remove corner').click()
  await expect(page).toHaveURL(/50%2C50\+-50%2C50/)
})

test('the round handle turns a box, and the separating axis explains the pair', async ({ page, view }) => {
  await expect(page.locator('#axis')).toBeHidden()
  await drag(page, [140, 60], [120, 120])
  await view.frames(2)
  await expect(field(page, 'Angle (°)')).toHaveValue('45')
  await expect(page.getByText('Separating axis (-0.707, -0.707)')).toContainText('a gap of 147.99 px')
  expect((await view.find('#007a3d')).count).toBeGreaterThan(50)
  for (const name of ['Centre x', 'Centre y']) await field(page, name).fill('180')
  await expect(page.getByText('No separating axis')).toContainText('Moving me 21.716 px')
  await button(page, 'Inside a concave shape').click()
  await expect(page.getByText('No separating axis')).toContainText('apart')
  await expect(page.getByText('cup is concave.')).toBeVisible()
})

test('the flipper bats the ball away, and stops at its limit', async ({ page, view }) => {
  await button(page, 'Flipper').click()
  await expect(page.getByText('bounces off flipper')).toBeVisible()
  await button(page, 'flipper').click()
  await button(page, 'Run').click()
  await view.frames(30)
  await expect(field(page, 'Angle (°)')).toHaveValue('-25')
  expect(await logOf(page)).toEqual([expect.stringContaining('Hit: ball on flipper')])
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true })

  test('a pinch zooms, and undoes what its first finger began', async ({ page, view, context }) => {
    const screen = await context.newCDPSession(page)
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) })
    await touch('touchStart', [60, 60])
    await touch('touchMove', [80, 60])
    await view.frames()
    await touch('touchStart', [80, 60], [280, 60])
    await touch('touchMove', [130, 60], [230, 60])
    await touch('touchEnd')
    await view.frames(2)
    await expect(page).toHaveURL(/view=-180\+-60\+0.5&/)
    await expect(field(page, 'Centre x')).toHaveValue('60')
  })

  test('a tap on a side adds a corner, and a button removes it', async ({ page, view }) => {
    await page.goto(linkTo(square))
    await view.frames(2)
    await page.touchscreen.tap(154, 206)
    await view.frames()
    await expect(field(page, 'Corner')).toHaveValue('4 of 5')
    await button(page, 'Remove corner').tap()
    await expect(field(page, 'Corner')).toHaveValue('3 of 4')
  })

  test('a link from a larger window shows its selected shape', async ({ page, view }) => {
    const shapes = [
      { form: 'box', name: 'near', x: 60, y: 60, color: '#008000' },
      { form: 'box', name: 'far', x: 900, y: 60 },
    ]
    await page.goto(
      appUrl(
        'hit-test-sandbox',
        `#v=1&view=5+5+1&scene=${encodeURIComponent(JSON.stringify({ shapes, selected: 1 }))}`,
      ),
    )
    await view.frames(2)
    expect((await view.find(TARGET.dim)).count).toBeGreaterThan(300)
  })

  test('a finger drags and resizes, and nothing is wider than the screen', async ({ page, view, context }) => {
    const screen = await context.newCDPSession(page)
    const swipe = async (...points) => {
      for (const [at, [x, y]] of points.entries())
        await screen.send('Input.dispatchTouchEvent', {
          type: at ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        })
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      await view.frames(2)
    }
    await swipe([60, 60], [100, 100], [140, 140])
    await swipe([198, 198], [220, 220], [238, 238])
    await expect(page.getByText('HIT: target!')).toBeVisible()
    await expect(field(page, 'Width')).toHaveValue('140')
    await button(page, 'Add circle').tap()
    await expect(field(page, 'Radius')).toHaveValue('40')
    const overflows = (selector) => page.locator(selector).evaluate((it) => it.scrollWidth > 390)
    expect([await overflows('html'), await overflows('#panel')]).toEqual([false, false])
  })
})
