// A slow and plain model of one step, which shares no code or formula with the engine. It knows only how far apart two
// shapes are, and finds each contact by trying every pair and halving intervals.

const DT = 1 / 60

/** A body is { x, y, vx, vy } with a radius or with a width and a height. Negative when they overlap. */
export function distance(a, b, time = 0) {
  const dx = Math.abs(a.x - b.x + (a.vx - b.vx) * time) - ((a.width ?? 0) + (b.width ?? 0)) / 2
  const dy = Math.abs(a.y - b.y + (a.vy - b.vy) * time) - ((a.height ?? 0) + (b.height ?? 0)) / 2
  const between = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)
  return between - (a.radius ?? 0) - (b.radius ?? 0)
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

/** Returns the bodies after the step, and its hits as [mover, solid]; `undefined` if there are too many to follow. */
export function referenceStep(before) {
  const { movers, solids } = structuredClone(before)
  const hits = []
  for (let left = DT; hits.length < 100; ) {
    const standing = solids.filter((solid) => solid.hits !== 0)
    let next = { time: left }
    for (const mover of movers) {
      for (const solid of standing) {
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
    mover.vx += 2 * closing * nx
    mover.vy += 2 * closing * ny
    if (solid.hits) solid.hits--
    hits.push([mover, solid])
  }
  return undefined
}
