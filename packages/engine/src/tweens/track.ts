import { Velocity } from '../components/motion.ts'
import { curveOf, type EaseName } from '../effects/ease.ts'
import { type AnyComponent, type Component, component, type Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Table } from '../world/table.ts'
import type { World } from '../world/world.ts'

/** `elapsed` counts the ticks of a lap, and is below zero during a delay. */
const FIELDS = {
  from: 0,
  to: 0,
  ticks: 1,
  elapsed: 0,
  repeat: 0,
  yoyo: false,
  despawn: false,
  ease: 'linear',
  name: '',
}

const NAME = /^Tween of (.+)\.(.+)$/s

/** The components that hold tweens, by their target's name and field. */
const declared = new Map<string, Map<string, Component<typeof FIELDS>>>()

/** Each field has a component of its own for its tween, so an entity's next tween of a field replaces its last. */
export function tweenComponent(target: string, field: string): Component<typeof FIELDS> {
  const known = declared.get(target)?.get(field)
  if (known) return known
  const made = component(`Tween of ${target}.${field}`, FIELDS, { system: 'tweens' })
  declared.set(target, new Map(declared.get(target)).set(field, made))
  return made
}

/** The tweens of one field in one world. */
export class Track {
  readonly tween: Store<typeof FIELDS>
  readonly component: AnyComponent
  /** Whether `movement` can take the field there, by its speed. */
  readonly hasSpeed: boolean
  /** The component and the field that hold that speed. */
  private readonly speeds: Table
  private readonly speedField: string
  private readonly least: number
  private ease = 'linear'
  private curve = curveOf('linear')

  constructor(
    private readonly kernel: Kernel,
    readonly table: Table,
    readonly target: Table,
    readonly field: string,
  ) {
    this.tween = table.store as Store<typeof FIELDS>
    this.component = table.component
    const isAngle = target.name === 'Rotation' && field === 'angle'
    this.hasSpeed = isAngle || target.name === 'Position'
    this.speeds = target.name === 'Position' ? kernel.storage.table(Velocity) : target
    this.speedField = isAngle ? 'speed' : field
    this.least = target.component.rules.nonNegative?.includes(field) ? 0 : Number.NEGATIVE_INFINITY
  }

  get entities(): readonly Entity[] {
    return this.kernel.queries.find([this.component])
  }

  /** The field's column. After a reload it may be gone, or hold something else. */
  get values(): Float64Array | undefined {
    const column = this.target.store[this.field]
    return column instanceof Float64Array ? column : undefined
  }

  lapTicks(e: Entity): number {
    return this.tween.yoyo[e] ? 2 * this.tween.ticks[e] : this.tween.ticks[e]
  }

  isOver(e: Entity): boolean {
    return this.tween.repeat[e] === 0 && this.tween.elapsed[e] >= this.lapTicks(e)
  }

  /** What the field should be, by default now. It is exactly `from` or `to` at either end. */
  valueOf(e: Entity, elapsed = this.tween.elapsed[e]): number {
    const { from, to, ticks, ease, yoyo } = this.tween
    const share = (yoyo[e] && elapsed > ticks[e] ? 2 * ticks[e] - elapsed : elapsed) / ticks[e]
    if (!(share > 0 && share < 1)) return share <= 0 ? from[e] : to[e]
    if (ease[e] !== this.ease) this.curve = curveOf(ease[e] as EaseName)
    this.ease = ease[e]
    return Math.max(from[e] + (to[e] - from[e]) * this.curve(share), this.least)
  }

  canSteer(e: Entity): boolean {
    return this.hasSpeed && this.speeds.members.has(e)
  }

  setSpeed(e: Entity, speed: number): void {
    this.speeds.store[this.speedField][e] = speed
  }

  /** Ends an entity's tween where it is. */
  stop(e: Entity): void {
    if (!this.table.members.has(e)) return
    if (this.tween.elapsed[e] > 0 && this.canSteer(e)) this.setSpeed(e, 0)
    this.kernel.storage.remove(e, this.table)
  }
}

const knownOf = perWorld(() => ({ version: -1, tracks: [] as Track[] }))

/** In order of name, since the order of a world's tables depends on its history. */
export function tracksIn(world: World): readonly Track[] {
  const kernel = kernelOf(world)
  const { tables } = kernel.storage
  const known = knownOf(world)
  if (known.version === tables.version) return known.tracks
  const byName = [...tables.all].sort((a, b) => (a.name < b.name ? -1 : 1))
  known.tracks = byName.flatMap((table) => {
    const [, name, field] = NAME.exec(table.name) ?? []
    const target = name && tables.named(name)
    return target ? new Track(kernel, tables.of(tweenComponent(name, field)), target, field) : []
  })
  known.version = tables.version
  return known.tracks
}
