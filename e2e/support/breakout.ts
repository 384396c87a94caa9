export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const scoreOf = async (page) => Number((await page.locator('#score').textContent()).slice('Score '.length))

/** A set in LBreakout2's format, from the first row of each level. */
export function levelSet(...levels) {
  const grid = (row) => [row.padEnd(14, '.'), ...Array(17).fill('.'.repeat(14))]
  return levels
    .flatMap(([name, bricks, bonuses = '']) => [
      'Level:',
      'Zoë',
      name,
      'Bricks:',
      ...grid(bricks),
      'Bonus:',
      ...grid(bonuses),
      '',
    ])
    .join('\r\n')
}

export const choose = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer })

export async function playUntilOver(page, view, act = () => {}) {
  while (!(await button(page, 'Play again').isVisible())) {
    await act()
    await view.frames(6, 250)
  }
}

/** Starts a game, and pauses it at its first points. Returns the score. */
export async function scoreAndPause(page, view) {
  await button(page, 'Play').click()
  await page.keyboard.press('Space')
  while ((await scoreOf(page)) === 0) await view.frames(10)
  await button(page, 'Pause').click()
  return scoreOf(page)
}
