import { Layer } from '../components/roles.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import type { Kernel } from '../world/kernel.ts'

export type LayerFields = typeof Layer.defaults

/** Whether each of two layers hits something that the other is. */
export function layersMeet(a: LayerFields, b: LayerFields): boolean {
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
}

/** Says which entities may meet. Names are compared once for each pair of kinds, and never in the hot loop. */
export class Layers {
  private readonly kinds: Kind[] = [{ ...Layer.defaults, index: 0, meets: [] }]
  private readonly kindByNames = new Map<string, Kind>()
  private kindOf = new Int32Array(0)
  private layered: readonly Entity[] = []

  /** A despawned entity keeps its kind for as long as `has` remembers its `Layer`. */
  load(kernel: Kernel): void {
    const { ids } = kernel.storage
    const living = kernel.queries.find([Layer])
    const { is, hits } = kernel.peek(Layer)
    // Until a game uses layers, the columns are empty.
    if (is.length === 0) return
    const departed = [...ids.departed.keys()].filter((e) => ids.departedWith(e, Layer.name))
    const layered = departed.length > 0 ? living.concat(departed) : living
    this.kindOf = lengthened(this.kindOf, ids.highest + 1)
    const { kindOf, kinds } = this

    const { members } = kernel.storage.table(Layer)
    for (const e of layered === this.layered ? [] : this.layered) if (!members.has(e)) kindOf[e] = 0
    this.layered = layered
    for (let index = 0; index < layered.length; index++) {
      const e = layered[index]
      const kind = kinds[kindOf[e]]
      if (kind.is !== is[e] || kind.hits !== hits[e]) kindOf[e] = this.kindNamed(is[e], hits[e]).index
    }
  }

  meet(a: Entity, b: Entity): boolean {
    if (this.layered.length === 0) return true
    const first = this.kinds[this.kindOf[a]]
    const second = this.kindOf[b]
    first.meets[second] ??= layersMeet(first, this.kinds[second])
    return first.meets[second]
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
