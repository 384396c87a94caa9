import { Breakable, Broken, Hit, not, Position, ticksIn } from '@carom/engine'
import { isBallInFlight } from './ball.ts'
import { shatter } from './bricks.ts'
import { Ball, Boss, Held, Paddle, type Rule, Struck } from './schema.ts'

/** With this few bricks left, a level may go only a short while with none broken. With more, it may go a long one. */
const FEW_BRICKS = 3
const PATIENCE_TICKS = { short: ticksIn(8), long: ticksIn(20), betweenStrikes: ticksIn(1) }
const TRAPPED_TICKS = ticksIn(12)
const RETURN_TICKS = ticksIn(1)

/** Lightning breaks the lowest brick, and goes on until the player breaks one, so even a walled-in level ends. */
export const strikeStubbornBricks: Rule = (world) => {
  if (world.query(Boss).length > 0) return
  const { state } = world
  const bricks = world.query(Breakable)
  const patience = bricks.length <= FEW_BRICKS ? PATIENCE_TICKS.short : PATIENCE_TICKS.long
  if (world.events(Broken).some(({ entity, by }) => by !== entity)) state.idle = 0
  if (!isBallInFlight(world) || ++state.idle < patience || bricks.length === 0) return

  const { y } = world.read(Position)
  const lowest = bricks.reduce((a, b) => (y[b] > y[a] ? b : a))
  shatter(world, lowest, lowest)
  world.emit(Struck, { entity: lowest })
  state.idle = patience - PATIENCE_TICKS.betweenStrikes
}

/** A ball that has long met neither the paddle nor a brick that it could break comes back to the paddle. */
export const freeTrappedBalls: Rule = (world) => {
  const { astray } = world.store(Ball)
  for (const { entity, other } of world.events(Hit)) if (world.has(other, Paddle)) astray[entity] = 0
  for (const { by } of world.events(Broken)) if (world.has(by, Ball)) astray[by] = 0
  for (const ball of world.query(Ball, not(Held))) {
    if (++astray[ball] >= TRAPPED_TICKS) world.add(ball, Ball, Held({ offset: 12, ticks: RETURN_TICKS }))
  }
}
