import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(async ({ page, view }) => {
  await page.addInitScript(() => {
    window.openStore = (options) =>
      browser.localStore('demo', { version: 2, defaults: { best: 0, names: [] }, ...options })
  })
  await view.open(process.env.FIXTURE_URL)
})

test("data lasts through a reload, and two openers keep each other's changes", async ({ page }) => {
  await page.evaluate(() => {
    const [first, second] = [openStore(), openStore()]
    first.set({ best: 70 })
    second.set({ names: ['Zoë 🎉'] })
    first.get().names.push('not kept')
  })
  await page.reload()
  await page.waitForFunction(() => window.browser)
  expect(await page.evaluate(() => openStore().get())).toEqual({ best: 70, names: ['Zoë 🎉'] })
})

test('older data is migrated, new fields take their defaults, and unknown ones are kept', async ({ page }) => {
  const stored = await page.evaluate(() => {
    localStorage.setItem('carom:demo', JSON.stringify({ version: 1, data: { top: '40', skin: 'red' } }))
    const store = openStore({ migrate: ({ top, ...rest }) => ({ ...rest, best: Number(top) }) })
    store.set({ ...store.get(), best: store.get().best + store.get().names.length + 1 })
    return JSON.parse(localStorage.getItem('carom:demo'))
  })
  expect(stored).toEqual({ version: 2, data: { best: 41, names: [], skin: 'red' } })
})

test('what cannot be read is not overwritten; saving goes on beside rubbish, but not beside data', async ({ page }) => {
  const rubbish = ['{"vers', '', 'null', '[1]']
  const data = ['{"version":3,"data":{}}', '{"version":2,"data":{"best":"9"}}', '{"version":1,"data":{}}']
  for (const text of [...rubbish, ...data]) {
    const outcome = await page.evaluate((text) => {
      localStorage.clear()
      localStorage.setItem('carom:demo', text)
      const store = openStore({ migrate: (data) => data.no.such.field })
      return [store.get().best, store.set({ best: 5 }), localStorage.getItem('carom:demo'), store.get().best]
    }, text)
    expect(outcome).toEqual([0, rubbish.includes(text), text, 5])
  }
})

test('a field that a migration leaves undefined, or that is new inside another, takes its default', async ({
  page,
}) => {
  const data = await page.evaluate(() => {
    localStorage.setItem('carom:demo', JSON.stringify({ version: 1, data: { best: 77, sound: { music: 0 } } }))
    const defaults = { best: 0, level: 1, sound: { music: 1, effects: 1 } }
    return openStore({ defaults, migrate: (old) => ({ ...old, level: old.stage }) }).get()
  })
  expect(data).toEqual({ best: 77, level: 1, sound: { music: 0, effects: 1 } })
})

test('when storage is full, changes are held and saved once there is room', async ({ page }) => {
  const outcome = await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size))
      } catch {}
    }
    const store = openStore()
    const whileFull = [store.set({ best: 5 }), store.get().best]
    localStorage.removeItem('filler')
    return [...whileFull, store.set({ names: ['a'] }), openStore().get().best]
  })
  expect(outcome).toEqual([false, 5, true, 5])
})

test('a change that could not be saved does not overwrite a later one from another tab', async ({ page }) => {
  const data = await page.evaluate(() => {
    const [first, second] = [openStore(), openStore()]
    const { setItem } = Storage.prototype
    Storage.prototype.setItem = undefined
    first.set({ best: 130, names: ['held'] })
    Storage.prototype.setItem = setItem
    second.set({ best: 1020 })
    first.set({})
    return openStore().get()
  })
  expect(data).toEqual({ best: 1020, names: ['held'] })
})

test('when storage is forbidden, the game runs on what is in memory', async ({ page }) => {
  const outcome = await page.evaluate(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError')
      },
    })
    const store = openStore()
    return [store.get().best, store.set({ best: 5 }), store.get().best]
  })
  expect(outcome).toEqual([0, false, 5])
})

test('refuses what would not come back as it went in', async ({ page }) => {
  for (const mistake of [
    () => openStore().set({ best: Number.NaN }),
    () => openStore().set({ best: '5' }),
    () => openStore().set({ bset: 5 }),
    () => openStore().set({ names: [new Date()] }),
  ]) {
    await expect(page.evaluate(mistake)).rejects.toThrow('Cannot store')
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0)
})
