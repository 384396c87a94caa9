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
interface Kind extends LayerFields {
  readonly index: number
  readonly meets: (boolean | undefined)[]
  /** The last list that `isAmong` was asked about, and the answer. */
  askedFor?: string
  answer?: boolean
}

/** Says which entities may meet. Names are compared once for each pair of kinds, and never in the hot loop. */
export class Layers {
  private readonly kinds: Kind[] = [{ ...Layer.defaults, index: 0, meets: [] }]
  private readonly kindByNames = new Map<string, Kind>()
  private kindOf = new Int32Array(0)
  private readonly changes = new Changes()
  /** The despawned entities that still have their kinds. */
  private departed: readonly Entity[] = []
  private unseenWrites = Number.NaN

  constructor(private readonly kernel: Kernel) {
    this.changes.watchValues(kernel.storage.table(Layer))
  }

  /** Returns the entities whose kind has changed. One that is despawned keeps it for as long as `has` remembers. */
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
    this.kindOf = lengthened(this.kindOf, storage.ids.highest + 1)
    const { kindOf, kinds } = this
    return entities.filter((e) => {
      const former = kinds[this.kindAt(e)]
      const isLayered = members.has(e) || storage.ids.departedWith(e, Layer.name)
      if (isLayered && former.is === is[e] && former.hits === hits[e]) return false
      kindOf[e] = isLayered ? this.kindNamed(is[e], hits[e]).index : 0
      return this.kindAt(e) !== former.index
    })
  }

  meet(a: Entity, b: Entity): boolean {
    if (this.kinds.length === 1) return true
    const first = this.kinds[this.kindAt(a)]
    const second = this.kindAt(b)
    first.meets[second] ??= layersMeet(first, this.kinds[second])
    return first.meets[second]
  }

  /** Whether an entity is on one of the layers in a list. */
  isAmong(e: Entity, hits: string): boolean {
    const kind = this.kinds[this.kindAt(e)]
    if (kind.askedFor !== hits) kind.answer = hitsAny(hits, kind.is)
    kind.askedFor = hits
    return kind.answer === true
  }

  private kindAt(e: Entity): number {
    return e < this.kindOf.length ? this.kindOf[e] : 0
  }

  private kindNamed(is: string, hits: string): Kind {
    const names = JSON.stringify([is, hits])
    let kind = this.kindByNames.get(names)
    if (!kind) {
      kind = { is, hits, index: this.kinds.length, meets: [] }
      this.kinds.push(kind)
      this.kindByNames.set(names, kind)
    }
    return kind
  }
}

/** The layers as the last movement began. */
export const movedLayersOf = perWorld((world) => new Layers(kernelOf(world)))
