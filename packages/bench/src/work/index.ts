import type { Job } from './scenes.ts'

type Jobs = Record<string, (count: number, seed: number) => Job | Promise<Job>>

/** Loaded on demand, so that a trial's process holds only its own engine. */
export const WORKERS = {
  Carom: () => import('./carom.ts'),
  'Phaser Arcade': () => import('./phaser.ts'),
  'Box2D v3': () => import('./box2d.ts'),
  Survivors: () => import('./survivors.ts'),
  'Phaser 4': () => import('./phaser-pieces.ts'),
  EasyStar: () => import('./easystar.ts'),
  Koota: () => import('./koota.ts'),
  'A plain loop': () => import('./plain-loop.ts'),
} satisfies Record<string, () => Promise<{ WORK: Jobs }>>

/** Who does a piece of work, and which. */
export type Work = {
  [Worker in keyof typeof WORKERS]: {
    readonly by: Worker
    readonly work: keyof Awaited<ReturnType<(typeof WORKERS)[Worker]>>['WORK']
  }
}[keyof typeof WORKERS]

export async function jobsOf(by: Work['by']): Promise<Jobs> {
  return (await WORKERS[by]()).WORK
}
