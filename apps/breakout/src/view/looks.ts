import { Breakable, type DrawList, drawSystem, Position, Rect } from '@carom/engine'
import type { BrickKind } from '../levels/marks.ts'
import { Brick, Paddle } from '../rules/schema.ts'

const SLANT = { x: -28, y: 21 }
const BENEATH = '#190f3a'
const BESIDE = '#9d0919'
/** Behind the balls' trails. */
const BEHIND = { order: -1 }

const STAR = Array.from({ length: 16 }, (_, point) => {
  const reach = point % 2 ? 4 : 9.5
  return { x: reach * Math.cos((point * Math.PI) / 8), y: reach * Math.sin((point * Math.PI) / 8) }
})

/** The light is up and to the right. Those further that way are drawn first, so nearer shadows cover theirs. */
export const drawShadows = drawSystem('drawShadows', (world, list) => {
  const { x, y } = world.read(Position)
  const { width, height } = world.read(Rect)
  const bricks = [...world.query(Brick)].sort((a, b) => y[a] - y[b] || x[b] - x[a])
  for (const block of [...bricks, ...world.query(Paddle)]) {
    const at = list.positionOf(block)
    const [right, down] = [width[block] / 2, height[block] / 2]
    const face = (x1: number, y1: number, x2: number, y2: number) => [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
      { x: x2 + SLANT.x, y: y2 + SLANT.y },
      { x: x1 + SLANT.x, y: y1 + SLANT.y },
    ]
    // A pixel of overlap hides the seams between neighbours' shadows.
    list.polygon(at.x, at.y, face(-right - 1, down, right, down), BENEATH, BEHIND)
    list.polygon(at.x, at.y, face(-right, -down - 1, -right, down), BESIDE, BEHIND)
  }
})

type Mark = (list: DrawList, x: number, y: number, hits: number) => void

/** Every kind but the plain one has a sign of its own, so none is told by colour alone. */
const MARKS: Record<BrickKind, Mark> = {
  plain() {},
  tough(list, x, y, hits) {
    for (let pip = 0; pip < hits; pip++) list.circle(x + 8 * pip - 4 * (hits - 1), y, 2.6, '#ffffff')
  },
  healing(list, x, y, hits) {
    for (let cross = 0; cross < hits; cross++) {
      list.rect(x + 11 * cross - 5.5 * (hits - 1), y, 9, 3, '#ffffff')
      list.rect(x + 11 * cross - 5.5 * (hits - 1), y, 3, 9, '#ffffff')
    }
  },
  explosive: (list, x, y) => list.polygon(x, y, STAR, BESIDE),
  growing(list, x, y) {
    for (const lean of [-7, 0, 7]) list.line(x, y + 6, x + lean, y - 6 + Math.abs(lean) / 2, 2.5, BENEATH)
  },
  steel(list, x, y) {
    for (const stripe of [-11, 0, 11]) list.line(x + stripe - 4, y + 7, x + stripe + 4, y - 7, 2.5, BENEATH)
  },
  chaotic: (list, x, y) => list.text('?', x, y + 1, 17, '#ffffff'),
  wall: (list, x, y) => list.rect(x, y, 30, 12, '#8b8cd9', { outline: 2 }),
}

export const drawMarks = drawSystem('drawMarks', (world, list) => {
  const { x, y } = world.read(Position)
  const { kind } = world.read(Brick)
  const { hits } = world.read(Breakable)
  for (const brick of world.query(Brick)) MARKS[kind[brick]](list, x[brick], y[brick], hits[brick])
})
