// The score, lives, level and running powers.
import { CHAPTERS, chapterOf } from '../levels/campaign/index.ts'
import { nameOf } from '../levels/level.ts'
import type { Court, TimedPower } from '../rules/schema.ts'
import { capsulePicture, POWER_LOOKS } from './art/capsules.ts'
import { urlOf } from './art/svg.ts'
import { rules } from './court.ts'
import { create, element, refill, setText } from './dom.ts'
import { CAMPAIGN, type LevelSet } from './storage/library.ts'

/** More than this are shown as one heart and a number. */
const MOST_HEARTS = 4

export function showHud(world: Court, set: LevelSet, best: number): void {
  const { score, lives, level, phase } = world.state
  const [number, name] = [`Level ${level + 1}`, nameOf(set.levels[level] ?? { name: '' }, level)]
  const title = name === number ? number : `${number}: ${name}`
  const livesLeft = `${lives} ${lives === 1 ? 'life' : 'lives'}`
  setText('points', `${score}`)
  setText('record', best > 0 ? `Best ${Math.max(best, score)}` : '')
  setText('chapter', placeOf(set, level))
  setText('level', title)
  refill('lives', livesLeft, () => {
    const hearts = Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, () => create('i', { className: 'heart' }))
    return [create('span', { role: 'img', ariaLabel: livesLeft }, ...hearts, lives > MOST_HEARTS ? `×${lives}` : '')]
  })
  showPowers(world)
  showChapter(level)

  // A screen reader hears the score at the pauses in play, rather than at every brick.
  const moment = `${phase === 'cleared' || phase === 'tally' ? 'Cleared' : title}. ${livesLeft}.`
  if (!element('news').textContent?.startsWith(moment)) setText('news', `${moment} ${score} points.`)
}

export function placeOf(set: LevelSet, level: number): string {
  return (set === CAMPAIGN && CHAPTERS[chapterOf(level)]?.name) || set.name
}

/** The page round the court takes the chapter's backdrop too. */
export function showChapter(level: number): void {
  const { dataset } = document.body
  if (dataset.chapter !== `${chapterOf(level)}`) dataset.chapter = `${chapterOf(level)}`
}

function showPowers({ state: { powers }, dt }: Court): void {
  const running = (Object.keys(powers) as TimedPower[]).filter((kind) => powers[kind] > 0)
  refill('powers', running.join(), () => running.map(chipOf))
  for (const kind of running) {
    const seconds = powers[kind] * dt
    setText(`left-${kind}`, `${Math.ceil(seconds)}`)
    element(`power-${kind}`).style.setProperty('--left', Math.min(seconds / rules.POWER_SECONDS[kind], 1).toFixed(2))
  }
}

function chipOf(kind: TimedPower): HTMLElement {
  const { name, color } = POWER_LOOKS[kind]
  const chip = create(
    'li',
    { id: `power-${kind}` },
    create('img', { src: urlOf(capsulePicture({ kind })), alt: '' }),
    create('span', {}, name),
    create('b', { id: `left-${kind}` }),
  )
  chip.style.setProperty('--color', color)
  return chip
}
