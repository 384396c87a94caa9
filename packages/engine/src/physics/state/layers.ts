import { Layer } from '../../components/roles.ts'
import { lengthened } from '../../geometry/columns.ts'
import { Changes } from '../../world/changes.ts'
import type { Entity } from '../../world/entity.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { perWorld } from '../../world/per-world.ts'

type LayerFields = typeof Layer.defaults

/** Whether each of two layers hits something that the other is. */
function layersMeet(a: LayerFields, b: LayerFields): boolean {
  return hitsAny(a.hits, b.is) && hitsAny(b.hits, a.is)
}

function hitsAny(hits: string, is: string): boolean {
  const names = ['*', ...namesIn(is)]
  return namesIn(hits).some((name) => names.includes(name))
}

function namesIn(list: string): string[] {
  return list.match(/[^\s,]+/g) ?? []
}

/** One combination of `is` and `hits`, with what is known of which others it meets. */
interface CollisionFilter extends LayerFields {
  readonly index: number
  readonly meets: (boolean | undefined)[]
  /** The last list that `isAmong` was asked about, and the answer. */
  askedFor?: string
  answer?: boolean
}

/** Says which entities may meet. Names are compared once for each pair of filters, and never in the hot loop. */
export class Layers {
  private readonly filters: CollisionFilter[] = [{ ...Layer.defaults, index: 0, meets: [] }]
  private readonly filterByNames = new Map<string, CollisionFilter>()
  private filterOf = new Int32Array(0)
  private readonly changes = new Changes()
  /** The despawned entities that still have their filters. */
  private departed: readonly Entity[] = []
  private unseenWrites = Number.NaN

  constructor(private readonly kernel: Kernel) {
    this.changes.watchValues(kernel.storage.table(Layer))
  }

  /** Returns the entities whose filter has changed. One that is despawned keeps it for as long as `has` remembers. */
  update(): readonly Entity[] {
    const { storage } = this.kernel
    const { members, unseenWrites } = storage.table(Layer)
    // A world that has just been restored has despawned entities that were never seen to leave.
    if (unseenWrites !== this.unseenWrites) this.changes.add([...storage.ids.departed.keys()])
    this.unseenWrites = unseenWrites
    const changed = this.changes.take()
    if (changed.length + this.departed.length === 0) return changed

    const { is, hits } = this.kernel.peek(Layer)
    const entities = [...new Set([...changed, ...this.departed])]
    this.departed = entities.filter((e) => storage.ids.departedWith(e, Layer.name))
    this.filterOf = lengthened(this.filterOf, storage.ids.highest + 1)
    const { filterOf, filters } = this
    return entities.filter((e) => {
      const former = filters[this.filterAt(e)]
      const isLayered = members.has(e) || storage.ids.departedWith(e, Layer.name)
      if (isLayered && former.is === is[e] && former.hits === hits[e]) return false
      filterOf[e] = isLayered ? this.filterNamed(is[e], hits[e]).index : 0
      return this.filterAt(e) !== former.index
    })
  }

  meet(a: Entity, b: Entity): boolean {
    if (this.filters.length === 1) return true
    const first = this.filters[this.filterAt(a)]
    const second = this.filterAt(b)
    first.meets[second] ??= layersMeet(first, this.filters[second])
    return first.meets[second]
  }

  /** Whether an entity is on one of the layers in a list. */
  isAmong(e: Entity, hits: string): boolean {
    const filter = this.filters[this.filterAt(e)]
    if (filter.askedFor !== hits) filter.answer = hitsAny(hits, filter.is)
    filter.askedFor = hits
    return filter.answer === true
  }

  private filterAt(e: Entity): number {
    return e < this.filterOf.length ? this.filterOf[e] : 0
  }

  private filterNamed(is: string, hits: string): CollisionFilter {
    const names = JSON.stringify([is, hits])
    let filter = this.filterByNames.get(names)
    if (!filter) {
      filter = { is, hits, index: this.filters.length, meets: [] }
      this.filters.push(filter)
      this.filterByNames.set(names, filter)
    }
    return filter
  }
}

/** The layers as the last movement began. */
export const movedLayersOf = perWorld((world) => new Layers(kernelOf(world)))
