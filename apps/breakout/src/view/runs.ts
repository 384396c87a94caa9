// The three things that can be on the court: the bot, a person's run, and the replay of one.
import { loadGame, openRecording, saveGame, saveRecording, Timeline, World } from '@carom/engine'
import { Rewinder } from '../rewinder.ts'
import type { Court } from '../rules/schema.ts'
import { type OnCourt, putOnCourt, rules } from './court.ts'
import { showHud } from './hud.ts'
import { BUILT_IN, type LevelSet } from './library.ts'
import { forgetUnfinished, keepUnfinished, noteCleared, noteScore, type Unfinished } from './progress.ts'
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
export interface Run extends Pick<OnCourt, 'pause' | 'resume'> {
  /** Stores a person's run, to be resumed. False if the browser has no room. */
  readonly keep?: () => Promise<boolean>
}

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
  return conduct(playing, set, listener)
}

/** If the save will not open, the court is left as it was. */
export async function resumeRun(set: LevelSet, unfinished: Unfinished, listener: RunListener): Promise<Run> {
  const saved = new World(rules.breakout(set.id, set.levels))
  await loadGame(saved, unfinished.save)
  const playing = putOnCourt(set, 'person')
  playing.world.restore(saved.snapshot())
  return conduct(playing, set, listener, unfinished)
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
    if (timeline.redo()) return showHud(world, set.levels, 0, 'replay')
    playing.pause()
    onEnd(outcomeOf(playing, set, recording))
  })
  return playing
}

function conduct(playing: OnCourt, set: LevelSet, { onPause, onEnd }: RunListener, resumed?: Unfinished): Run {
  const { world } = playing
  const { runId, meter } = resumed ?? { runId: Date.now(), meter: 1 }
  const rewinder = new Rewinder(world, meter)
  // The ball of a resumed game may be anywhere, so it waits until the player has seen it.
  let waits = resumed !== undefined
  const keep = async (): Promise<boolean> => {
    const save = await saveGame(world)
    return isOver(world) || keepUnfinished({ runId, setId: set.id, save, meter: rewinder.share }, world.state.score)
  }
  const refreshHud = (): void => showHud(world, set.levels, rewinder.share, waits ? 'waiting' : 'playing')

  playing.intercept((input, next) => {
    if (input.pressed?.includes('pause')) return onPause()
    waits &&= !input.pressed?.length
    if (waits) return
    if (!input.held?.includes('rewind')) rewinder.regain()
    if (!input.held?.includes('rewind') || !rewinder.rewind()) next(input)
    refreshHud()
  })
  playing.onStep(() => {
    playStepSounds(world)
    if (world.state.phase === 'cleared') noteCleared(set.id, world.state.level + 1)
    if (!isOver(world)) return world.tick % SAVE_INTERVAL === 0 && keep()
    playing.pause()
    noteScore(set.id, world.state.score)
    forgetUnfinished(runId)
    onEnd(outcomeOf(playing, set, saveRecording(rewinder.timeline)))
  })
  refreshHud()
  return { pause: playing.pause, resume: playing.resume, keep }
}

function isOver({ state }: Court): boolean {
  return state.phase === 'won' || state.phase === 'lost'
}

function outcomeOf({ world: { state } }: OnCourt, set: LevelSet, recording: Outcome['recording']): Outcome {
  return { set, recording, won: state.phase === 'won', score: state.score, level: state.level }
}
