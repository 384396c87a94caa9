import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

const heldBy = (page) =>
  page.evaluate(() =>
    [0, 1].map((player) => ['up', 'down', 'fire'].filter((action) => game.world.player(player).held(action)).join()),
  )

test('two players share a keyboard, have a pad each, and the pointer goes with its buttons', async ({ page, view }) => {
  await page.evaluate(() => {
    const pad = () => ({ mapping: 'standard', axes: [], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) })
    window.pads = [pad(), pad()]
    navigator.getGamepads = () => pads
    const actions = { up: [['KeyW'], ['ArrowUp', 'Pad1X']], down: ['KeyS', 'PadA'], fire: [['Space'], ['Pointer']] }
    start({ devices: [browser.gamepad()] }, { players: 2, actions })
  })
  const pull = (pad, button, value) =>
    page.evaluate(([pad, button, value]) => Object.assign(pads[pad].buttons[button], { value }), [pad, button, value])
  for (const [down, up, held] of [
    [() => page.keyboard.down('KeyW'), () => page.keyboard.up('KeyW'), ['up', '']],
    [() => page.keyboard.down('ArrowUp'), () => page.keyboard.up('ArrowUp'), ['', 'up']],
    [() => page.keyboard.down('KeyS'), () => page.keyboard.up('KeyS'), ['down', '']],
    [() => pull(0, 0, 1), () => pull(0, 0, 0), ['down', '']],
    [() => pull(1, 0, 1), () => pull(1, 0, 0), ['', 'down']],
    [() => pull(0, 2, 1), () => pull(0, 2, 0), ['', 'up']],
    [() => page.mouse.move(500, 400).then(() => page.mouse.down()), () => page.mouse.up(), ['', 'fire']],
  ]) {
    await view.frames(2)
    await down()
    await view.frames(2)
    expect(await heldBy(page)).toEqual(held)
    await up()
  }
  expect(await page.evaluate(() => [0, 1].map((player) => game.world.player(player).pointer.x))).toEqual([0, 400])
})

test('lists of bindings for more players than the game has are refused', async ({ page }) => {
  const starting = page.evaluate(() => start({}, { actions: { up: [['KeyW'], ['ArrowUp']], down: [], fire: [] } }))
  await expect(starting).rejects.toThrow('the game has players: 1')
})

test('online, onStep and effects hear each tick once and every shot, and the game is local again after', async ({
  page,
  view,
}) => {
  await page.evaluate(() => {
    const [receivers, flying] = [[], []]
    window.ends = [0, 1].map((player) => {
      const heard = { steps: [], effects: [], shots: 0 }
      const systems = [engine.effects((world) => heard.effects.push(world.tick))]
      const playing = start(
        { canvas: document.body.appendChild(document.createElement('canvas')) },
        { players: 2, systems },
      )
      const send = (message) => flying.at(-1).push([player, message])
      const match = browser.playOnline(playing, { player, send, listen: (receive) => receivers.push(receive) })
      playing.onStep((world) => {
        heard.steps.push(world.tick)
        heard.shots += world.player(1).pressed('fire')
      })
      return { playing, match, heard }
    })
    // Each message takes six frames, and the second player's bot fires in every tenth.
    ends[1].playing.intercept((input, next) => {
      for (const [from, message] of flying.length > 6 ? flying.shift() : []) receivers[1 - from](from, message)
      flying.push([])
      next(ends[1].playing.world.tick % 10 === 5 ? { pressed: ['fire'] } : input)
    })
    flying.push([])
  })
  await view.frames(400)
  const [first] = await page.evaluate(() => ends.map(({ heard, match }) => ({ ...heard, tick: match.confirmedTick })))
  expect(first.tick).toBeGreaterThan(300)
  expect(first.steps).toEqual(Array.from({ length: first.tick }, (_, tick) => tick + 1))
  expect(first.effects).toEqual(first.steps)
  expect(Math.abs(first.shots - first.tick / 10)).toBeLessThan(1.5)

  const tick = await page.evaluate(() => {
    ends[0].match.leave()
    return ends[0].playing.world.tick
  })
  await view.frames(30)
  expect(await page.evaluate(() => ends[0].playing.world.tick)).toBeGreaterThan(tick + 25)
  expect(await page.evaluate(() => ends[0].playing.world.player(1).joined)).toBe(false)
})
