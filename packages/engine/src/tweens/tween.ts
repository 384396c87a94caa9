import { Attached } from '../components/attached.ts'
import { Position } from '../components/motion.ts'
import { CURVES, type EaseName } from '../effects/ease.ts'
import { checked, checkedOptions, FLAG, OBJECT, type OptionRules, oneOf, TEXT } from '../world/arguments.ts'
import type { AnyComponent, Component, Fields } from '../world/component.ts'
import { FOR_EVER, SECONDS, TIMES, ticksIn } from '../world/duration.ts'
import type { Entity } from '../world/entity.ts'
import { isInUse } from '../world/in-use.ts'
import { kernelOf } from '../world/kernel.ts'
import { checkValues } from '../world/value-checks.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { type Track, tracksIn, tweenComponent } from './track.ts'

type NumberFields<F extends Fields> = {
  readonly [Field in keyof F as F[Field] extends number ? Field : never]?: number
}

interface TweenOptions {
  /** For one way. 1 by default. */
  readonly seconds?: number
  readonly ease?: EaseName
  /** Seconds before it starts. */
  readonly delay?: number
  /** Whether it goes there and back. */
  readonly yoyo?: boolean
  /** How many more times it plays, up to `Infinity`. */
  readonly repeat?: number
  /** Whether its end despawns the entity. */
  readonly despawn?: boolean
  /** For its `TweenEnded`. */
  readonly name?: string
}

const OPTIONS: OptionRules<TweenOptions> = {
  seconds: SECONDS,
  ease: oneOf(Object.keys(CURVES)),
  delay: SECONDS,
  yoyo: FLAG,
  repeat: TIMES,
  despawn: FLAG,
  name: TEXT,
}

/** Starts to ease some of an entity's fields to new values, in place of any tweens of them. It needs `tweens()`. */
export function tween<F extends Fields>(
  world: World,
  entity: Entity,
  component: Component<F>,
  to: NoInfer<NumberFields<F>>,
  options: TweenOptions = {},
): void {
  const { seconds = 1, ease, delay = 0, yoyo, repeat = 0, despawn, name } = checkedOptions('tween', options, OPTIONS)
  const fields = checkedFields(world, entity, component, checked('The values of a tween', to, OBJECT))
  const timing = {
    ticks: Math.max(ticksIn(seconds), 1),
    elapsed: 0 - ticksIn(delay),
    repeat: Number.isFinite(repeat) ? repeat : FOR_EVER,
  }
  for (const [field, value] of fields) {
    const Tween = tweenComponent(component.name, field)
    if (world.has(entity, Tween))
      tracksOf(world, component)
        .find((track) => track.field === field)
        ?.stop(entity)
    world.add(entity, Tween({ to: value, ease, yoyo, despawn, name: name ?? component.name, ...timing }))
  }
}

/** Whether an entity has a tween that is not over: of a component, or of any. */
export function isTweening(world: World, entity: Entity, component?: AnyComponent): boolean {
  const tracks = world.alive(entity) ? tracksOf(world, component) : []
  return tracks.some(({ table, target }) => table.members.has(entity) && target.members.has(entity))
}

/** Ends an entity's tweens where they are, with no event: those of a component, or all. */
export function stopTweens(world: World, entity: Entity, component?: AnyComponent): void {
  if (kernelOf(world).running?.phase === 'draw') throw new Error('A draw system cannot call stopTweens().')
  for (const track of world.alive(entity) ? tracksOf(world, component) : []) track.stop(entity)
}

function tracksOf(world: World, component: AnyComponent | undefined): readonly Track[] {
  const table = component && kernelOf(world).storage.table(component)
  return table ? tracksIn(world).filter(({ target }) => target === table) : tracksIn(world)
}

function checkedFields(world: World, entity: Entity, component: AnyComponent, to: object): [string, number][] {
  const { running } = kernelOf(world)
  const refuse = (why: string): never => {
    throw new Error(`Cannot tween the ${component.name} of entity ${entity}: ${why}.`)
  }
  if (running?.phase === 'draw')
    throw new Error('A draw system cannot call tween(). To change only the picture, use fx.tween.')
  if (!world.has(entity, component) || !world.alive(entity))
    refuse(world.alive(entity) ? `it has no ${component.name}` : 'it is not alive')
  if (component === Position && isInUse(world, Attached) && world.has(entity, Attached))
    refuse('it is attached. Tween the x and y of its Attached')
  checkValues(component, to as Record<string, unknown>, entity)
  const fields = Object.entries(to).filter(([, value]) => value !== undefined)
  for (const [field] of fields)
    if (typeof component.defaults[field] !== 'number') refuse(`its field ${shown(field)} is no number`)
  return fields.length > 0 ? fields : refuse('no field is given')
}
