import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

const stateOf = (page, index) => page.evaluate((index) => (window.games?.[index] ?? game).world.state, index)

test.describe('gamepads', () => {
  test.beforeEach(async ({ page, view }) => {
    await page.evaluate(() => {
      const pad = () => ({
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
      })
      window.pads = [pad(), pad(), null, null]
      navigator.getGamepads = () => pads
      const actions = { up: ['KeyW', 'PadStickUp'], down: ['PadStickDown', 'PadRT'], fire: ['Pad2A'] }
      start({ devices: [browser.gamepad()] }, { actions, axes: { climb: { negative: 'up', positive: 'down' } } })
    })
    await view.frames(2)
  })

  test('a stick is an analogue axis beyond its dead zone, and one press however it trembles', async ({
    page,
    view,
  }) => {
    const climbs = []
    for (const tilt of [0.15, 0.4, -0.6, -0.5, -0.6, -1, 0]) {
      await page.evaluate((tilt) => pads[0].axes.splice(1, 1, tilt), tilt)
      await view.frames()
      climbs.push(await page.evaluate(() => game.world.axis('climb')))
    }
    expect(climbs).toEqual([0, 0.25, -0.5, -0.375, -0.5, -1, 0].map((value) => expect.closeTo(value)))
    expect(await stateOf(page)).toMatchObject({ pressed: { up: 1, down: 0 }, held: { up: 3, down: 0 } })
  })

  test("a numbered binding is one player's, and an unplugged pad lets go", async ({ page, view }) => {
    for (const change of [
      () => Object.assign(pads[0].buttons[0], { value: 1 }),
      () => Object.assign(pads[1].buttons[0], { value: 1 }),
      () => pads.fill(null),
    ]) {
      await page.evaluate(change)
      await view.frames(3)
    }
    expect(await stateOf(page)).toMatchObject({ pressed: { fire: 1 }, held: { fire: 3 } })
  })

  test('a pad keeps its player when another leaves, and a lone pad is the first whatever its slot', async ({
    page,
    view,
  }) => {
    await page.evaluate(() => Object.assign(pads.fill(null, 0, 1)[1].buttons[0], { value: 1 }))
    await view.frames(2)
    expect(await stateOf(page)).toMatchObject({ held: { fire: 2 } })
    await page.evaluate(() => {
      game.stop()
      start({ devices: [browser.gamepad()] }, { actions: { up: ['Pad1A'], down: [], fire: ['Pad2A'] } })
    })
    await view.frames(3)
    expect(await stateOf(page)).toMatchObject({ held: { up: 2, fire: 0 } })
  })

  test('a pad that is not standard holds nothing by itself, and still works', async ({ page, view }) => {
    await page.evaluate(() => {
      pads.splice(0, 4, { id: 'wheel', mapping: '', axes: [0, -1, -1, 1], buttons: [{ value: 1 }, { value: 0 }] })
      game.stop()
      const actions = { up: ['PadStickUp', 'PadRightStickLeft', 'PadA'], down: ['PadStickRight'], fire: ['PadB'] }
      start({ devices: [browser.gamepad()] }, { actions })
    })
    await view.frames(5)
    await page.evaluate(() => Object.assign(pads[0], { axes: [1, -1, -1, 1], buttons: [{ value: 1 }, { value: 1 }] }))
    await view.frames(2)
    expect(await stateOf(page)).toMatchObject({ held: { up: 0, down: 2, fire: 2 } })
  })

  test('a misspelt option or key is an error', async ({ page }) => {
    await expect(page.evaluate(() => browser.gamepad({ deadzone: 0.1 }))).rejects.toThrow('but got "deadzone"')
    await expect(page.evaluate(() => browser.touchButtons({ lft: {} }))).rejects.toThrow('but got "lft"')
    await expect(page.evaluate(() => void start({}, { actions: { up: ['KeyW', 'Spcae'] } }))).rejects.toThrow(
      'bound to ["Spcae"]',
    )
  })

  test('works the topmost dialog, and its checkboxes', async ({ page, view }) => {
    await page.evaluate(() => {
      const html =
        '<dialog><button>Under</button></dialog><dialog><button>Over</button><input type="checkbox"></dialog>'
      document.body.insertAdjacentHTML('beforeend', html)
      for (const dialog of document.querySelectorAll('dialog')) dialog.showModal()
      browser.gamepadMenus()
    })
    const [a, b, down] = [0, 1, 13]
    for (const held of [-1, down, a, b]) {
      await page.evaluate((held) => pads[0].buttons.map((button, at) => (button.value = Number(at === held))), held)
      await view.frames(2)
    }
    await expect(page.locator('input')).toBeChecked()
    await expect(page.getByRole('dialog')).toHaveText('Under')
  })

  for (const [step, value] of [
    ['10', '60'],
    ['any', '55'],
  ])
    test(`moves a slider of step ${step} with left and right, and leaves it with down`, async ({ page, view }) => {
      await page.evaluate((step) => {
        const html = `<dialog><input type="range" step="${step}" oninput="heard = value"><button>Next</button></dialog>`
        document.body.insertAdjacentHTML('beforeend', html)
        document.querySelector('dialog').showModal()
        browser.gamepadMenus()
      }, step)
      const [down, left, right] = [13, 14, 15]
      for (const held of [-1, right, -1, right, left, down]) {
        await page.evaluate((held) => pads[0].buttons.map((button, at) => (button.value = Number(at === held))), held)
        await view.frames(2)
      }
      expect(await page.evaluate('heard')).toBe(value)
      await expect(page.getByRole('button', { name: 'Next' })).toBeFocused()
    })

  test('a binding that no device has is an error', async ({ page }) => {
    const playing = page.evaluate(() => void start({}, { actions: { up: ['PadUp'] } }))
    await expect(playing).rejects.toThrow('No device has "PadUp"')
  })
})

