// The three things that can be on the court: the bot, a person's run, and the replay of one.
import { loadGame, openRecording, saveGame, saveRecording, Timeline, World } from '@carom/engine'
import { Rewinder } from '../rewinder.ts'
import type { Court } from '../rules/schema.ts'
import { type OnCourt, putOnCourt, rules } from './court.ts'
import { showHud } from './hud.ts'
import { BUILT_IN, type LevelSet } from './library.ts'
import { noteCleared, noteScore, progress, type Unfinished } from './progress.ts'
import { playStepSounds } from './sounds.ts'

const SAVE_INTERVAL = 120

export interface Outcome {
  readonly set: LevelSet
  readonly won: boolean
  readonly score: number
  readonly level: number
  /** It may still be being packed, which the outcome does not wait for. */
  readonly recording: string | Promise<string>
}

/** What the menus can do with a run or a replay, and what they hear from it. */
export type Run = Pick<OnCourt, 'pause' | 'resume'>

export interface RunListener {
  readonly onPause: () => void
  readonly onEnd: (outcome: Outcome) => void
}

export function showBot(): void {
  const { world, intercept } = putOnCourt(BUILT_IN, 'machine')
  const start = world.snapshot()
  intercept((_, next) => {
    if (isOver(world)) world.restore(start)
    next(rules.botInput(world))
  })
}

export function startRun(set: LevelSet, level: number, listener: RunListener): Run {
  const playing = putOnCourt(set, 'person')
  rules.startLevel(playing.world, set.levels, level)
  return conduct(playing, set, 1, listener)
}

/** If the save will not open, the court is left as it was. */
export async function resumeRun(set: LevelSet, { save, meter }: Unfinished, listener: RunListener): Promise<Run> {
  const saved = new World(rules.breakout(set.id, set.levels))
  await loadGame(saved, save)
  const playing = putOnCourt(set, 'person')
  playing.world.restore(saved.snapshot())
  return conduct(playing, set, meter, listener)
}

/** The file is tried on a spare world first, so that a bad one leaves the court as it was. */
export async function watchRun(set: LevelSet, recording: string, { onPause, onEnd }: RunListener): Promise<Run> {
  await openRecording(new Timeline(new World(rules.breakout(set.id, set.levels))), recording)
  const playing = putOnCourt(set, 'machine')
  const { world } = playing
  const timeline = new Timeline(world, { seconds: 0 })
  await openRecording(timeline, recording)
  playing.onStep(playStepSounds)
  playing.intercept(({ pressed }) => {
    if (pressed?.includes('pause')) return onPause()
    if (timeline.redo()) return showHud(world, set.levels, 0, true)
    playing.pause()
    onEnd(outcomeOf(playing, set, recording))
  })
  return playing
}

function conduct(playing: OnCourt, set: LevelSet, meter: number, { onPause, onEnd }: RunListener): Run {
  const { world } = playing
  const rewinder = new Rewinder(world, meter)
  const keep = async (): Promise<void> => {
    const save = await saveGame(world)
    if (!isOver(world)) progress.set({ unfinished: { setId: set.id, save, meter: rewinder.share } })
  }

  playing.intercept((input, next) => {
    if (input.pressed?.includes('pause')) return onPause()
    if (!input.held?.includes('rewind')) rewinder.regain()
    if (!input.held?.includes('rewind') || !rewinder.rewind()) next(input)
    showHud(world, set.levels, rewinder.share, false)
  })
  playing.onStep(() => {
    playStepSounds(world)
    if (world.state.phase === 'cleared') noteCleared(set.id, world.state.level + 1)
    if (!isOver(world)) return world.tick % SAVE_INTERVAL === 0 && keep()
    playing.pause()
    noteScore(set.id, world.state.score)
    progress.set({ unfinished: null })
    onEnd(outcomeOf(playing, set, saveRecording(rewinder.timeline)))
  })
  showHud(world, set.levels, meter, false)
  return {
    resume: playing.resume,
    pause() {
      playing.pause()
      void keep()
    },
  }
}

function isOver({ state }: Court): boolean {
  return state.phase === 'won' || state.phase === 'lost'
}

function outcomeOf({ world: { state } }: OnCourt, set: LevelSet, recording: Outcome['recording']): Outcome {
  return { set, recording, won: state.phase === 'won', score: state.score, level: state.level }
}
