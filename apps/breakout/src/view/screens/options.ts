// Sound, and the key to the bricks and capsules.
import { CAMPAIGN_MARKS, POWER_MARKS } from '../../levels/marks.ts'
import { BRICK_NAMES, brickPicture } from '../art/bricks.ts'
import { capsulePicture, POWER_LOOKS } from '../art/capsules.ts'
import { urlOf } from '../art/svg.ts'
import { applySettings, playSound } from '../audio/mixer.ts'
import { create, element, onClicks, refill } from '../dom.ts'
import { changeProgress, progress } from '../storage/progress.ts'

const SLIDERS = ['musicVolume', 'effectsVolume'] as const
const SAMPLE_BRICKS = 'bvy*!#@ES'

/** Call at the start, and when another tab may have changed them. */
export function showSettings(): void {
  const settings = progress()
  applySettings()
  for (const toggle of document.querySelectorAll('.sound'))
    toggle.textContent = settings.muted ? 'Sound: off' : 'Sound: on'
  for (const name of SLIDERS) element<HTMLInputElement>(name).valueAsNumber = 100 * settings[name]
}

function change(settings: Parameters<typeof changeProgress>[0]): void {
  changeProgress(settings)
  showSettings()
}

function showOptions(): void {
  refill('key', 'filled', keyEntries)
  element<HTMLDialogElement>('options').showModal()
}

function keyEntries(): HTMLElement[] {
  const entry = (picture: string, ...words: (Node | string)[]): HTMLElement =>
    create('li', {}, create('img', { src: urlOf(picture), alt: '' }), create('span', {}, ...words))
  const powers = [...POWER_MARKS.values()].filter(({ kind, points = 1000 }) => kind !== 'random' && points === 1000)
  const bricks = [...CAMPAIGN_MARKS].filter(([mark]) => SAMPLE_BRICKS.includes(mark))
  return [
    ...powers.map((power) =>
      entry(capsulePicture(power), create('b', {}, POWER_LOOKS[power.kind].name), POWER_LOOKS[power.kind].meaning),
    ),
    ...bricks.map(([, { kind, color, hits }]) => entry(brickPicture(kind, color, hits), BRICK_NAMES[kind])),
  ]
}

for (const name of SLIDERS) {
  const slider = element<HTMLInputElement>(name)
  slider.oninput = () => {
    change({ [name]: slider.valueAsNumber / 100 })
    if (name === 'effectsVolume') playSound('note')
  }
}
onClicks({ '.sound': () => change({ muted: !progress().muted }), '.options': showOptions })
