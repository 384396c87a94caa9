import { bricks, type Engine, type Loaded } from './scenes.ts'

/** Loaded on demand, so that a trial's process holds only its own engine. */
export const ENGINES = {
  Carom: async (): Promise<Engine> => (await import('./engines/carom.ts')).carom,
  'Phaser Arcade': async (): Promise<Engine> => (await import('./engines/phaser.ts')).phaser,
  'Box2D v3': async (): Promise<Engine> => (await import('./engines/box2d.ts')).box2d,
}

const SCENES = { bricks }

export interface Trial {
  engine: keyof typeof ENGINES
  scene: keyof typeof SCENES
  count: number
  seed: number
}

export async function loadTrial({ engine, scene, count, seed }: Trial): Promise<Loaded> {
  return (await ENGINES[engine]())(SCENES[scene](count, seed))
}
