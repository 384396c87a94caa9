import type GUI from 'lil-gui'
import { type DrawSystem, isDrawSystem } from '../drawing/draw-system.ts'
import type { Runner, Watcher } from '../world/kernel.ts'
import { flattened, type ListedSystem, labelsOf } from '../world/system-list.ts'
import type { Game } from '../world/world.ts'
import type { Panel } from './panel.ts'

/** How much each refresh counts towards a system's average time. */
const SMOOTHING = 0.3

interface Row {
  readonly label: string
  readonly output: HTMLOutputElement
  /** Its time since the last refresh, if it has run. A draw system is called up to three times for one frame. */
  spent: number | undefined
  milliseconds: number | undefined
  readonly draws: boolean
}

/** Times each system, and switches it on and off. A switch that changes the game's course is part of its history. */
export class SystemSection {
  private readonly folder: GUI
  /** The labels of the draw systems that are off, which change only the picture. */
  private readonly hidden = new Set<string>()
  private rows: Row[] = []
  private game: Game | undefined
  /** The steps and the frames since the last refresh. */
  private steps = 0
  private frames = 0

  constructor(private readonly panel: Panel) {
    const { session, timeline, signal, gui } = panel
    const { kernel } = session
    this.folder = gui.addFolder('Systems')
    kernel.around = (runner, code) => this.run(runner, code)
    const stepCounter: Watcher = { beforeStep: () => this.steps++, afterStep() {} }
    const frameCounter: DrawSystem = { kind: 'draw', name: 'inspector', run: () => this.frames++ }
    kernel.watchers.add(stepCounter)
    session.overlays.add(frameCounter)
    signal.addEventListener('abort', () => {
      kernel.watchers.delete(stepCounter)
      session.overlays.delete(frameCounter)
      kernel.around = undefined
      for (const system of kernel.off) timeline.edit({ kind: 'switch', system, on: true })
      session.stale = true
    })
  }

  refresh(): void {
    this.followGame()
    for (const row of this.rows) {
      const runs = row.draws ? this.frames : this.steps
      if (row.spent !== undefined && runs > 0) {
        row.milliseconds = (row.spent / runs) * SMOOTHING + (row.milliseconds ?? row.spent / runs) * (1 - SMOOTHING)
      }
      row.spent = undefined
      row.output.value =
        this.isOn(row.label) && row.milliseconds !== undefined ? `${row.milliseconds.toFixed(2)} ms` : ''
    }
    this.steps = this.frames = 0
  }

  private isOn(label: string): boolean {
    return !this.hidden.has(label) && !this.panel.session.kernel.off.includes(label)
  }

  private run({ index = -1 }: Runner, code: () => void): void {
    this.followGame()
    const row: Row | undefined = this.rows[index]
    if (row && this.hidden.has(row.label)) return
    const began = performance.now()
    code()
    if (row) row.spent = (row.spent ?? 0) + performance.now() - began
  }

  private followGame(): void {
    const { game } = this.panel.session
    if (game === this.game) return
    this.game = game
    for (const controller of [...this.folder.controllers]) controller.destroy()
    const systems = flattened(game.systems)
    this.rows = labelsOf(systems).map((label, index) => this.addRow(label, systems[index]))
  }

  private addRow(label: string, system: ListedSystem): Row {
    const { panel, hidden } = this
    const turn = (on: boolean): void => {
      if (!isDrawSystem(system)) panel.edit({ kind: 'switch', system: label, on })
      else if (on) hidden.delete(label)
      else hidden.add(label)
    }
    const cell = Object.defineProperty({} as { on: boolean }, 'on', {
      get: () => this.isOn(label),
      set: (on) => void panel.act(() => turn(on)),
    })
    const output = Object.assign(document.createElement('output'), { ariaLive: 'off' })
    output.style.marginLeft = 'auto'
    this.folder.add(cell, 'on').name(label).$widget.append(output)
    return { label, output, draws: isDrawSystem(system), spent: undefined, milliseconds: undefined }
  }
}
