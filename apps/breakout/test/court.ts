import { Position, Velocity, World } from '@carom/engine'
import { breakout, startLevel } from '../src/rules/game.ts'
import { Ball, Held } from '../src/rules/schema.ts'

/** A world on one level, given as its first rows. */
export function court(bricks, bonuses = [], { setId = 'test', edition = 2 } = {}) {
  const grid = (rows) =>
    rows
      .map((row) => row.padEnd(14, '.'))
      .join('')
      .padEnd(14 * 18, '.')
  const levels = [{ name: '', author: '', bricks: grid(bricks), bonuses: grid(bonuses) }]
  const world = new World(breakout(setId, levels))
  if (edition === 1) Object.assign(world.state, { edition, isClassic: true })
  startLevel(world, levels, 0)
  const [ball] = world.query(Ball)
  return {
    world,
    ball,
    /** Sends the ball up at a column from just under a row. */
    shoot(column, row, velocity = { y: -300 }) {
      world.remove(ball, Held)
      world.add(ball, Position({ x: 20 + 40 * column, y: 62 + 22 * row }), Velocity(velocity))
    },
    hold: () => world.add(ball, Held),
    run(ticks, type?, input = () => ({})) {
      return Array.from({ length: ticks }, () => world.step(input(world)) ?? (type ? world.events(type) : [])).flat()
    },
    count: (component) => world.query(component).length,
  }
}
