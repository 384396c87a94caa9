import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export interface Ball {
  x: number
  y: number
  vx: number
  vy: number
  radius: number
}

export interface Brick {
  x: number
  y: number
  width: number
  height: number
}

/** A closed stage that every engine loads alike. Positions are centres, in pixels. */
export interface Scene {
  size: [number, number]
  bricks: Brick[]
  balls: Ball[]
  ballsCollide: boolean
  /** The balls', 1 by default. */
  bounce?: number
  gravity?: number
}

/** A scene that has been loaded into an engine. */
export interface Loaded {
  /** Advances 1/60 s. */
  step(): void
  balls(): Omit<Ball, 'radius'>[]
}

export type Engine = (scene: Scene) => Loaded | Promise<Loaded>

export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return () => uniformFloat64(generator)
}

/** 2,000 bricks on a lattice, and balls that ignore each other, starting anywhere clear of the bricks. */
export function bricks(ballCount: number, seed: number): Scene {
  const random = seededRandom(seed)
  const scene: Scene = { size: [4000, 3000], bricks: [], balls: [], ballsCollide: false }
  for (let y = 37.5; y < 3000; y += 75) {
    for (let x = 40; x < 4000; x += 80) scene.bricks.push({ x, y, width: 40, height: 16 })
  }
  while (scene.balls.length < ballCount) {
    const x = 3 + random() * 3994
    const y = 3 + random() * 2994
    if (Math.abs((x % 80) - 40) < 23 && Math.abs((y % 75) - 37.5) < 11) continue
    scene.balls.push({ x, y, radius: 3, ...heading(random, 300) })
  }
  return scene
}

/** Balls that collide and cover a tenth of a square stage, each starting anywhere in its own cell of a lattice. */
export function gas(ballCount: number, seed: number): Scene {
  const random = seededRandom(seed)
  const side = Math.sqrt((ballCount * Math.PI * 3 * 3) / 0.1)
  const columns = Math.ceil(Math.sqrt(ballCount))
  const pitch = side / columns
  const within = (cell: number): number => cell * pitch + 3 + random() * (pitch - 6)
  const balls = Array.from({ length: ballCount }, (_, cell) => ({
    x: within(cell % columns),
    y: within(Math.floor(cell / columns)),
    radius: 3,
    ...heading(random, 120),
  }))
  // In a game, neighbours on the stage are not neighbours in memory.
  const shuffled = balls.map((ball) => ({ ball, key: random() })).sort((a, b) => a.key - b.key)
  return { size: [side, side], bricks: [], balls: shuffled.map(({ ball }) => ball), ballsCollide: true }
}

export function heading(random: () => number, speed: number): { vx: number; vy: number } {
  const angle = 2 * Math.PI * random()
  return { vx: speed * Math.cos(angle), vy: speed * Math.sin(angle) }
}
