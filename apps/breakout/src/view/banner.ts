// The words over the court. They follow from the world's state, so a rewind or a seek finds them right.

import { nameOf } from '../levels/level.ts'
import type { Court } from '../rules/schema.ts'
import { rules } from './court.ts'
import { create, refill, setText } from './dom.ts'
import { hintTo } from './hints.ts'
import { placeOf } from './hud.ts'
import { isOver } from './runs/run.ts'
import type { LevelSet } from './storage/library.ts'

/** `waiting` is until a press, and `ready` for a moment. */
export type Mode = 'playing' | 'waiting' | 'ready' | 'replay'

/** A level's name stands until its ball has flown for so many ticks. */
const NAME_TICKS = 12
const TALLY_NAMES = { cleared: 'Cleared', combo: 'Best combo', speed: 'Speed', flawless: 'No life lost' }

type Banner = readonly [kind: string, ...lines: string[]]

export function showBanner(world: Court, set: LevelSet, mode: Mode, canRewind = false): void {
  const { Held } = rules
  const isToServe = world.query(Held).some((ball) => world.get(ball, Held).ticks <= 0)
  const [kind, above = '', title = '', below = ''] = bannerOf(world, set, mode, isToServe, canRewind)
  refill('banner', [kind, above, title, below].join(), () => {
    const lines = [create('small', {}, above), create('strong', {}, title), create('p', {}, below)]
    return kind ? [create('div', { className: kind }, ...lines, kind === 'tally' ? tableOf(world) : '')] : []
  })
  const hint = mode === 'waiting' ? hintTo('goOn') : mode === 'playing' && isToServe ? hintTo('serve') : ''
  setText('hint', hint)
}

function bannerOf(world: Court, set: LevelSet, mode: Mode, isToServe: boolean, canRewind: boolean): Banner {
  const { phase, level, lives, stats } = world.state
  const { name = '', idea, author } = set.levels[level] ?? {}
  const title = nameOf({ name }, level)
  const remedy = canRewind ? hintTo('rewind') : ''
  if (phase === 'lost' && canRewind) return ['miss', 'Last ball lost', 'Last chance!', remedy]
  if (isOver(world)) return ['']
  if (mode === 'waiting' || mode === 'ready') return ['ready', '', 'Ready?']
  if (!stats.hasBricks)
    return ['entrance', placeOf(set, level), title, 'There is nothing to break here. Enjoy the view.']
  if (phase === 'tally') return ['tally', title, 'Cleared!']
  if (phase === 'cleared')
    return ['cleared', '', 'Cleared!', world.query(rules.Power).length > 0 ? 'Catch the rest' : '']
  if (stats.misses > 0 && isToServe)
    return ['miss', 'Ball lost', lives === 1 ? 'Last ball!' : `${lives} balls left`, remedy]
  if (stats.ticks > NAME_TICKS || (rules.isFirstEdition(world) && !isToServe)) return ['']
  return [
    'entrance',
    `${placeOf(set, level)} · ${level + 1} of ${set.levels.length}`,
    title,
    idea ?? (author && `By ${author}`) ?? '',
  ]
}

function tableOf(world: Court): HTMLElement {
  const { score, stats } = world.state
  const tally = rules.tallyOf(world)
  const row = (name: string, points: string): HTMLElement =>
    create('div', {}, create('dt', {}, name), create('dd', {}, points))
  const gains = (Object.keys(TALLY_NAMES) as (keyof typeof tally)[]).filter((kind) => tally[kind] > 0)
  const rows = gains.map((kind) => row(TALLY_NAMES[kind], `+${tally[kind]}`))
  return create('dl', {}, ...rows, row('This level', `${score - stats.firstScore}`))
}

export function showNewBest(isShown: boolean): void {
  refill('toast', `${isShown}`, () => (isShown ? [create('strong', {}, 'New best!')] : []))
}
