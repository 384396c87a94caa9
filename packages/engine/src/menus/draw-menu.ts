import type { DrawList } from '../drawing/draw-list.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { Layout, type LayoutOptions } from './layout.ts'
import { Menu } from './schema.ts'

export interface MenuLook extends LayoutOptions {
  /** A CSS font family. */
  readonly font?: string
  /** Of the writing. */
  readonly color?: string
  /** Of the title, and of the selected item's bar. */
  readonly accent?: string
  /** Covers the stage behind it. */
  readonly backdrop?: string
}

/** In front of all that a game is likely to draw. */
const ORDER = 1e9
const INK = '#14142b'
const DISABLED_OPACITY = 0.45

export function drawMenu(world: World, list: DrawList, e: Entity, look: MenuLook): void {
  const { font, color = '#ffffff', accent = '#fdf500', backdrop = '#0b0720c0' } = look
  const { title, text, labels, disabled, selected } = kernelOf(world).peek(Menu)
  const layout = new Layout(world.size, look, {
    title: title[e],
    text: text[e],
    labels: labels[e],
    selected: selected[e],
  })
  const { x, size, width, rowHeight, first } = layout
  const [stageWidth, stageHeight] = world.size
  const style = { fixed: true, order: ORDER, font }
  const write = (words: string, y: number, wanted: number, room: number, color: string, opacity = 1): void => {
    const shrink = Math.min(room / list.measureText(words, wanted, style).width, 1)
    if (words) list.text(words, x, y, wanted * shrink, color, { ...style, opacity })
  }

  list.rect(stageWidth / 2, stageHeight / 2, stageWidth, stageHeight, backdrop, style)
  write(title[e], layout.titleY, 2 * size, stageWidth - size, accent)
  write(text[e], layout.textY, size, stageWidth - size, color)
  for (let row = 0; row < layout.count; row++) {
    const isSelected = first + row === selected[e]
    const opacity = disabled[e].includes(first + row) ? DISABLED_OPACITY : 1
    const bar = { ...style, opacity: isSelected ? opacity : 0.14 }
    list.rect(x, layout.yOf(row), width, 0.86 * rowHeight, isSelected ? accent : color, bar)
    write(labels[e][first + row], layout.yOf(row), size, width - size, isSelected ? INK : color, opacity)
  }
  for (const way of layout.hasPages ? [-1, 1] : []) {
    const arrow = [-1, 0, 1].map((side) => ({ x: 0.6 * side * size, y: (0.3 - 0.6 * Math.abs(side)) * way * size }))
    list.polygon(x, layout.yOf(way < 0 ? -1 : layout.perPage), arrow, color, style)
  }
}
