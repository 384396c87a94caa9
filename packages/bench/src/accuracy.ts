import { type Ball, type Engine, gas, type Scene, seededRandom } from './scenes.ts'

const SHOTS = 200
const RADIUS = 3

async function ballsAfter(steps: number, engine: Engine, scene: Scene): Promise<Omit<Ball, 'radius'>[]> {
  const loaded = await engine(scene)
  for (let step = 0; step < steps; step++) loaded.step()
  return loaded.balls()
}

/** The change in the energy of 1,000 gas balls over 600 steps, as a share of it. */
export async function energyDrift(engine: Engine): Promise<number> {
  const scene = gas(1000, 1)
  const energy = (balls: Omit<Ball, 'radius'>[]) => balls.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0)
  return energy(await ballsAfter(600, engine, scene)) / energy(scene.balls) - 1
}

/** Fires balls at 6,000 px/s at a wall 4 px thick. Returns the share that get through, and their top speed after. */
export async function tunnelling(engine: Engine): Promise<{ share: number; speed: number }> {
  const random = seededRandom(1)
  const balls = Array.from({ length: SHOTS }, (_, shot) => ({
    x: 1700 + 200 * random(),
    y: 10 + 10 * shot,
    vx: 6000,
    vy: 0,
    radius: RADIUS,
  }))
  const wall = { x: 2000, y: 1010, width: 4, height: 2020 }
  const after = await ballsAfter(10, engine, { size: [4000, 2020], bricks: [wall], balls, ballsCollide: false })
  return {
    share: after.filter(({ x }) => x > wall.x).length / SHOTS,
    speed: Math.max(...after.map(({ vx }) => Math.abs(vx))),
  }
}

/** Drops balls at 300 px/s on the corner of a box. Returns the median error of the way they leave, in degrees. */
export async function cornerError(engine: Engine): Promise<number> {
  const random = seededRandom(1)
  const sines = Array.from({ length: SHOTS }, () => 0.05 + 0.9 * random())
  const balls = sines.map((sine) => ({
    x: 370 - sine * RADIUS,
    y: 230 + 20 * random(),
    vx: 0,
    vy: 300,
    radius: RADIUS,
  }))
  const box = { x: 400, y: 300, width: 60, height: 20 }
  const after = await ballsAfter(20, engine, { size: [800, 600], bricks: [box], balls, ballsCollide: false })
  // Measured from straight up, a mirror sends the ball off at twice the angle of the normal.
  const errors = after.map(({ vx, vy }, shot) => Math.abs(Math.atan2(Math.abs(vx), -vy) - 2 * Math.asin(sines[shot])))
  return (errors.sort((a, b) => a - b)[SHOTS / 2] * 180) / Math.PI
}