test('mouse buttons are bindings of their own, even when pressed together', async ({ page, view }) => {
  await page.evaluate(() => void start({}, { actions: { up: ['PointerRight'], down: [], fire: ['Pointer'] } }))
  await view.frames()
  await page.mouse.move(300, 300)
  await page.mouse.down()
  await page.mouse.down({ button: 'right' })
  await view.frames(2)
  await page.mouse.up()
  await view.frames(2)
  expect(await stateOf(page)).toMatchObject({ pressed: { fire: 1, up: 1 }, held: { fire: 2, up: 4 } })
})

test('the pointer is mapped through the camera, and follows when the camera moves under it', async ({ page, view }) => {
  await page.setViewportSize({ width: 400, height: 300 })
  await page.evaluate(() => {
    const { Camera, camera, Position } = engine
    start(
      {},
      { setup: (world) => world.spawn(Position({ x: 1000, y: 500 }), Camera({ zoom: 4 })), systems: [camera()] },
    )
  })
  const pointer = () => page.evaluate(() => game.world.pointer)
  await page.mouse.move(300, 50)
  await view.frames(3)
  expect(await pointer()).toEqual({ x: 1050, y: 450, screenX: 600, screenY: 100, moved: false })
  await page.evaluate(() => game.world.add(1, engine.Position))
  await view.frames(2)
  expect(await pointer()).toMatchObject({ x: 50, y: -50, moved: true })
})

test('of two games, the last one clicked gets the keys that both bind', async ({ page, view }) => {
  await page.evaluate(() => {
    document.body.innerHTML = '<canvas style="width: 400px; height: 300px"></canvas>'.repeat(2)
    const [first, second] = document.querySelectorAll('canvas')
    const actions = { up: ['KeyW'], down: ['KeyS'], fire: [] }
    window.games = [start({ canvas: first }), start({ canvas: second }, { actions })]
  })
  await page.keyboard.type('ws')
  await page.mouse.click(100, 400)
  await page.keyboard.type('ww')
  await page.locator('canvas').first().hover()
  await view.frames(5)
  expect((await stateOf(page, 0)).pressed).toEqual({ up: 1, down: 0, fire: 0 })
  expect((await stateOf(page, 1)).pressed).toEqual({ up: 2, down: 1, fire: 0 })
  expect(await page.evaluate(() => games.map(({ world }) => world.pointer.x))).toEqual([400, 200])

  await page.evaluate(() => games[1].stop())
  await page.keyboard.press('w')
  await view.frames()
  expect((await stateOf(page, 0)).pressed.up).toBe(2)
})

