import { createServer } from 'node:http'
import { deflateSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { button, codeIn, openPlayground, sandboxOf, type } from './support/playground.ts'
import { appUrl, test } from './support/view.ts'

const gameWith = (code) => `import { defineGame } from '@carom/engine'
${code}
export const game = defineGame({ name: 'shared', size: [100, 100], background: '#004400', systems: [] })`

const hashOf = (files) => `v=1&code=${deflateSync(JSON.stringify(files)).toString('base64url')}`
const linkTo = (code) => appUrl('arcade', `?game=starter#${hashOf({ 'game.ts': gameWith(code) })}`)

test("a link's code runs only after a click, and leaves the reader's draft alone", async ({ page, context, view }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openPlayground(page, view)
  await type(page, "'#6465a6'", "'#004400' /* <b>Zoë</b> 🎮 */")
  await button(page, 'Share').click()
  await expect(page.getByText('The link is copied')).toBeVisible()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  await type(page, '#004400', '#000044')

  await page.goto('about:blank')
  await view.open(`${link}).`)
  await expect(page.getByText('This link holds')).toBeVisible()
  expect(await codeIn(page)).toContain("'#004400' /* <b>Zoë</b> 🎮 */")
  // The error shows that the edit has been looked at.
  await type(page, '200', '200 +;')
  await expect(page.locator('#fault')).toBeVisible()
  await type(page, '200 +;', '250')
  await expect(page.locator('#fault')).toBeHidden()
  await page.reload()
  await expect(page.getByText('This link holds')).toBeVisible()
  expect(await codeIn(page)).toContain('SPEED = 250')
  await expect(page.locator('iframe')).toHaveCount(0)
  await button(page, 'Run this code').click()
  await (await sandboxOf(page, view)).shows('#004400')

  await openPlayground(page, view)
  expect(await codeIn(page)).toMatch(/SPEED = 200.*#000044/s)
})

test('the code reaches neither the storage, the page nor the network', async ({ page, context, view }) => {
  const heard = []
  const server = createServer((request, response) => response.end(`${heard.push(request.url)}`))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const mock = `http://127.0.0.1:${server.address().port}`
  try {
    await view.open(
      linkTo(`const tries = {
        localStorage: () => localStorage.length,
        sessionStorage: () => sessionStorage.length,
        indexedDB: () => indexedDB.open('mine'),
        cookie: () => document.cookie,
        page: () => parent.document.title,
        pageStorage: () => parent.localStorage.length,
        leave: () => { top.location.href = '${mock}/top' },
        popup: () => { if (!open('${mock}/popup')) throw new Error('Refused') },
        request: () => { const it = new XMLHttpRequest(); it.open('GET', '${mock}/request', false); it.send() },
        image: () => Object.assign(new Image(), { src: '${mock}/image' }).decode(),
        control: () => 'allowed',
      }
      globalThis.allowed = []
      for (const [name, act] of Object.entries(tries)) try { await act(); allowed.push(name) } catch {}`),
    )
    const address = page.url()
    await button(page, 'Run this code').click()
    const { frame } = await sandboxOf(page, view)
    expect(await frame.evaluate(() => [origin, allowed])).toEqual(['null', ['control']])
    await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-scripts')

    await page.evaluate(() =>
      addEventListener('securitypolicyviolation', (it) => (window.refused = it.violatedDirective)),
    )
    await frame.evaluate((mock) => setTimeout(() => location.assign(`${mock}/frame`)), mock)
    await expect.poll(() => page.evaluate('window.refused')).toBe('frame-src')
    expect([heard, page.url(), context.pages().length]).toEqual([[], address, 1])
    view.errors.length = 0
  } finally {
    server.close()
  }
})

test('what the code throws is shown as text', async ({ page, view }) => {
  await view.open(linkTo(`throw new Error('<img src=x onerror="document.title=1">')`))
  await button(page, 'Run this code').click()
  await expect(page.locator('#fault')).toHaveText('game.ts, line 2: <img src=x onerror="document.title=1">')
})

test('a hang that is no loop is ended, and its draft can be reached after a reload', async ({ page, view }) => {
  await openPlayground(page, view)
  const hang = "const SPEED = +/^(a+)+$/.test('a'.repeat(60) + '!')"
  await type(page, 'const SPEED = 200', hang)
  await expect(page.getByText('stopped responding')).toBeVisible({ timeout: 60_000 })
  await expect(page.locator('iframe')).toHaveCount(0)

  await page.reload()
  await expect(page.getByText('You have a draft')).toBeVisible()
  await type(page, hang, 'const SPEED = 300')
  await expect(page.locator('iframe')).toHaveCount(0)
  await button(page, 'Run this code').click()
  await (await sandboxOf(page, view)).shows('#fdf500')
})

test('code that takes for ever to parse leaves the editor working', async ({ page, view }) => {
  const nested = `const f = ${'(a = '.repeat(40)}1${') => 1'.repeat(40)}`
  await view.open(linkTo(nested))
  await expect(page.locator('#fault')).toContainText('could not be compiled', { timeout: 60_000 })
  await type(page, nested, ' ')
  await button(page, 'Run this code').click()
  await (await sandboxOf(page, view)).shows('#004400')
})

test('a link that cannot be opened says why, and the original plays', async ({ page, view }) => {
  await view.open(linkTo('').slice(0, -12))
  await expect(page.getByRole('alert')).toContainText('cut off or damaged')
  expect((await view.find('#fdf500')).count).toBeGreaterThan(0)
})
