import { type Game, World } from '@carom/engine'
import { hotReload } from '@carom/engine/browser'
import { inspect } from '@carom/engine/inspector'
import { type Place, type Started, start } from '../../view/page.ts'
import type { FromFrame, Program, Start } from '../messages.ts'
import { loopGuard } from './loop-guard.ts'
import { faultOf, load } from './modules.ts'

/** So many earlier programs are kept, besides the first. */
const MOST_FALLBACKS = 20

interface Running extends Started {
  readonly reload: (game: Game) => void
  /** What the game was started with that an edit cannot change. */
  readonly beginning: string
}

/** Plays the latest program that works. One that fails is reported, and the one before it plays on. */
export class Runner {
  private running: Running | undefined
  /** Those that have not failed yet. The last is playing. */
  private readonly programs: Program[] = []
  private closeInspector: (() => void) | undefined
  private readonly checkLoop = loopGuard(() => this.running?.playing.world.tick)

  constructor(
    private readonly place: Place,
    private readonly send: (message: FromFrame) => void,
  ) {}

  async start({ programs, snapshot }: Start): Promise<void> {
    const [first, ...later] = programs
    if (snapshot && first) {
      await this.begin(first)
      this.running?.playing.world.restore(snapshot)
      for (const program of later) await this.edit(program)
      return
    }
    for (const [at, program] of [...programs.entries()].reverse()) {
      const isLatest = at === programs.length - 1
      try {
        await this.begin(program)
        this.programs.unshift(...programs.slice(0, at))
        return isLatest ? this.send({ type: 'applied', needsRestart: false }) : undefined
      } catch (error) {
        if (isLatest) this.report(error)
      }
    }
  }

  async edit(program: Program): Promise<void> {
    try {
      if (this.running) await this.apply(program, this.running)
      else await this.begin(program).then(() => this.send({ type: 'applied', needsRestart: false }))
    } catch (error) {
      this.report(error)
      // Loading it may have declared components anew.
      await this.goBack()
    }
  }

  /** Call it when the playing program has thrown. */
  async drop(): Promise<void> {
    if (this.programs.length < 2) return
    this.programs.pop()
    await this.goBack()
  }

  report(error: unknown): void {
    this.send({ type: 'fault', ...faultOf(error) })
  }

  inspect(isWanted: boolean): void {
    this.closeInspector?.()
    const playing = isWanted ? this.running?.playing : undefined
    this.closeInspector = playing && inspect(playing, { onClose: () => this.inspect(false) })
    this.send({ type: 'inspecting', isInspecting: playing !== undefined })
  }

  private async begin(program: Program): Promise<void> {
    const { page, pageCode } = await load(program, this.checkLoop)
    const started = await start(page, this.place)
    const { playing, gameOf } = started
    this.running = { ...started, reload: hotReload(playing), beginning: beginningOf(gameOf(page), pageCode) }
    this.programs.push(program)
    // The inspector keeps a history from when it first opens, so there is a past to scrub through.
    inspect(playing)()
  }

  private async apply(program: Program, { gameOf, reload, beginning }: Running): Promise<void> {
    const { page, pageCode } = await load(program, this.checkLoop)
    const game = gameOf(page)
    const needsRestart = beginningOf(game, pageCode) !== beginning
    reload(game)
    this.programs.push(program)
    this.programs.splice(1, this.programs.length - 1 - MOST_FALLBACKS)
    this.send({ type: 'applied', needsRestart })
  }

  private async goBack(): Promise<void> {
    const program = this.programs.at(-1)
    if (!program || !this.running) return
    const { gameOf, reload } = this.running
    await load(program, this.checkLoop)
      .then(({ page }) => reload(gameOf(page)))
      .catch(() => this.drop())
  }
}

/** This runs `setup`, so an error in that shows as it is typed, and not only at the next restart. */
function beginningOf(game: Game, pageCode: string): string {
  return new World(game).hash() + pageCode
}
