// Phaser's own tween manager and clock, in a stand-in for a scene.

import { EventEmitter } from 'node:events'
import { fromPhaser } from '../engines/phaser.ts'
import type { Job } from './job.ts'

const STEP_MS = 1000 / 60

interface TweenManager {
  add(config: object): void
  getDelta(): number
  update(): void
}

interface Clock {
  addEvent(config: object): void
  preUpdate(): void
  update(time: number, delta: number): void
}

function plugin<Plugin>(path: string): Plugin {
  return new (fromPhaser<new (scene: object) => Plugin>(path))({ sys: { events: new EventEmitter() } })
}

function tweening(count: number) {
  const manager = Object.assign(plugin<TweenManager>('tweens/TweenManager.js'), { getDelta: () => STEP_MS })
  return { manager, gauges: Array.from({ length: count }, () => ({ level: 0 })) }
}

export const WORK = {
  tweens(count: number) {
    const { manager, gauges } = tweening(count)
    for (const targets of gauges)
      manager.add({ targets, level: 9, duration: 1000, ease: 'Quad.easeInOut', yoyo: true, repeat: -1 })
    return { step: () => manager.update() }
  },

  briefTweens(count: number) {
    const { manager, gauges } = tweening(count)
    return {
      step() {
        for (const targets of gauges) manager.add({ targets, level: targets.level + 1, duration: 10 })
        manager.update()
      },
    }
  },

  sequences(count: number) {
    const clock = plugin<Clock>('time/Clock.js')
    const tally = { acts: 0, time: 0 }
    for (let at = 0; at < count; at++) clock.addEvent({ delay: 500, loop: true, callback: () => tally.acts++ })
    return {
      step() {
        tally.time += STEP_MS
        clock.preUpdate()
        clock.update(tally.time, STEP_MS)
      },
    }
  },
} satisfies Record<string, (count: number) => Job>
