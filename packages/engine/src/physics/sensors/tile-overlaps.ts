import type { Entity } from '../../world/entity.ts'
import { addToList } from '../../world/multimap.ts'
import type { Collider } from '../state/collider.ts'
import { PairCache } from '../state/pair-cache.ts'

/** Which of a shape and a tile is a sensor to the other, as bits. */
export const TILE_SENSES = 1
export const SHAPE_SENSES = 2

/**
 * The tiles that each shape overlaps. A row is the shape, the tile, its layer and, negated so as to be no id, those
 * bits.
 */
export class TileOverlaps extends PairCache {
  /** Both are made when they are asked for. */
  private byArea: Map<Entity, Entity[]> | undefined
  private layers: Set<Entity> | undefined

  constructor(private readonly isOwed: () => boolean) {
    super(4, 'ascending')
  }

  /** The shapes in a layer's hit areas, or the layers whose tiles are in a shape. Some may be there twice. */
  within(area: Entity): readonly Entity[] {
    if (!this.byArea) {
      const byArea = new Map<Entity, Entity[]>()
      for (const [shape, , layer, senses] of this.rows) {
        if (-senses & TILE_SENSES) addToList(byArea, layer, shape)
        if (-senses & SHAPE_SENSES) addToList(byArea, shape, layer)
      }
      this.byArea = byArea
    }
    return this.byArea.get(area) ?? []
  }

  /** With no bits, the two are apart. */
  record(shape: Entity, tile: Collider, layer: Entity, senses: number): void {
    if (senses === 0) this.delete(shape, tile)
    else this.put(shape, tile, layer, -senses)
    this.byArea = this.layers = undefined
  }

  override load(numbers: readonly number[]): void {
    super.load(numbers)
    this.byArea = this.layers = undefined
  }

  awaits(entity: Entity): boolean {
    if (this.rows.size === 0 || !this.isOwed()) return false
    this.layers ??= new Set([...this.rows].map(([, , layer]) => layer))
    return this.of(entity) !== undefined || this.layers.has(entity)
  }
}
