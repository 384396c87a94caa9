import { type Playing, sound } from '@carom/engine/browser'
import { Announced, Drained, Launched, Scored } from './schema.ts'

/** Gives the table its sounds. Those for scoring are named after their feats. */
export function addControls({ onStep }: Playing): void {
  const sounds = sound({
    flipper: [1, 0.05, 110, 0, 0.01, 0.05, 1],
    launch: [1.2, 0.05, 140, 0, 0.05, 0.2, 2, 1, 12],
    sling: [1.2, 0.05, 220, 0, 0.02, 0.06, 2],
    bumper: [1.6, 0.1, 520, 0, 0.02, 0.14, 1, 1.5],
    inlane: [1, 0, 660, 0, 0.02, 0.08],
    outlane: [1.2, 0, 196, 0, 0.1, 0.2, 1],
    lane: [1.2, 0, 880, 0, 0.03, 0.16],
    target: [1.5, 0, 587, 0, 0.05, 0.15, 1, 1, 0, 0, 293, 0.05],
    orbit: [1.4, 0, 330, 0.02, 0.15, 0.2, 1, 1, 8],
    jackpot: [1.8, 0, 523, 0, 0.4, 0.3, 1, 1, 0, 0, 131, 0.07, 0.08],
    fanfare: [1.6, 0, 392, 0, 0.25, 0.25, 1, 1, 0, 0, 196, 0.09, 0.1],
    drain: [1.5, 0, 240, 0.01, 0.15, 0.35, 2, 1, -3],
  })
  onStep((world) => {
    if (world.pressed('left') || world.pressed('right')) sounds.play('flipper')
    for (const { feat } of world.events(Scored)) sounds.play(feat)
    for (const { speed } of world.events(Launched)) sounds.play('launch', { pitch: speed / 1000 })
    if (world.events(Announced).length > 0) sounds.play('fanfare')
    if (world.events(Drained).length > 0) sounds.play('drain')
  })
}
