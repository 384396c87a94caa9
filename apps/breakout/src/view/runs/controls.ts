// What stands between a person's input and the rules: pausing, rewinding, and the moment's grace before play goes on.
import { type Input, type Point, ticksIn } from '@carom/engine'
import { setSpeed } from '@carom/engine/browser'
import { Rewinder } from '../../rewinder.ts'
import type { schema } from '../../rules/schema.ts'
import { playSound, setMusic } from '../audio/mixer.ts'
import { playRewind, stepSounds } from '../audio/sounds.ts'
import { type Mode, showBanner, showNewBest } from '../banner.ts'
import { type OnCourt, rules } from '../court.ts'
import { isRewindHeld, showRewind } from '../court-buttons.ts'
import { showHud } from '../hud.ts'
import type { LevelSet } from '../storage/library.ts'
import { bestScores } from '../storage/progress.ts'
import { isOver } from './run.ts'

const GRACE_TICKS = ticksIn(0.7)
/** After the grace, and at the last brick, the game starts this slow and is back to speed in so many ticks. */
const SLOW_MOTION = { speed: 0.3, ticks: 16 }
/** A mouse that has been left on a menu's button must go this far before the paddle follows it again. */
const POINTER_DEAD_ZONE = 20

/** A rewind must go back this far before a miss to be of use. */
const TICKS_TO_SAVE_BALL = ticksIn(0.5)
/** A lost game waits so many `ticks` for a rewind. It goes on for the first few, so that the miss is seen. */
const LAST_CHANCE = { ticks: ticksIn(2.5), steps: ticksIn(0.4) }
/** Beating a best score below this is not announced. */
const LEAST_BEST = 500

type CourtInput = Input<typeof schema>

interface ControlOptions {
  readonly onPause: () => void
  readonly onEnd: () => void
  readonly meter?: number
  /** The ball of a resumed game may be anywhere, so nothing moves until the player has seen it and pressed. */
  readonly waits?: boolean
}

export class Controls {
  readonly rewinder: Rewinder
  /** The set's best score as the run began. */
  private readonly best: number
  private graceTicks = 0
  private slowTicks = 0
  private rewoundTicks = 0
  private hasBeatenBest: boolean
  /** Set while the pointer is ignored. It has a place once the pointer has been seen. */
  private parked: { at?: Point } | undefined = {}
  /** Where the pointer went while the world stood still. */
  private pointer: CourtInput['pointer']

  private waits: boolean
  /** Ticks since the last ball was lost. */
  private lostTicks = 0
  private missedAt = Number.NEGATIVE_INFINITY
  private hasEnded = false

  constructor(
    private readonly playing: OnCourt,
    private readonly set: LevelSet,
    { onPause, onEnd, meter, waits = false }: ControlOptions,
  ) {
    const { world } = playing
    this.waits = waits
    this.rewinder = new Rewinder(world, meter)
    this.best = bestScores(set.id)[0] ?? 0
    this.hasBeatenBest = world.state.score > this.best || this.best < LEAST_BEST
    showNewBest(false)
    setMusic({ tune: undefined })
    playing.onStep(stepSounds())
    playing.intercept((input, next) => {
      // The last effects and the fireworks play on behind the outcome.
      if (this.hasEnded) return next({})
      if (input.pressed?.includes('pause')) return onPause()
      this.tick(input, next)
      this.hasEnded = isOver(world) && !this.hasLastChance
      this.show()
      if (this.hasEnded) onEnd()
    })
    this.show()
  }

  readonly pause = (): void => {
    this.playing.pause()
    this.rewoundTicks = 0
    setMusic({ mood: 'quiet' })
    this.show()
  }

  readonly resume = (): void => {
    const { world, resume } = this.playing
    const isAnythingFlying =
      world.query(rules.Ball).length > world.query(rules.Held).length || world.query(rules.Power).length > 0
    this.graceTicks = isAnythingFlying && !this.waits ? GRACE_TICKS : 0
    this.parked = {}
    resume()
    this.show()
  }

  private get hasLastChance(): boolean {
    const isLost = this.playing.world.state.phase === 'lost'
    return isLost && (this.rewoundTicks > 0 || (this.lostTicks < LAST_CHANCE.ticks && this.canUndoMiss))
  }

  private get canUndoMiss(): boolean {
    const { tick } = this.playing.world
    return !this.hasEnded && tick - this.missedAt + TICKS_TO_SAVE_BALL < this.rewinder.reach
  }

  private tick(input: CourtInput, next: (input: CourtInput) => void): void {
    const { rewinder, playing } = this
    const wantsRewind = input.held?.includes('rewind') || isRewindHeld()
    this.trackPointer(input)
    this.waits &&= !input.pressed?.length && !wantsRewind
    if (this.waits) return
    const isRewinding = wantsRewind && rewinder.rewind()
    this.rewoundTicks = isRewinding ? this.rewoundTicks + 1 : 0
    if (isRewinding) playRewind(this.rewoundTicks)
    if (this.graceTicks > 0 && --this.graceTicks === 0) this.slowTicks = SLOW_MOTION.ticks
    if (isRewinding || this.graceTicks > 0) return

    const { phase } = playing.world.state
    this.lostTicks = phase === 'lost' ? this.lostTicks + 1 : 0
    if (this.lostTicks > LAST_CHANCE.steps) return
    if (!wantsRewind) rewinder.regain()
    next({ ...input, pointer: this.pointer })
    this.pointer = undefined
    if (playing.world.events(rules.LifeLost).length > 0) this.missedAt = playing.world.tick
    if (phase === 'playing' && playing.world.state.phase === 'cleared') this.slowTicks = SLOW_MOTION.ticks
    if (this.slowTicks > 0) setSpeed(playing, 1 - ((1 - SLOW_MOTION.speed) * --this.slowTicks) / SLOW_MOTION.ticks)
  }

  private trackPointer({ pointer, pressed }: CourtInput): void {
    const { parked } = this
    if (parked) parked.at ??= pointer
    const gone = pointer && parked?.at ? Math.hypot(pointer.x - parked.at.x, pointer.y - parked.at.y) : 0
    if (gone > POINTER_DEAD_ZONE || pressed?.includes('aim')) this.parked = undefined
    if (!this.parked) this.pointer = pointer ?? this.pointer ?? parked?.at
  }

  private show(): void {
    const { world } = this.playing
    const mode: Mode = this.waits ? 'waiting' : this.graceTicks > 0 ? 'ready' : 'playing'
    showHud(world, this.set, this.best)
    showBanner(world, this.set, mode, this.canUndoMiss)
    showRewind(this.rewinder.share, this.rewoundTicks > 0)
    if (this.hasBeatenBest || world.state.score <= this.best) return
    this.hasBeatenBest = true
    showNewBest(true)
    playSound('best')
  }
}
