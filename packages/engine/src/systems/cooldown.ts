import { type Component, component } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { type StepSystem, stepSystemsIn } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { Timer } from './timers.ts'

/** Something that an entity may do only so often. */
export interface Cooldown {
  /** True, and starts the wait, if the entity has none left. `ticks` stands in for the usual wait. */
  readonly use: (world: World, entity: Entity, ticks?: number) => boolean
  /** The ticks that the entity has left to wait. */
  readonly left: (world: World, entity: Entity) => number
}

/** What `#usedIn` holds for a system that runs in every phase. It is empty for code that is not a system. */
const EVERY_PHASE = '*'

/**
 * Declares a cooldown. It needs no system: it keeps its time in a component of this name, added on first use. Like a
 * `Timer`, it stands still while the game is paused.
 */
export function cooldown(name: string, usualTicks: number): Cooldown {
  checkTicks(name, usualTicks)
  const Waiting = component(name, { readyAt: 0, '#usedIn': '' })
  Object.assign(Waiting, { afterStep: (world: World) => holdWhilePaused(kernelOf(world), Waiting) })
  const left: Cooldown['left'] = (world, entity) =>
    world.has(entity, Waiting) ? Math.max(kernelOf(world).peek(Waiting).readyAt[entity] - world.tick, 0) : 0
  return {
    left,
    use(world, entity, ticks = usualTicks) {
      checkTicks(name, ticks)
      if (entity === undefined) throw new Error(`The cooldown ${shown(name)} needs an entity to keep its time on.`)
      const kernel = kernelOf(world)
      const usedIn = phasesOfCaller(kernel)
      const isReady = left(world, entity) === 0
      if (isReady) world.add(entity, Waiting({ readyAt: world.tick + ticks, '#usedIn': usedIn }))
      else if (usedIn) kernel.peek(Waiting)['#usedIn'][entity] = usedIn
      return isReady
    },
  }
}

function checkTicks(name: string, ticks: number): void {
  if (Number.isInteger(ticks) && ticks >= 0) return
  throw new Error(
    `The cooldown ${shown(name)} needs a whole number of ticks, but got ${shown(ticks)}. For seconds, use ticksIn.`,
  )
}

/** Each list of phases as JSON, since `use` may be called for every entity at every step. */
const phaseTexts = new WeakMap<readonly string[], string>()

function phasesOfCaller({ running }: Kernel): string {
  if (running?.phase !== 'step') return ''
  const { phases } = running.system as StepSystem
  if (!phases) return EVERY_PHASE
  if (!phaseTexts.has(phases)) phaseTexts.set(phases, JSON.stringify(phases))
  return phaseTexts.get(phases) as string
}

/** A step does not count if its phase leaves out both the game's clock and the system that last used the cooldown. */
function holdWhilePaused(kernel: Kernel, Waiting: Component<{ readyAt: number; '#usedIn': string }>): void {
  if (typeof kernel.phase !== 'string') return
  const clocks = clocksOf(kernel)
  if (clocks.some(({ phases }) => phases?.includes(kernel.phase as string) ?? true)) return
  const phase = JSON.stringify(kernel.phase)
  const { readyAt, '#usedIn': usedIn } = kernel.peek(Waiting)
  for (const e of kernel.queries.find([Waiting])) {
    const counts = usedIn[e] === '' ? clocks.length === 0 : usedIn[e] === EVERY_PHASE || usedIn[e].includes(phase)
    if (!counts && readyAt[e] > kernel.tick) readyAt[e]++
  }
}

/** The systems that say whether the game's time is passing: `timers` or, in a game without it, `movement`. */
function clocksOf({ systems }: Kernel): StepSystem[] {
  const steps = stepSystemsIn(systems)
  const timers = steps.filter(({ serves }) => serves?.includes(Timer))
  return timers.length > 0 ? timers : steps.filter(({ runsContacts }) => runsContacts)
}
