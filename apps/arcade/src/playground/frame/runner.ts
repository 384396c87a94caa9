import { type Game, type Snapshot, World } from '@carom/engine'
import { hotReload } from '@carom/engine/browser'
import { inspect } from '@carom/engine/inspector'
import { type Host, type Started, start } from '../../view/page.ts'
import type { FromFrame, Program } from '../messages.ts'
import { loopGuard } from './loop-guard.ts'
import { faultOf, type Loaded, load } from './modules.ts'

const MOST_SECONDS_TO_LOAD = 10

interface Running extends Started {
  readonly reload: (game: Game) => void
  readonly name: string
  /** Stands for what only a restart can change: the world that `setup` makes, and the page's code. */
  readonly setupHash: string
}

/** Plays each program that it is given, and reports how that goes. */
export class Runner {
  private running: Running | undefined
  /** Of the program that is loading or playing. */
  private id = 0
  private wantsInspector = false
  private closeInspector: (() => void) | undefined
  private readonly checkLoop = loopGuard(() => this.running?.playing.world.tick)

  constructor(
    private readonly host: Host,
    private readonly send: (message: FromFrame) => void,
  ) {}

  async play(program: Program, snapshot?: Snapshot): Promise<void> {
    this.id = program.id
    try {
      const loaded = await inTime(load(program, this.checkLoop))
      if (this.running) this.reload(loaded, this.running)
      else await this.start(loaded, snapshot)
    } catch (error) {
      this.send({ type: 'fault', ...faultOf(error), id: program.id })
    }
  }

  /** For what is thrown after loading: in a step, a frame, a timer or a listener. */
  report(error: unknown): void {
    const { id = this.id, ...fault } = faultOf(error)
    if (id === this.id) this.send({ type: 'fault', ...fault, id })
    else
      this.send({ type: 'hint', message: `Earlier code is still running, until you press Restart: ${fault.message}` })
  }

  inspect(isWanted: boolean): void {
    this.wantsInspector = isWanted
    if (!this.running) return
    this.closeInspector?.()
    this.closeInspector = isWanted ? inspect(this.running.playing, { onClose: () => this.inspect(false) }) : undefined
    this.send({ type: 'inspecting', isInspecting: isWanted })
  }

  private async start(loaded: Loaded, snapshot?: Snapshot): Promise<void> {
    const started = await inTime(start(loaded.page, this.host))
    const { playing, gameOf } = started
    if (snapshot) playing.world.restore(snapshot)
    const game = gameOf(loaded.page)
    this.running = { ...started, reload: hotReload(playing), name: game.name, setupHash: setupHashOf(game, loaded) }
    // The inspector keeps a history from when it first opens, so there is a past to scrub through.
    inspect(playing)()
    if (this.wantsInspector) this.inspect(true)
    this.send({ type: 'applied', id: this.id, needsRestart: false })
  }

  private reload(loaded: Loaded, { gameOf, reload, name, setupHash }: Running): void {
    const game = gameOf(loaded.page)
    const needsRestart = setupHashOf(game, loaded) !== setupHash
    const isOtherGame = needsRestart && game.name !== name
    if (!isOtherGame) reload(game)
    this.send(isOtherGame ? { type: 'otherGame', id: this.id } : { type: 'applied', id: this.id, needsRestart })
  }
}

/** This runs `setup`, so an error in that shows as it is typed, and not only at the next restart. */
function setupHashOf(game: Game, { pageCode }: Loaded): string {
  return new World(game).hash() + pageCode
}

/** An `await` that never ends would hold up every later edit. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  const late = new Error(`The code was still waiting at an await after ${MOST_SECONDS_TO_LOAD} seconds.`)
  return Promise.race([work, new Promise<never>((_, reject) => setTimeout(reject, 1000 * MOST_SECONDS_TO_LOAD, late))])
}
