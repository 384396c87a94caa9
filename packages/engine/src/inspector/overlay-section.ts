import { Attached } from '../components/attached.ts'
import { Position, Velocity } from '../components/motion.ts'
import { HitArea } from '../components/roles.ts'
import { DrawList } from '../drawing/draw-list.ts'
import type { DrawSystem } from '../drawing/draw-system.ts'
import type { Picture } from '../drawing/picture.ts'
import { Box, pointAt } from '../geometry/box.ts'
import { turnedPoint, turnOf } from '../geometry/turn.ts'
import { Hit } from '../physics/state/hit-log.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Pen } from '../shapes/shape.ts'
import { TileLayer } from '../tiles/tile-layer.ts'
import type { Entity } from '../world/entity.ts'
import { isInUse } from '../world/in-use.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import type { EntitySection } from './entity-section.ts'
import type { Panel } from './panel.ts'

/** More of one overlay than this would be unreadable as well as slow. */
const MOST_MARKS = 1000
const ON_TOP = Number.MAX_VALUE / 2
const ARROW_SECONDS = 0.1
const NORMAL_LENGTH = 24
const NORMAL_TICKS = 30

/** Draws hit shapes, velocities, contact normals and attachments over the game, and rings the chosen entity. */
export class OverlaySection {
  private readonly shown = { 'Hit shapes': false, Velocities: false, 'Contact normals': false, Attachments: false }
  private recentHits: (Hit & { readonly tick: number })[] = []

  private readonly system: DrawSystem = {
    kind: 'draw',
    name: 'inspector',
    run: (_, picture) => this.draw(new DrawList(picture), picture),
    listen: (world) => {
      const { tick } = world
      const hits = this.shown['Contact normals'] ? world.events(Hit).slice(-MOST_MARKS) : []
      const earlier = this.recentHits.filter((hit) => hit.tick < tick)
      this.recentHits = [...earlier, ...hits.map((hit) => ({ ...hit, tick }))].slice(-MOST_MARKS)
    },
  }

  constructor(
    panel: Panel,
    private readonly entity: EntitySection,
  ) {
    const folder = panel.gui.addFolder('Overlays').onChange(() => panel.act(() => {}))
    for (const name of Object.keys(this.shown)) folder.add(this.shown, name as keyof typeof this.shown)
    panel.session.overlays.add(this.system)
    panel.signal.addEventListener('abort', () => panel.session.overlays.delete(this.system))
  }

  private draw(list: DrawList, picture: Picture): void {
    const { world, view } = picture
    const { selected } = this.entity
    const pixel = 1 / view.zoom
    for (const e of this.shown['Hit shapes'] ? inView(picture, kindsIn(world).shapes) : []) {
      outline(list, picture, e, world.has(e, HitArea) ? '#00e5ff' : '#00ff66', pixel)
    }
    const velocity = kernelOf(world).peek(Velocity)
    for (const e of this.shown.Velocities ? inView(picture, [Position, Velocity]) : []) {
      const { x, y } = list.positionOf(e)
      const [toX, toY] = [x + velocity.x[e] * ARROW_SECONDS, y + velocity.y[e] * ARROW_SECONDS]
      list.line(x, y, toX, toY, 2 * pixel, '#ff9900', { order: ON_TOP })
    }
    const lately = this.recentHits.filter(({ tick }) => tick < world.tick && tick > world.tick - NORMAL_TICKS)
    const hits = this.shown['Contact normals'] ? [...lately, ...world.events(Hit).slice(-MOST_MARKS)] : []
    for (const { x, y, normalX, normalY } of hits) {
      const length = NORMAL_LENGTH * pixel
      list.line(x, y, x + normalX * length, y + normalY * length, 2 * pixel, '#ff00ff', { order: ON_TOP })
      list.circle(x, y, 3 * pixel, '#ff00ff', { order: ON_TOP })
    }
    for (const e of this.shown.Attachments && isInUse(world, Attached) ? inView(picture, [Position, Attached]) : []) {
      const { to = e } = world.get(e, Attached)
      const [child, parent] = [list.positionOf(e), list.positionOf(to)]
      list.line(parent.x, parent.y, child.x, child.y, pixel, '#ffee55', { order: ON_TOP })
      list.circle(child.x, child.y, 2 * pixel, '#ffee55', { order: ON_TOP })
    }
    const cell = this.entity.cell
    if (cell && world.has(selected, TileLayer)) {
      const [{ x, y }, { tileWidth, tileHeight }] = [list.positionOf(selected), world.get(selected, TileLayer)]
      const style = { outline: 3 * pixel, order: ON_TOP }
      list.rect(
        x + (cell.column + 0.5) * tileWidth,
        y + (cell.row + 0.5) * tileHeight,
        tileWidth,
        tileHeight,
        '#ffffff',
        style,
      )
    }
    if (world.alive(selected) && world.has(selected, Position)) outline(list, picture, selected, '#ffffff', 3 * pixel)
  }
}

function inView({ world, view }: Picture, terms: readonly Term[]): Entity[] {
  const { x, y } = kernelOf(world).peek(Position)
  const [width, height] = world.size.map((side) => side / view.zoom)
  const box = new Box()
  const found: Entity[] = []
  for (const e of world.query(...terms)) {
    const { left, top, right, bottom } = kindsIn(world).bounds(e, box)
    const [atX, atY] = [x[e] - view.left, y[e] - view.top]
    if (atX + right >= 0 && atX + left <= width && atY + bottom >= 0 && atY + top <= height) found.push(e)
    if (found.length === MOST_MARKS) break
  }
  return found
}

function outline(list: DrawList, { world }: Picture, e: Entity, color: string, outline: number): void {
  const { x, y } = list.positionOf(e)
  const shape = kindsIn(world).of(e)
  const rotation = kindsIn(world).turner?.angleOf(e) ?? 0
  const style = { outline, order: ON_TOP }
  const turned = { ...style, rotation }
  const pen: Pen = {
    circle: (radius) => list.circle(x, y, radius, color, style),
    rect: (width, height) => list.rect(x, y, width, height, color, turned),
    line(x1, y1, x2, y2, radius) {
      const [from, to] = [pointAt(x1, y1), pointAt(x2, y2)].map((end) => turnedPoint(end, turnOf(rotation)))
      list.line(x + from.x, y + from.y, x + to.x, y + to.y, 2 * radius, color, style)
    },
    polygon: (points) => list.polygon(x, y, points, color, turned),
  }
  if (shape) shape.draw(shape.store, e, pen)
  else list.circle(x, y, 2 * outline, color, style)
}
