// The work of games other than balls in a box, as plain data that each engine loads alike.
import { type Ball, type Brick, heading, type Scene, seededRandom } from '../scenes.ts'

export const GRAVITY = 1000
export const TILE = 16
export const WALKER = { size: 12, speed: 60 }
export const PROBE_SIZE = 40
export const CRATE_FRICTION = 0.5
export const STEERING_SPEED = 200
export const HORDE_SPEED = 42

export interface Level {
  size: [number, number]
  tiles: Brick[]
  /** Where each walker starts, and the way that it sets off. */
  walkers: { x: number; y: number; vx: number }[]
}

/** Floors of tiles five apart, with a tile to turn back at every so often, and walkers standing on them. */
export function level(tileCount: number, walkerCount: number, seed: number): Level {
  const random = seededRandom(seed)
  const columns = Math.ceil(Math.sqrt(5 * tileCount))
  const tiles: Brick[] = []
  const spots: { x: number; y: number }[] = []
  for (let at = 0; tiles.length < tileCount; at++) {
    const column = at % columns
    const [x, y] = [TILE * (column + 0.5), TILE * (5 * Math.floor(at / columns) + 4.5)]
    tiles.push({ x, y, width: TILE, height: TILE })
    if (column % 20 === 0 || column === columns - 1) tiles.push({ x, y: y - TILE, width: TILE, height: TILE })
    else spots.push({ x, y: y - (TILE + WALKER.size) / 2 })
  }
  const bottom = tiles[tiles.length - 1].y
  // The last floor is not whole.
  const floors = spots.filter(({ y }) => y < bottom - 2 * TILE)
  const walkers = Array.from({ length: walkerCount }, () => {
    return { ...floors[Math.floor(random() * floors.length)], vx: random() < 0.5 ? WALKER.speed : -WALKER.speed }
  })
  return { size: [TILE * columns, bottom + TILE], tiles, walkers }
}

/** A thousand places anywhere in a level, each with a way to look. */
export function places({ size }: Level, seed: number): Omit<Ball, 'radius'>[] {
  const random = seededRandom(seed)
  return Array.from({ length: 1000 }, () => ({
    x: random() * size[0],
    y: random() * size[1],
    ...heading(random, PROBE_SIZE),
  }))
}

/** Balls at rest on a jittered lattice. */
function loose(count: number, columns: number, pitch: number, seed: number): Ball[] {
  const random = seededRandom(seed)
  const within = (cell: number): number => cell * pitch + 5 + random() * (pitch - 10)
  return Array.from({ length: count }, (_, at) => ({
    x: within(at % columns),
    y: within(Math.floor(at / columns)),
    vx: 0,
    vy: 0,
    radius: 5,
  }))
}

/** Balls that fall into a pile about fifty deep. */
export function pile(count: number, seed: number): Scene {
  const columns = Math.ceil(count / 55)
  const balls = loose(count, columns, 11, seed)
  return { size: [11 * columns, 640], bricks: [], balls, ballsCollide: true, bounce: 0, gravity: GRAVITY }
}

/** A square of about so many cells, a fifth of them walls (1), with a way from one corner to the other along its edge. */
export function maze(count: number, seed: number): number[][] {
  const random = seededRandom(seed)
  const side = Math.ceil(Math.sqrt(count))
  const cellAt = (column: number, row: number): number => Number(column > 0 && row < side - 1 && random() < 0.2)
  return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, column) => cellAt(column, row)))
}

/** A paddle that goes to and fro in the upper half of a pile. */
export function stirrer({ size }: Scene): Brick & { speedAt(tick: number): number } {
  const ticksAcross = Math.floor(((size[0] - 200) / 150) * 60)
  return {
    x: 100,
    y: 300,
    width: 20,
    height: 100,
    speedAt: (tick) => (Math.floor(tick / ticksAcross) % 2 ? -150 : 150),
  }
}

/** Balls spread over a square, to be steered at its middle. */
export function crowd(count: number, seed: number): Scene {
  const columns = Math.ceil(Math.sqrt(count))
  return {
    size: [20 * columns, 20 * columns],
    bricks: [],
    balls: loose(count, columns, 20, seed),
    ballsCollide: true,
    bounce: 0,
  }
}

/** Crates in stacks of twenty, above the bottom of the stage. With any room between them, the stacks are crooked. */
export function stacks(count: number, seed: number, room = 8): { size: [number, number]; crates: Brick[] } {
  const random = seededRandom(seed)
  const [height, pitch] = [20, TILE + room]
  const crates = Array.from({ length: count }, (_, at) => ({
    x: pitch * (Math.floor(at / height) + 1) + (room / 2) * random(),
    y: 400 - (TILE + 1) * ((at % height) + 0.5),
    width: TILE,
    height: TILE,
  }))
  return { size: [pitch * (count / height + 2), 400], crates }
}

/** Balls that ignore each other, and a blade that turns for every ten of them. */
export function mill(count: number, seed: number): Scene & { blades: (Brick & { speed: number })[] } {
  const random = seededRandom(seed)
  const [columns, pitch] = [Math.ceil(Math.sqrt(count / 10)), 150]
  const blades = Array.from({ length: columns * columns }, (_, at) => ({
    x: pitch * ((at % columns) + 0.5),
    y: pitch * (Math.floor(at / columns) + 0.5),
    width: 100,
    height: 8,
    speed: 8 * random() - 4,
  }))
  const balls = Array.from({ length: count }, () => ({
    x: 5 + (pitch * columns - 10) * random(),
    y: pitch * Math.floor(columns * random()) + 10,
    radius: 3,
    ...heading(random, 300),
  }))
  return { size: [pitch * columns, pitch * columns], bricks: [], blades, balls, ballsCollide: false, bounce: 0.8 }
}

/** Balls that bounce about over a long, hilly outline of twice as many points. */
export function hills(count: number, seed: number): Scene & { outline: { x: number; y: number }[] } {
  const random = seededRandom(seed)
  const width = 40 * count
  const tops = Array.from({ length: 2 * count + 1 }, (_, at) => ({ x: 20 * at, y: 150 + 30 * random() }))
  const balls = Array.from({ length: count }, () => ({
    x: 5 + (width - 10) * random(),
    y: 50,
    radius: 3,
    ...heading(random, 300),
  }))
  return {
    size: [width, 200],
    bricks: [],
    balls,
    ballsCollide: false,
    outline: [...tops, { x: width, y: 220 }, { x: 0, y: 220 }],
  }
}

interface Lanes {
  size: [number, number]
  lines: { x1: number; y1: number; x2: number; y2: number }[]
  balls: Ball[]
}

/** As many long diagonal lines as balls, side by side, with each ball in a lane between two. */
export function lanes(count: number, seed: number): Lanes {
  const random = seededRandom(seed)
  const [pitch, span] = [30, 2000]
  const lines = Array.from({ length: count }, (_, at) => ({ x1: pitch * at, y1: 0, x2: pitch * at + span, y2: span }))
  const balls = Array.from({ length: count }, () => {
    const y = 10 + random() * (span - 20)
    return { x: pitch * (Math.floor(random() * (count - 1)) + 0.5) + y, y, radius: 3, ...heading(random, 300) }
  })
  return { size: [pitch * count + span, span], lines, balls }
}
