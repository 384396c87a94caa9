import { addNewFields } from '../world/new-state-fields.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Game } from '../world/world.ts'
import type { Panel } from './panel.ts'

/** The live game, put aside while the panel shows the past or a recording, to go back to when the panel closes. */
export class LiveGame {
  private aside: { readonly snapshot: Snapshot; readonly game: Game; readonly edits: number } | undefined
  private showsRecording = false

  constructor(private readonly panel: Panel) {}

  /** Call it before the world is taken elsewhere. */
  putAside(): void {
    const { session, edits } = this.panel
    this.aside ??= { snapshot: session.world.snapshot(), game: session.game, edits }
  }

  noteRecording(): void {
    this.showsRecording = true
  }

  /** A run that has been played to its end again is the live game, with whatever new code has made of it. */
  noteEndReached(): void {
    if (!this.showsRecording) this.drop()
  }

  /** The player has gone on from what is shown. */
  drop(): void {
    this.aside = undefined
    this.showsRecording = false
  }

  /** A seek keeps the history whole, and takes in any edit of the past. It cannot undo new code or a recording. */
  goBack(): void {
    const { aside } = this
    const { session, timeline, edits } = this.panel
    if (!aside) return
    const isSameRun = !this.showsRecording && (aside.game === session.game || aside.edits !== edits)
    if (isSameRun) timeline.seek(aside.snapshot.tick)
    else {
      session.world.restore(aside.snapshot)
      addNewFields(session.world.state, aside.game.state ?? {}, session.game.state)
    }
  }
}
