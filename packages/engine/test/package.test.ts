import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, test } from 'vitest'

// These try the built package, so they need `pnpm build` first; `pnpm test` sees to that.
const cwd = fileURLToPath(new URL('..', import.meta.url))

/** Gzipped. A feature that a one-ball game does not import must add nothing to it. */
const ONE_BALL_BYTES = 42_000

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

test('publint finds nothing wrong', () => {
  const { status, output } = node('../../node_modules/publint/src/cli.js', '--strict', '--pack', 'false')
  expect(status, output).toBe(0)
})

test('the entries load in plain Node, and a world steps there', () => {
  const program = `
    import { defineGame, movement, Position, Velocity, World } from '@carom/engine'
    import { play } from '@carom/engine/browser'
    import { readMap } from '@carom/engine/maps'
    import { Match } from '@carom/engine/net'
    const world = new World(defineGame({ name: 'plain', size: [100, 100], systems: [movement()] }))
    const e = world.spawn(Position, Velocity({ x: 120 }))
    world.step()
    console.log(typeof play, typeof readMap, typeof Match, String(world.store(Position).x[e]))`
  expect(node('--input-type=module', '--eval', program)).toEqual({
    status: 0,
    output: 'function function function 2\n',
  })
})

test("the declarations infer a game's types, and refuse its typos", () => {
  expect(node('../../node_modules/typescript/bin/tsc', '-p', 'test/types')).toEqual({ status: 0, output: '' })
})

test('a game carries none of the parts that it does not import, and keeps to its budget', async () => {
  const input = `${cwd}../bench/src/pages/one-ball.ts`
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  })
  const code = output.map(({ code }) => code).join()
  const marks = [
    'wallBounce',
    'brickCollision',
    'webgl2',
    'AudioContext',
    'getGamepads',
    'localStorage',
    'Camera',
    'burst',
    'pingpong',
    'CompressionStream',
    'lil-gui',
    'Segment',
    'normalImpulse',
    'cellSize',
    'fillText',
    'drawImage',
    'TileLayer',
    'maxSlope',
    'zstd',
    'Attached',
    'Tween',
    'menuChoose',
    'onEnter',
    'WebSocket',
  ]
  expect(marks.filter((mark) => code.includes(mark))).toEqual(['wallBounce'])
  expect(gzipSync(code).length).toBeLessThanOrEqual(ONE_BALL_BYTES)
})