const withButtons = () => void start({ devices: [browser.touchButtons({ left: { up: '<b>', down: '▼' } })] })

test('on-screen buttons are hidden where there is no touch', async ({ page }) => {
  await page.evaluate(withButtons)
  await expect(page.locator('button').first()).toBeHidden()
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 400, height: 300 } })

  test('one finger slides between buttons while another presses the stage', async ({ page, view }) => {
    await page.evaluate(withButtons)
    await view.frames()
    await expect(page.getByRole('button', { name: 'up' })).toHaveText('<b>')
    const devtools = await page.context().newCDPSession(page)
    const [up, down, stage] = [
      { id: 1, x: 40, y: 260 },
      { id: 1, x: 120, y: 260 },
      { id: 2, x: 300, y: 100 },
    ]
    for (const [type, ...touchPoints] of [
      ['touchStart', up],
      ['touchStart', up, stage],
      ['touchMove', down, stage],
      ['touchEnd'],
    ]) {
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints })
      await view.frames(2)
    }
    expect(await stateOf(page)).toEqual({ pressed: { up: 1, down: 1, fire: 1 }, held: { up: 4, down: 2, fire: 4 } })
    expect(await page.evaluate(() => game.world.pointer)).toMatchObject({ x: 600, y: 200 })
    await page.evaluate(() => game.stop())
    await expect(page.locator('button')).toHaveCount(0)
  })

  for (const [place, html] of Object.entries({
    'a right-to-left page': '<div dir="rtl">#</div>',
    'a table cell': '<p>Above</p><table border="3"><tr><td>Beside<td>#</table>',
    'a scrolled box': '<div style="height: 280px; overflow: auto"><div style="height: 900px"></div>#</div>',
  })) {
    test(`buttons keep to the canvas's corner in ${place}`, async ({ page, view }) => {
      await page.evaluate((html) => {
        document.body.innerHTML = html.replace('#', '<canvas style="width: 240px; height: 180px"></canvas>')
        const canvas = document.querySelector('canvas')
        start({ canvas, devices: [browser.touchButtons({ left: { up: '▲' } })] })
        canvas.scrollIntoView({ block: 'nearest' })
      }, html)
      await view.frames(3)
      const [canvas, button] = await Promise.all(['canvas', 'button'].map((tag) => page.locator(tag).boundingBox()))
      expect([button.x - canvas.x, button.y - canvas.y]).toEqual([expect.closeTo(12, -0.5), expect.closeTo(104, -0.5)])
    })
  }

  test('a flick on the stage or a button starts no fling to swallow the next tap, unless the page may scroll', async ({
    page,
    view,
  }) => {
    await page.evaluate(withButtons)
    await view.frames()
    const devtools = await page.context().newCDPSession(page)
    const keepsFlickFrom = async (x, y) => {
      await page.evaluate(() => {
        window.kept = new Promise((resolve) => addEventListener('touchmove', (it) => resolve(it.defaultPrevented)))
      })
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - 80 }] })
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      return page.evaluate(() => kept)
    }
    expect([await keepsFlickFrom(300, 200), await keepsFlickFrom(40, 260)]).toEqual([true, true])
    await page.addStyleTag({ content: 'canvas { touch-action: pan-y }' })
    expect(await keepsFlickFrom(300, 200)).toBe(false)
  })
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 780, height: 390 } })

  test('turning it upright keeps the zoom and the buttons in view, even while paused', async ({ page }) => {
    await page.evaluate(() =>
      document.head.insertAdjacentHTML('beforeend', '<meta name="viewport" content="width=device-width">'),
    )
    await page.evaluate(withButtons)
    await page.evaluate(() => game.pause())
    await page.setViewportSize({ width: 390, height: 780 })
    await expect.poll(() => page.getByRole('button', { name: 'up' }).boundingBox()).toMatchObject({ x: 12, y: 704 })
    expect(await page.evaluate(() => [visualViewport.scale, innerWidth])).toEqual([1, 390])
  })
})
