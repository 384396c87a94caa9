import * as carom from '@carom/engine'
import type { Job } from '../job.ts'
import { BALL, type Calls, stepping, worldOf } from './scene.ts'

const { Position, Sprite, draw, render } = carom

const WALKER = Sprite({ sheet: 'a', tag: 'walk' })

function drawing(world: carom.World): Job {
  return { step: () => draw(world, 0.5), prepare: () => world.step() }
}

export const DRAWING_CALLS: Calls = {
  '`draw` of n shapes': (n) => drawing(worldOf(n, [render()], ...BALL)[0]),
  '`draw` of n `list.rect`': (n) => {
    const bars = carom.drawSystem('bars', (world, list) => {
      for (const e of world.query(Position)) list.rect(list.positionOf(e).x, 9, 9, 2, 'red')
    })
    return drawing(worldOf(n, [bars])[0])
  },
  '`animation`': stepping([carom.animation({ a: { walk: { from: 0, to: 3 } } })], WALKER),
  '`draw` through a camera, among n hidden children': (n) => {
    const [world, parents] = worldOf(n, [carom.attachments(), carom.movement(), carom.camera()], ...BALL)
    for (const to of parents) world.spawn(carom.Attached({ to }))
    world.spawn(Position, carom.Camera({ follow: parents[0], lag: 0.2 }))
    return drawing(world)
  },
}
