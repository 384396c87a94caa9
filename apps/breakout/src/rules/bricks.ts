import { Breakable, Broken, Fill, Hit, Position, Rect, Text } from '@carom/engine'
import { Brick, type Court, type Rule, WIDTH } from './schema.ts'

/** Each digit is a brick that takes that many hits. */
const LEVEL = ['..333333..', '.21111112.', '2111221112', '1112..2111', '.11111111.', '1.1.11.1.1']
const CELL_WIDTH = 60
const CELL_HEIGHT = 30
const GAP = 4
const TOP = 110
const POINTS_PER_HIT = 10
const POINTS_PER_BRICK = 10
const COLOR_BY_HITS = ['#ff384e', '#9d0919', '#190f3a']

export function spawnBricks(world: Court): void {
  for (const [row, cells] of LEVEL.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      if (cell === '.') continue
      world.spawn(
        Brick,
        Position({ x: WIDTH / 2 + (column - (cells.length - 1) / 2) * CELL_WIDTH, y: TOP + row * CELL_HEIGHT }),
        Rect({ width: CELL_WIDTH - GAP, height: CELL_HEIGHT - GAP }),
        Breakable({ hits: Number(cell) }),
        Fill,
        Text,
      )
    }
  }
  showHitsLeft(world)
}

export const scoreBricks: Rule = (world) => {
  const hits = world.events(Hit).filter(({ other }) => world.has(other, Brick))
  world.state.score += hits.length * POINTS_PER_HIT + world.events(Broken).length * POINTS_PER_BRICK
}

/** By number as well as by colour. */
export const showHitsLeft: Rule = (world) => {
  const { hits } = world.store(Breakable)
  for (const brick of world.query(Brick)) {
    world.store(Fill).color[brick] = COLOR_BY_HITS[hits[brick] - 1] ?? Fill.defaults.color
    world.store(Text).value[brick] = hits[brick] > 1 ? String(hits[brick]) : ''
  }
}
