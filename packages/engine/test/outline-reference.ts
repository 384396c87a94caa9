// A slow and plain model of bodies of any outline, turning or not. It shares no code or formula with the engine: it knows
// only how far apart two lists of points are, and finds each contact by small steps and halving.

const DT = 1 / 60
const NEAR = 1e-10

/** A body is { x, y, vx, vy, angle, speed, radius, points }, with one point for a ball and two for a line. */
function outlineAt({ x, y, vx, vy, angle, speed, points }, time) {
  const [cos, sin] = [Math.cos(angle + speed * time), Math.sin(angle + speed * time)]
  return points.map((p) => ({ x: x + vx * time + p.x * cos - p.y * sin, y: y + vy * time + p.x * sin + p.y * cos }))
}

const sidesOf = (outline) => outline.map((from, at) => [from, outline[(at + 1) % outline.length]])

function nearestOn([from, to], { x, y }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const share = Math.min(Math.max(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0), 1)
  return { x: from.x + dx * share, y: from.y + dy * share }
}

function encloses(outline, { x, y }) {
  const crossings = sidesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  )
  return outline.length > 2 && crossings.length % 2 === 1
}

function cross([a, b], [c, d]) {
  const hand = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x))
  return hand(a, b, c) * hand(a, b, d) < 0 && hand(c, d, a) * hand(c, d, b) < 0
}

/** The gap between two bodies, and the nearest point of each one's outline. Outlines that meet have a gap of 0 or less. */
export function nearestOf(a, b, time = 0) {
  const [first, second] = [outlineAt(a, time), outlineAt(b, time)]
  let best = { gap: Infinity }
  const offer = (onA, onB, side) => {
    const gap = Math.hypot(onA.x - onB.x, onA.y - onB.y)
    if (gap < best.gap) best = { gap, onA, onB, side }
  }
  for (const side of sidesOf(second)) for (const point of first) offer(point, nearestOn(side, point), side)
  for (const side of sidesOf(first)) for (const point of second) offer(nearestOn(side, point), point, side)
  const meet =
    encloses(first, second[0]) ||
    encloses(second, first[0]) ||
    sidesOf(first).some((side) => sidesOf(second).some((other) => cross(side, other)))
  return { ...best, gap: (meet ? -best.gap : best.gap) - a.radius - b.radius }
}

function firstContact(a, b, limit) {
  const reach = Math.max(...b.points.map(({ x, y }) => Math.hypot(x, y)))
  const speed = Math.hypot(a.vx - b.vx, a.vy - b.vy) + Math.abs(b.speed) * reach
  let [low, high] = [0, 0]
  for (let gap = Math.max(nearestOf(a, b).gap, 2 * NEAR); gap > NEAR; gap = nearestOf(a, b, high).gap) {
    if (high >= limit) return Infinity
    low = high
    high = Math.min(low + Math.max(gap, 0.01) / speed, limit)
  }
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2
    if (nearestOf(a, b, middle).gap > NEAR) low = middle
    else high = middle
  }
  return low
}

/** The way between two points that all but touch is mostly rounding, so a side gives its own normal. */
function normalOf({ onA, onB, side: [from, to] }) {
  const [x, y] = [onA.x - onB.x, onA.y - onB.y]
  if (Math.hypot(x, y) > 1e-6) return [x / Math.hypot(x, y), y / Math.hypot(x, y)]
  const scale = Math.sign(x * (to.y - from.y) - y * (to.x - from.x)) / Math.hypot(to.x - from.x, to.y - from.y)
  return [(to.y - from.y) * scale, (from.x - to.x) * scale]
}

/** Returns the movers after an elastic step, and its hits with their closing speeds; `undefined` if there are too many. */
export function outlineStep(before) {
  const { movers, solids } = structuredClone(before)
  const hits = []
  for (let left = DT; hits.length < 12; ) {
    let next = { time: left }
    for (const mover of movers) {
      for (const other of [...solids, ...movers.filter(({ id }) => id > mover.id)]) {
        const time = firstContact(mover, other, next.time)
        if (time < next.time) next = { time, mover, other }
      }
    }
    const { time, mover, other } = next
    for (const body of [...movers, ...solids]) {
      body.x += body.vx * time
      body.y += body.vy * time
      body.angle += body.speed * time
    }
    left -= time
    if (!mover) return { movers, hits }

    const nearest = nearestOf(mover, other)
    const [nx, ny] = normalOf(nearest)
    const surfaceX = other.vx - other.speed * (nearest.onB.y - other.y)
    const surfaceY = other.vy + other.speed * (nearest.onB.x - other.x)
    const closing = (surfaceX - mover.vx) * nx + (surfaceY - mover.vy) * ny
    const share = other.mass ? other.mass / (mover.mass + other.mass) : 1
    mover.vx += 2 * closing * nx * share
    mover.vy += 2 * closing * ny * share
    other.vx -= 2 * closing * nx * (1 - share)
    other.vy -= 2 * closing * ny * (1 - share)
    hits.push({ mover, other, closing })
  }
  return undefined
}
