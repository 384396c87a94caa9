import type { Job } from './job.ts'

type Jobs = Record<string, (count: number, seed: number) => Job | Promise<Job>>

/** Loaded on demand, so that a trial's process holds only its own engine. */
const CONTENDERS = {
  Carom: () => import('./carom/index.ts'),
  Calls: () => import('./calls/index.ts'),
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
  [Name in keyof typeof CONTENDERS]: {
    readonly by: Name
    readonly work: keyof Awaited<ReturnType<(typeof CONTENDERS)[Name]>>['WORK']
  }
}[keyof typeof CONTENDERS]

export async function jobsOf(by: Work['by']): Promise<Jobs> {
  return (await CONTENDERS[by]()).WORK
}
