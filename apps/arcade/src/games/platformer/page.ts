import { load, type Playing, type PlayOptions, sound, tileMap } from '@carom/engine/browser'
import type { GameMap } from '@carom/engine/maps'
import { platformerOn } from './game.ts'
import { HERO_SHEET } from './hero.ts'
import { ROOMS } from './rooms.ts'
import { Cue } from './schema.ts'
import { sheetOrStandIn } from './stand-in.ts'

export async function options(warn: (problem: string) => void): Promise<PlayOptions> {
  const maps = Object.fromEntries(ROOMS.map(({ file }) => [file, tileMap(file)]))
  return { assets: await load({ ...maps, hero: sheetOrStandIn('platformer/hero.png', HERO_SHEET, warn) }) }
}

export function gameFrom(assets: PlayOptions['assets']): ReturnType<typeof platformerOn> {
  return platformerOn(ROOMS.map(({ file }) => assets?.[file] as unknown as GameMap))
}

/** Plays a sound for each cue, and adds a restart for those with no keyboard. */
export function addControls({ onStep, press }: Playing, parent: HTMLElement): void {
  const sounds = sound({
    jump: [0.5, 0.05, 260, 0, 0.03, 0.08, 1, 1, 14],
    stomp: [0.9, 0.05, 180, 0, 0.03, 0.12, 2, 1, 9],
    coin: [0.6, 0, 988, 0, 0.04, 0.16, 1, 1, 0, 0, 330, 0.05],
    lamp: [0.8, 0, 523, 0.01, 0.12, 0.3, 0, 1, 0, 0, 261, 0.08],
    hurt: [0.9, 0.05, 300, 0, 0.1, 0.25, 2, 1, -5],
    exit: [0.9, 0, 392, 0, 0.3, 0.35, 1, 1, 0, 0, 131, 0.08, 0.09],
  })
  onStep((world) => {
    for (const { name } of world.events(Cue)) sounds.play(name)
  })

  const button = Object.assign(document.createElement('button'), { type: 'button' })
  button.textContent = 'Start again'
  button.addEventListener('click', () => {
    press('restart')
    // Or the space bar would press the button again, in place of jumping.
    button.blur()
  })
  parent.append(button)
}
