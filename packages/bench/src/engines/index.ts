import type { Engine } from '../scenes.ts'

/** Loaded on demand, so that a trial's process holds only its own engine. */
export const ENGINES = {
  Carom: async (): Promise<Engine> => (await import('./carom.ts')).carom,
  'Phaser Arcade': async (): Promise<Engine> => (await import('./phaser.ts')).phaser,
  'Box2D v3': async (): Promise<Engine> => (await import('./box2d.ts')).box2d,
  Rapier: async (): Promise<Engine> => (await import('./rapier.ts')).rapier,
}

export type EngineName = keyof typeof ENGINES

export const ENGINE_NAMES = Object.keys(ENGINES) as EngineName[]
