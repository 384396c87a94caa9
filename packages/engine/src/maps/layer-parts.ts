import { Position } from '../components/motion.ts'
import { Look } from '../drawing/look.ts'
import { Repeat } from '../drawing/repeat.ts'
import { Sprite } from '../drawing/sprite.ts'
import type { Point } from '../geometry/box.ts'
import { LayerBuilder } from '../tiles/layer-builder.ts'
import { type Palette, paletteOf, type Tile } from '../tiles/tile.ts'
import type { Part, Values } from '../world/component.ts'
import type { GameMap, ImageLayer, MapLayer, TilesLayer } from './game-map.ts'
import { type Roles, withLayerRoles } from './roles.ts'

/** A layer, with where it goes in the game and among the others, and what it says of roles. */
export interface PlacedLayer<Layer extends MapLayer = MapLayer> extends Point {
  readonly layer: Layer
  readonly order: number
  readonly roles: Roles
}

export function lookOf({ layer, order }: PlacedLayer): Omit<Values<typeof Look.defaults>, 'rotation' | 'fixed'> {
  const { visible, opacity, parallaxX, parallaxY, scaleX, scaleY, additive } = layer
  return { order, opacity: visible ? opacity : 0, parallaxX, parallaxY, scaleX, scaleY, additive }
}

export function imageParts(placed: PlacedLayer<ImageLayer>): Part[] {
  const { x, y, layer } = placed
  const { sheet, tint, repeatX, repeatY } = layer
  const repeat = repeatX || repeatY ? [Repeat({ x: repeatX, y: repeatY })] : []
  return [Position({ x, y }), Sprite({ sheet, tint }), Look(lookOf(placed)), ...repeat]
}

export function tileParts(placed: PlacedLayer<TilesLayer>, palette: Palette): Part[] {
  const { x, y, layer } = placed
  const { tileWidth, tileHeight, tint, drawOrder } = layer
  const builder = new LayerBuilder(palette, layer.columns, layer.rows)
  for (const { column, row, columns, tiles } of layer.chunks) {
    for (let at = 0; at < tiles.length; at += columns) builder.writeRow(column, row + at / columns, tiles, at, columns)
  }
  return [Position({ x, y }), ...builder.parts({ tileWidth, tileHeight, tint, drawOrder }), Look(lookOf(placed))]
}

/**
 * Returns a function that gives a map's tiles as they are in a layer with some roles. Layers that are alike share them.
 */
export function palettesOf({ tiles }: GameMap, changes: Readonly<Record<string, Tile>>): (roles: Roles) => Palette {
  const known = new Map<string, Palette>()
  const changed = (tile: Tile, roles: Roles): Tile => {
    const change = tile.name !== undefined && Object.hasOwn(changes, tile.name) ? changes[tile.name] : {}
    const { shapes, ...rest } = tile
    const own = { ...(change.slope ? rest : tile), ...change }
    return { ...withLayerRoles(own, roles), ...(change.solid !== undefined && { solid: change.solid }) }
  }
  return (roles) => {
    const key = JSON.stringify(roles)
    const all = (): [string, Tile][] => Object.entries(tiles).map(([key, tile]) => [key, changed(tile, roles)])
    const palette = known.get(key) ?? paletteOf(Object.fromEntries(all()))
    known.set(key, palette)
    return palette
  }
}
