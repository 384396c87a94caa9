// Draws moving circles in one of three ways. Moving them is not timed: only all that it takes to draw them.
import { Circle, defineGame, Fill, movement, Position, render, Velocity, wallBounce } from '@carom/engine'
import { play, webgl } from '@carom/engine/browser'
import { Application, Graphics, Particle, ParticleContainer, Sprite } from 'pixi.js'
import { heading, seededRandom } from '../scenes.ts'

const [WIDTH, HEIGHT, RADIUS] = [800, 600, 2]
const COLORS = ['#fdf500', '#ff384e', '#8b8cd9', '#ffffff']
const WARM_UP_FRAMES = 40
const TIMED_FRAMES = 60

/** Sets a scene up, and returns a function that shows one frame and says how long its drawing took. */
type Drawer = (canvas: HTMLCanvasElement, balls: ReturnType<typeof ballsOf>) => Promise<() => number>

function ballsOf(count: number) {
  const random = seededRandom(1)
  return Array.from({ length: count }, () => ({
    x: RADIUS + random() * (WIDTH - 2 * RADIUS),
    y: RADIUS + random() * (HEIGHT - 2 * RADIUS),
    ...heading(random, 120),
    color: COLORS[Math.floor(random() * COLORS.length)],
  }))
}

const carom: Drawer = async (canvas, balls) => {
  let frame: FrameRequestCallback = () => {}
  window.requestAnimationFrame = (callback) => {
    frame = callback
    return 0
  }
  const game = defineGame({
    name: 'circles',
    size: [WIDTH, HEIGHT],
    setup(world) {
      for (const { x, y, vx, vy, color } of balls) {
        world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Circle({ radius: RADIUS }), Fill({ color }))
      }
    },
    systems: [movement(), wallBounce(), render()],
  })
  let began = 0
  let timestamp = 0
  play(game, { canvas, painter: webgl }).onStep(() => {
    began = performance.now()
  })
  return () => {
    // A little over a step, so that frames fall between steps.
    timestamp += 17
    began = performance.now()
    frame(timestamp)
    return performance.now() - began
  }
}

function pixi(asParticles: boolean): Drawer {
  return async (canvas, balls) => {
    const app = new Application()
    await app.init({ canvas, width: WIDTH, height: HEIGHT, preference: 'webgl', autoStart: false })
    const texture = app.renderer.generateTexture(new Graphics().circle(0, 0, RADIUS).fill('#fff'))
    const particles = new ParticleContainer({ dynamicProperties: { position: true } })
    if (asParticles) app.stage.addChild(particles)
    const things = balls.map(({ x, y, color: tint }) =>
      asParticles
        ? particles.addParticle(new Particle({ texture, x, y, tint }))
        : app.stage.addChild(new Sprite({ texture, x, y, tint })),
    )
    return () => {
      things.forEach((thing, at) => {
        thing.x = (thing.x + balls[at].vx / 60 + WIDTH) % WIDTH
        thing.y = (thing.y + balls[at].vy / 60 + HEIGHT) % HEIGHT
      })
      const began = performance.now()
      app.render()
      return performance.now() - began
    }
  }
}

const DRAWERS = { Carom: carom, 'PixiJS ParticleContainer': pixi(true), 'PixiJS Sprite': pixi(false) }

export type DrawerName = keyof typeof DRAWERS

/** A frame's script time in milliseconds: the mean of the middle half, since a browser's clock is too coarse for a median. */
export async function timeDrawing(name: DrawerName, count: number): Promise<number> {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`
  const show = await DRAWERS[name](canvas, ballsOf(count))
  const gl = canvas.getContext('webgl2')
  if (!gl) throw new Error(`${name} is not drawing with WebGL2.`)
  const row = new Uint32Array(WIDTH)
  const times: number[] = []
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    times.push(show())
    // Reading waits for the renderer, so that no frame's script is held up by the one before.
    gl.readPixels(0, HEIGHT / 2, WIDTH, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(row.buffer))
    if (new Set(row).size < COLORS.length) throw new Error(`${name} drew nothing.`)
    await new Promise((resolve) => setTimeout(resolve))
  }
  const sorted = times.slice(WARM_UP_FRAMES).sort((a, b) => a - b)
  const middle = sorted.slice(TIMED_FRAMES / 4, -TIMED_FRAMES / 4)
  return middle.reduce((sum, time) => sum + time) / middle.length
}
