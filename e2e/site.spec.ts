import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { button, sandboxOf, type } from './support/playground.ts'
import { test } from './support/view.ts'

async function goRound(page) {
  for (const [link, title] of [
    ['Breakout', 'Carom Breakout'],
    ['Hit-test sandbox', 'Carom hit-test sandbox'],
    ['Arcade', 'Carom Arcade'],
  ]) {
    await page.getByRole('navigation', { name: 'More apps' }).getByRole('link', { name: link, exact: true }).click()
    await expect(page).toHaveTitle(title)
  }
}

test('the built site works from a folder, with its apps linked, and axe finds nothing', async ({ page, view }) => {
  const expectNoViolations = async () =>
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(({ id }) => id)).toEqual([])
  await view.open(process.env.APPS_URL, { realTime: true })
  await expectNoViolations()
  await page.getByRole('link', { name: 'Arcade' }).click()
  await goRound(page)
  await expectNoViolations()
  await page.getByRole('link', { name: 'Blank starter' }).click()
  await button(page, 'Share').waitFor()
  await expectNoViolations()
})

test('start ends with a short list of addresses, and the playground works at them', async ({ page, view }) => {
  const [, ...args] = JSON.parse(readFileSync('package.json', 'utf8')).scripts.start.split(' ')
  const start = spawn(process.execPath, args)
  let printed = ''
  for (const stream of [start.stdout, start.stderr]) stream.on('data', (text) => (printed += text))
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toContain('Ctrl+C')
    const rows = printed.slice(printed.indexOf('  Arcade')).trimEnd().split('\n')
    expect(rows.slice(0, 3).map((row) => row.trim().replace(/ +http:\/\/localhost:\d+\/.*/, ''))).toEqual([
      'Arcade',
      'Breakout',
      'Hit-test sandbox',
    ])
    expect(rows.at(-3)).toContain('Relay')

    await view.open(/http\S+/.exec(rows[0])[0])
    await page.getByRole('link', { name: 'Blank starter' }).click()
    await button(page, 'Share').waitFor({ timeout: 60_000 })
    await type(page, '#6465a6', '#004400')
    await (await sandboxOf(page, view)).shows('#004400')
    await page.getByRole('link', { name: 'Carom Arcade' }).click()
    await page.getByRole('link', { name: 'Hit-test sandbox' }).click()
    await expect(page).toHaveTitle('Carom hit-test sandbox')
  } finally {
    start.kill()
  }
})
