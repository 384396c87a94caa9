import { defineGame, movement, type Part, type Point, Polygon, Position, Velocity, World } from '@carom/engine'

const SCRATCH_GAME = defineGame({ name: 'trial', size: [1, 1], systems: [movement()] })

/** Why the engine would refuse an outline, in its own words. */
export function faultInOutline(points: readonly Point[]): string | undefined {
  return faultInScratchWorld(() => [Polygon({ points })])
}

/** Why the engine would refuse an outline as that of a mover. */
export function faultInMover(points: readonly Point[]): string | undefined {
  return faultInScratchWorld(() => [Polygon({ points }), Velocity])
}

const concavities = new WeakMap<readonly Point[], boolean>()

/** Asks the engine, which accepts only convex movers, so that both have the same tolerance for a straight corner. */
export function isConcave({ form, points }: { form: string; points: readonly Point[] }): boolean {
  if (form !== 'polygon') return false
  if (!concavities.has(points)) concavities.set(points, faultInMover(points) !== undefined)
  return concavities.get(points) === true
}

/** The engine reports a fault by throwing, so the parts are tried in a throwaway world. */
function faultInScratchWorld(parts: () => Part[]): string | undefined {
  try {
    const world = new World(SCRATCH_GAME)
    world.spawn(Position, ...parts())
    world.step()
    return undefined
  } catch (error) {
    // A system's error is wrapped in one that names the system and the tick, which here mean nothing.
    const { cause = error } = error as Error
    return (cause as Error).message
  }
}

/** The middle of the side that starts at a corner. */
export function midpointAfter(points: readonly Point[], corner: number): Point {
  const [from, to] = [points[corner], points[(corner + 1) % points.length]] as [Point, Point]
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
}

/** The convex hull, by Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const turnsLeft = (a: Point, b: Point, c: Point): boolean => (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)
  const chainOf = (sorted: readonly Point[]): Point[] => {
    const chain: Point[] = []
    for (const point of sorted) {
      while (chain.length > 1 && !turnsLeft(chain.at(-2) as Point, chain.at(-1) as Point, point)) chain.pop()
      chain.push(point)
    }
    return chain.slice(0, -1)
  }
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y)
  return [...chainOf(sorted), ...chainOf(sorted.toReversed())]
}
