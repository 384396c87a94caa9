import type GUI from 'lil-gui'
import { type DrawSystem, isDrawSystem } from '../drawing/draw.ts'
import { type AnySystem, checkedSystems, type Game, named, runStepSystem } from '../world/game.ts'
import type { Panel } from './panel.ts'

/** How much each run counts towards a system's average time. */
const SMOOTHING = 0.05

class Meter {
  on = true
  milliseconds: number | undefined

  time(code: () => void): void {
    if (!this.on) return
    const began = performance.now()
    code()
    const spent = performance.now() - began
    this.milliseconds = spent * SMOOTHING + (this.milliseconds ?? spent) * (1 - SMOOTHING)
  }
}

/** Times each system, and switches it on and off. It does so by giving the world a game whose systems are wrapped. */
export class SystemSection {
  private readonly folder: GUI
  /** By label, so that a switch outlasts a reload. */
  private meters = new Map<string, Meter>()

  constructor(panel: Panel, overlay: DrawSystem) {
    const { session, signal } = panel
    this.folder = panel.gui.addFolder('Systems').onChange(() => panel.act(() => session.useGame(session.game)))
    session.adapt = (game) => ({ ...game, systems: [...this.wrapped(game), overlay] })
    session.useGame(session.game)
    signal.addEventListener('abort', () => {
      session.adapt = undefined
      session.useGame(session.game)
    })
  }

  get anyOff(): boolean {
    return [...this.meters.values()].some(({ on }) => !on)
  }

  refresh(): void {
    const { folder, meters } = this
    const listed = folder.controllers.map(({ object }) => object)
    if (listed.length !== meters.size || [...meters.values()].some((meter, index) => meter !== listed[index])) {
      for (const controller of [...folder.controllers]) controller.destroy()
      for (const [label, meter] of meters) this.addSwitch(label, meter)
    }
    for (const { object, domElement } of folder.controllers) {
      const { on, milliseconds } = object as Meter
      const time = domElement.querySelector('output')
      if (time) time.value = on && milliseconds !== undefined ? `${milliseconds.toFixed(2)} ms` : ''
    }
  }

  private addSwitch(label: string, meter: Meter): void {
    const { $widget } = this.folder.add(meter, 'on').name(label)
    const time = Object.assign(document.createElement('output'), { ariaLive: 'off' })
    time.style.marginLeft = 'auto'
    $widget.append(time)
  }

  private wrapped(game: Game): AnySystem[] {
    const meters = new Map<string, Meter>()
    const systems = checkedSystems(game.systems).flatMap((system, index): AnySystem[] => {
      const label = !system.name || meters.has(system.name) ? `${system.name || 'systems'}[${index}]` : system.name
      const meter = this.meters.get(label) ?? new Meter()
      meters.set(label, meter)
      if (typeof system === 'function')
        return [named(system.name, (world) => meter.time(() => runStepSystem(system, world)))]
      if (!meter.on) return []
      // A contact system's time is part of movement's.
      if (!isDrawSystem(system)) return [system]
      const timed: DrawSystem = { ...system, run: (...args) => meter.time(() => system.run(...args)) }
      return [timed]
    })
    this.meters = meters
    return systems
  }
}
