// A slow and plain model of one step, which shares no code or formula with the engine. It knows only how far apart two
// shapes are, and finds each contact by trying every pair and halving intervals.

const DT = 1 / 60
const CORNERS = [-0.5, 0.5].flatMap((right) => [-0.5, 0.5].map((down) => [right, down]))

/**
 * A body is { x, y, vx, vy } with a radius, a width and a height, or the fields of a segment, which must be `b`.
 * Negative when they overlap.
 */
export function distance(a, b, time = 0) {
  if (b.x1 !== undefined) return distance(a, nearestDisc(a, b, time), time)
  const dx = Math.abs(a.x - b.x + (a.vx - b.vx) * time) - ((a.width ?? 0) + (b.width ?? 0)) / 2
  const dy = Math.abs(a.y - b.y + (a.vy - b.vy) * time) - ((a.height ?? 0) + (b.height ?? 0)) / 2
  const between = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)
  return between - (a.radius ?? 0) - (b.radius ?? 0)
}

/** A segment is a row of discs. The nearest is at an end, or square on to the other body's centre or a corner. */
function nearestDisc(a, { x, y, vx, vy, x1, y1, x2, y2, radius }, time) {
  const [alongX, alongY] = [x2 - x1, y2 - y1]
  const discAt = (share) => ({ x: x + x1 + share * alongX, y: y + y1 + share * alongY, vx, vy, radius })
  const shares = [0, 1]
  for (const [right, down] of a.width ? CORNERS : [[0, 0]]) {
    const dx = a.x + (a.vx - vx) * time + right * (a.width ?? 0) - x - x1
    const dy = a.y + (a.vy - vy) * time + down * (a.height ?? 0) - y - y1
    shares.push(Math.min(Math.max((dx * alongX + dy * alongY) / (alongX * alongX + alongY * alongY), 0), 1))
  }
  // Where the segment crosses a box, the deepest disc is somewhere between those.
  let [low, high] = [0, 1]
  for (let round = 0; a.width && round < 20; round++) {
    const third = (high - low) / 3
    if (distance(a, discAt(low + third), time) < distance(a, discAt(high - third), time)) high -= third
    else low += third
  }
  if (distance(a, discAt(low), time) < -radius) return discAt(low)
  return shares.map(discAt).reduce((best, disc) => (distance(a, disc, time) < distance(a, best, time) ? disc : best))
}

/** The shapes are convex, so their distance falls and then rises. */
function firstContact(a, b, limit) {
  if (distance(a, b) > Math.hypot(a.vx - b.vx, a.vy - b.vy) * limit + 1e-6) return Infinity
  let [low, high] = [0, limit]
  for (let round = 0; round < 70; round++) {
    const third = (high - low) / 3
    if (distance(a, b, low + third) < distance(a, b, high - third)) high -= third
    else low += third
  }
  if (distance(a, b, high) > -1e-9) return Infinity
  low = 0
  for (let round = 0; round < 60; round++) {
    const middle = (low + high) / 2
    if (distance(a, b, middle) > 0) low = middle
    else high = middle
  }
  return low
}

function normal(a, b) {
  if (b.x1 !== undefined) return normal(a, nearestDisc(a, b, 0))
  const dx = Math.abs(a.x - b.x) - ((a.width ?? 0) + (b.width ?? 0)) / 2
  const dy = Math.abs(a.y - b.y) - ((a.height ?? 0) + (b.height ?? 0)) / 2
  const [x, y] = dx > 1e-9 && dy > 1e-9 ? [dx, dy] : dx > dy ? [1, 0] : [0, 1]
  return [(x * Math.sign(a.x - b.x)) / Math.hypot(x, y), (y * Math.sign(a.y - b.y)) / Math.hypot(x, y)]
}

export function wallsOf([width, height]) {
  const centres = [
    [-2000, 0],
    [width + 2000, 0],
    [0, -2000],
    [0, height + 2000],
  ]
  return centres.map(([x, y], index) => ({
    x,
    y,
    vx: 0,
    vy: 0,
    width: index < 2 ? 4000 : 9000,
    height: index < 2 ? 9000 : 4000,
  }))
}

/**
 * Returns the bodies after the step, and its hits as [mover, other]; `undefined` if there are too many to follow.
 * Movers that have a mass collide with each other.
 */
export function referenceStep(before) {
  const { movers, solids } = structuredClone(before)
  const hits = []
  for (let left = DT; hits.length < 100; ) {
    const standing = solids.filter((solid) => solid.hits !== 0)
    let next = { time: left }
    for (const mover of movers) {
      for (const solid of [...standing, ...movers.filter((other) => mover.mass && other.mass && other.id > mover.id)]) {
        const time = firstContact(mover, solid, left)
        if (time < next.time) next = { time, mover, solid }
      }
    }
    const { time, mover, solid } = next
    for (const body of [...movers, ...standing]) {
      body.x += body.vx * time
      body.y += body.vy * time
    }
    left -= time
    if (!mover) return { movers, solids, hits }

    const [nx, ny] = normal(mover, solid)
    const closing = (solid.vx - mover.vx) * nx + (solid.vy - mover.vy) * ny
    const share = solid.mass ? solid.mass / (mover.mass + solid.mass) : 1
    mover.vx += 2 * closing * nx * share
    mover.vy += 2 * closing * ny * share
    solid.vx -= 2 * closing * nx * (1 - share)
    solid.vy -= 2 * closing * ny * (1 - share)
    if (solid.hits) solid.hits--
    hits.push([mover, solid])
  }
  return undefined
}
