// A person's game, which is stored as it goes and recorded; and a trial, which is neither.
import { loadGame, saveGame, saveRecording, World } from '@carom/engine'
import type { Level } from '../../levels/level.ts'
import type { Court } from '../../rules/schema.ts'
import { type OnCourt, putOnCourt, rules } from '../court.ts'
import { keepLastRun } from '../storage/last-run.ts'
import { type LevelSet, setWithId } from '../storage/library.ts'
import { bestScores, changeProgress, noteCleared, noteRecord, type SavedGame } from '../storage/progress.ts'
import { endGame, SaveSlot } from '../storage/saved-games.ts'
import { Controls } from './controls.ts'
import { isOver, type Run, type RunListener, resultOf } from './run.ts'

const SAVE_INTERVAL = 120

export function startRun(set: LevelSet, level: number, listener: RunListener): Run {
  const playing = putOnCourt(set, 'person')
  rules.startLevel(playing.world, set.levels, level)
  return trackRun(playing, set, listener)
}

/** If the save will not open, the court is left as it was. */
export async function resumeRun(game: SavedGame, listener: RunListener): Promise<Run> {
  const set = setWithId(game.setId)
  const saved = await worldOf(game)
  const playing = putOnCourt(set, 'person')
  playing.world.restore(saved.snapshot())
  return trackRun(playing, set, listener, game)
}

export function startTrial(levels: readonly Level[], onPause: () => void, onEnd: (world: Court) => void): Run {
  const set = { id: 'my-levels', name: 'My levels', levels }
  const playing = putOnCourt(set, 'person')
  const { pause, resume } = new Controls(playing, set, { onPause, onEnd: () => onEnd(playing.world) })
  return { pause, resume, isTrial: true }
}

/** A save that will not open has no points to lose. */
export async function scoreOf(game: SavedGame): Promise<number> {
  return game.score ?? (await worldOf(game).catch(() => undefined))?.state.score ?? 0
}

async function worldOf({ setId, save }: SavedGame): Promise<Court> {
  const world = new World(rules.breakout(setId, setWithId(setId).levels))
  await loadGame(world, save)
  return world
}

function trackRun(playing: OnCourt, set: LevelSet, listener: RunListener, resumed?: SavedGame): Run {
  const { world } = playing
  const slot = new SaveSlot(set.id, resumed)
  // A game that was left before its bricks had landed has no ball in flight to wait for.
  const waits = resumed !== undefined && (rules.isFirstEdition(world) || world.state.stats.ticks > 0)
  const { pause, resume, rewinder } = new Controls(playing, set, {
    onPause: listener.onPause,
    onEnd: () => finish().catch(({ message }) => listener.onFault(`The run could not be recorded. ${message}`)),
    meter: resumed?.meter,
    waits,
  })
  const moment = (): string => `${world.tick} ${rewinder.share}`
  let keptMoment = moment()
  let lastPhase = world.state.phase
  changeProgress({ lastSet: set.id })

  const keep = async (): Promise<void> => {
    if (isOver(world) || (keptMoment === moment() && slot.stored)) return
    keptMoment = moment()
    const now = { meter: rewinder.share, score: world.state.score }
    const save = await saveGame(world)
    slot.keep({ ...now, save })
  }
  const finish = async (): Promise<void> => {
    // The world goes on while the recording is saved.
    const result = { ...resultOf(world, set), isBest: world.state.score > (bestScores(set.id)[0] ?? 0) }
    rewinder.timeline.stop()
    endGame(slot, world.state.score)
    const outcome = { ...result, recording: await saveRecording(rewinder.timeline) }
    keepLastRun(outcome)
    listener.onEnd(outcome)
  }
  const enterPhase = (): void => {
    const { phase, level, score, stats } = world.state
    if (phase === 'cleared') noteCleared(set.id, level)
    if (phase === 'tally' && stats.hasBricks) noteRecord(set.id, level, score - stats.firstScore, stats.misses === 0)
  }

  playing.onStep(() => {
    if (world.state.phase !== lastPhase) enterPhase()
    lastPhase = world.state.phase
    if (world.tick % SAVE_INTERVAL === 0) void keep()
  })
  return { pause, resume, slot, keep, level: () => world.state.level }
}
