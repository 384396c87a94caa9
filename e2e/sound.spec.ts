import { expect } from '@playwright/test'
import { test } from './support/view.ts'

/**
 * Runs in the page: lists the sources that are playing, and listens to what reaches the speakers. The test driver's own
 * calls count as gestures, so it also keeps every context silent until a real key press, as a browser would.
 */
function eavesdrop() {
  window.playing = new Set()
  const { start, stop } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function () {
    playing.add(this)
    this.addEventListener('ended', () => playing.delete(this))
    start.call(this)
  }
  AudioBufferSourceNode.prototype.stop = function () {
    playing.delete(this)
    stop.call(this)
  }
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      const analyser = connect.call(this, new AnalyserNode(this.context))
      const samples = new Float32Array(analyser.fftSize)
      window.context = this.context
      window.loudness = () => analyser.getFloatTimeDomainData(samples) ?? Math.max(...samples)
      window.silenced = context.suspend()
    }
    return connect.call(this, target)
  }
}

/** A second of a steady level of one half, as a WAV file. */
function wav() {
  const file = Buffer.alloc(44 + 8000, 192)
  file.write('RIFF', 0)
  file.write('WAVEfmt ', 8)
  file.write('data', 36)
  const fields = { 4: 8036, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 8000 }
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(at))
  return file
}

test.beforeEach(async ({ page, view }) => {
  await page.addInitScript(eavesdrop)
  await page.route('**/hum.wav', (route) => route.fulfill({ body: wav() }))
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(async () => {
    const { hum } = await browser.load({ hum: browser.audio('hum.wav') })
    window.sounds = browser.sound({ hum, beep: [1, 0, 440, 0, 20] }, { voices: 3 })
    await silenced
  })
})

const until = (page, read) => expect.poll(() => page.evaluate(read))

async function gesture(page) {
  await page.keyboard.press('KeyA')
  await until(page, () => context.state).toBe('running')
}

/** Presets are built in the background, so this tries until one plays. */
const beep = (page) => until(page, () => sounds.play('beep') ?? playing.size).toBeGreaterThan(0)

test('effects before the first gesture are dropped; a preset plays after it', async ({ page }) => {
  await page.evaluate(() => Array.from({ length: 50 }, () => sounds.play('hum')))
  await gesture(page)
  expect(await page.evaluate(() => playing.size)).toBe(0)
  await beep(page)
  // zzfx plays a full sine at 0.3 x 0.3, and a centred pan gives each side 0.71 of that.
  await until(page, () => loudness()).toBeCloseTo(0.064, 2)
})

test("a pad's button starts the sound", async ({ page, view }) => {
  await page.evaluate(() => {
    window.pad = { mapping: 'standard', axes: [], buttons: [{ value: 0 }] }
    navigator.getGamepads = () => [pad]
    start({ devices: [browser.gamepad()] })
  })
  await view.frames(2)
  expect(await page.evaluate(() => Object.assign(pad.buttons[0], { value: 1 }) && context.state)).toBe('suspended')
  await view.frames(2)
  await until(page, () => context.state).toBe('running')
})

test('an Ogg file that the browser cannot decode is silence, with a warning', async ({ page }) => {
  await page.route('**/theme.ogg', (route) => route.fulfill({ body: 'OggS, but in no codec that is known' }))
  const warning = page.waitForEvent('console', (message) => message.text().includes('theme.ogg will be silent'))
  const peak = await page.evaluate(async () => Math.max(...(await browser.audio('theme.ogg')).getChannelData(0)))
  expect([peak, (await warning).type()]).toEqual([0, 'warning'])
})

test('music waits for the gesture, loops, and follows volume and mute', async ({ page }) => {
  await page.evaluate(() => [sounds.music('hum'), sounds.music('hum')])
  await gesture(page)
  await until(page, () => context.currentTime).toBeGreaterThan(1.2)
  for (const [settings, level] of [
    [{}, 0.35],
    [{ volume: 0.5 }, 0.18],
    [{ muted: true }, 0],
    [{ muted: false }, 0.18],
  ]) {
    await page.evaluate((settings) => void Object.assign(sounds, settings), settings)
    await until(page, () => loudness()).toBeCloseTo(level, 1)
  }
  expect(await page.evaluate(() => [playing.size, sounds.music() ?? playing.size])).toEqual([1, 0])
})

test("the music's pitch changes as it plays", async ({ page }) => {
  await gesture(page)
  const rates = await page.evaluate(() => {
    sounds.music('hum', { pitch: 2 })
    const [first] = playing
    return [{ pitch: 2 }, { pitch: 0.5 }, {}].map((manner) => sounds.music('hum', manner) ?? first.playbackRate.value)
  })
  expect([rates, await page.evaluate(() => playing.size)]).toEqual([[2, 0.5, 1], 1])
})

test('an interruption drops old effects, and the next gesture brings sound back', async ({ page }) => {
  await gesture(page)
  await beep(page)
  await page.evaluate(() => context.suspend())
  await until(page, () => sounds.play('beep') ?? playing.size).toBe(0)
  await gesture(page)
  expect(await page.evaluate(() => playing.size)).toBe(0)
  await beep(page)
})

test('past the cap the oldest voices are cut, and stop ends everything', async ({ page }) => {
  await gesture(page)
  const pitches = await page.evaluate(() => {
    for (const pitch of [1, 2, 3, 4, 5]) sounds.play('hum', { pitch })
    return [...playing].map(({ playbackRate }) => playbackRate.value)
  })
  expect(pitches).toEqual([3, 4, 5])
  await page.evaluate(() => [sounds.stop(), sounds.play('hum')])
  await until(page, () => [context.state, playing.size]).toEqual(['closed', 0])
})

test('mistakes are explained', async ({ page }) => {
  for (const [mistake, message] of [
    [() => sounds.play('boop'), 'There is no sound "boop". This game has: "hum", "beep".'],
    [() => sounds.play('hum', { pitch: Number.NaN }), 'The pitch is NaN'],
    [() => Object.assign(sounds, { volume: 50 }), 'The volume is 50, but must be from 0 to 1'],
    [() => sounds.play('hum', { vol: 1 }), 'but got "vol"'],
    [() => browser.sound({}, { voice: 1 }), 'but got "voice"'],
    [() => browser.sound({ jump: 'jump.wav' }), 'must be zzfx numbers or a loaded audio()'],
    [() => browser.sound({ jump: [1, 0, 200, 1e6] }), 'The limit is 30'],
  ]) {
    await expect(page.evaluate(mistake)).rejects.toThrow(message)
  }
})
