// The three things that can be on the court: the bot, a person's run, and the replay of one.
import { loadGame, openRecording, saveGame, saveRecording, Timeline, World } from '@carom/engine'
import { Rewinder } from '../rewinder.ts'
import type { Court } from '../rules/schema.ts'
import { type OnCourt, putOnCourt, rules } from './court.ts'
import { showHud } from './hud.ts'
import { keepLastRun, type Outcome } from './last-run.ts'
import { BUILT_IN, type LevelSet, setWithId } from './library.ts'
import { noteCleared, type Unfinished } from './progress.ts'
import { endGame, SaveSlot } from './saved-games.ts'
import { playStepSounds } from './sounds.ts'

const SAVE_INTERVAL = 120

/** What the menus can do with a run or a replay. */
export interface Run extends Pick<OnCourt, 'pause' | 'resume'> {
  /** A person's run has these. `keep` stores it, to be resumed. */
  readonly slot?: SaveSlot
  readonly keep?: () => Promise<void>
}

export interface RunListener {
  readonly onPause: () => void
  readonly onEnd: (outcome: Outcome) => void
  /** The run cannot go on, or could not be recorded. */
  readonly onFault: (message: string) => void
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
export async function resumeRun(unfinished: Unfinished, listener: RunListener): Promise<Run> {
  const set = setWithId(unfinished.setId)
  const saved = await worldOf(unfinished)
  const playing = putOnCourt(set, 'person')
  playing.world.restore(saved.snapshot())
  return conduct(playing, set, listener, unfinished)
}

/** A save that will not open has no points to lose. */
export async function scoreOf(unfinished: Unfinished): Promise<number> {
  return unfinished.score ?? (await worldOf(unfinished).catch(() => undefined))?.state.score ?? 0
}

async function worldOf({ setId, save }: Unfinished): Promise<Court> {
  const world = new World(rules.breakout(setId, setWithId(setId).levels))
  await loadGame(world, save)
  return world
}

/** The file is tried on a spare world first, so that a bad one leaves the court as it was. */
export async function watchRun(
  set: LevelSet,
  recording: string,
  { onPause, onEnd, onFault }: RunListener,
): Promise<Run> {
  await openRecording(new Timeline(new World(rules.breakout(set.id, set.levels))), recording)
  const playing = putOnCourt(set, 'machine')
  const { world } = playing
  const timeline = new Timeline(world, { seconds: 0 })
  await openRecording(timeline, recording)
  playing.onStep(playStepSounds)
  playing.intercept(({ pressed }) => {
    if (pressed?.includes('pause')) return onPause()
    if (timeline.differsAt === undefined && timeline.redo()) return showHud(world, set.levels, 0, 'replay')
    playing.pause()
    if (timeline.differsAt === undefined) onEnd(outcomeOf(world, set, recording))
    else onFault(`The replay was stopped. From tick ${timeline.differsAt} it differs from the run that was recorded.`)
  })
  return playing
}

function conduct(playing: OnCourt, set: LevelSet, listener: RunListener, resumed?: Unfinished): Run {
  const { world } = playing
  const slot = new SaveSlot(set.id, resumed)
  const rewinder = new Rewinder(world, resumed?.meter)
  // The ball of a resumed game may be anywhere, so it waits until the player has seen it.
  let waits = resumed !== undefined
  let hasPlayedOn = false

  const keep = async (): Promise<void> => {
    if (isOver(world) || (!hasPlayedOn && slot.stored)) return
    hasPlayedOn = false
    const now = { meter: rewinder.share, score: world.state.score }
    const save = await saveGame(world)
    slot.keep({ ...now, save })
  }
  const finish = async (): Promise<void> => {
    playing.pause()
    endGame(slot, world.state.score)
    const outcome = outcomeOf(world, set, await saveRecording(rewinder.timeline))
    keepLastRun(outcome)
    listener.onEnd(outcome)
  }
  const refreshHud = (): void => showHud(world, set.levels, rewinder.share, waits ? 'waiting' : 'playing')

  playing.intercept((input, next) => {
    if (input.pressed?.includes('pause')) return listener.onPause()
    waits &&= !input.pressed?.length
    if (waits) return
    hasPlayedOn = true
    if (!input.held?.includes('rewind')) rewinder.regain()
    if (!input.held?.includes('rewind') || !rewinder.rewind()) next(input)
    refreshHud()
  })
  playing.onStep(() => {
    playStepSounds(world)
    if (world.state.phase === 'cleared') noteCleared(set.id, world.state.level)
    if (isOver(world)) finish().catch(({ message }) => listener.onFault(`The run could not be recorded. ${message}`))
    else if (world.tick % SAVE_INTERVAL === 0) void keep()
  })
  refreshHud()
  return { pause: playing.pause, resume: playing.resume, slot, keep }
}

function isOver({ state }: Court): boolean {
  return state.phase === 'won' || state.phase === 'lost'
}

function outcomeOf({ state }: Court, set: LevelSet, recording: string): Outcome {
  return { setId: set.id, recording, won: state.phase === 'won', score: state.score, level: state.level }
}
