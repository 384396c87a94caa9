import { type Playing, sound } from '@carom/engine/browser'
import { Fired, Struck, WIDTH } from './schema.ts'

/** Gives the battle its sounds. Those for a strike are named after what was struck. */
export function addControls({ onStep }: Playing): void {
  const sounds = sound({
    fire: [1, 0.1, 150, 0, 0.02, 0.12, 3, 1, -6],
    wall: [0.5, 0.2, 1200, 0, 0.01, 0.07, 1, 1, -20],
    crate: [1, 0.1, 210, 0, 0.02, 0.14, 4],
    tank: [1.5, 0.1, 70, 0, 0.1, 0.5, 4],
  })
  const from = (x: number) => ({ pan: x / WIDTH - 0.5 })
  onStep((world) => {
    for (const { x } of world.events(Fired)) sounds.play('fire', from(x))
    for (const { x, what } of world.events(Struck)) sounds.play(what, from(x))
  })
}
