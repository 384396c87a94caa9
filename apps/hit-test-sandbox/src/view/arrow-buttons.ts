import type { Playing } from '@carom/engine/browser'
import type { schema } from '../rules.ts'
import { element } from './dom.ts'

const WAYS = ['left', 'right', 'up', 'down'] as const

/** Makes the arrows on the page act as the keys do: a press moves once, and holding repeats. */
export function addArrowButtons({ press, intercept }: Playing<typeof schema>): void {
  const held = new Set<(typeof WAYS)[number]>()
  intercept((input, next) => next({ ...input, held: [...(input.held ?? []), ...held] }))
  for (const way of WAYS) {
    const button = element(way)
    button.addEventListener('pointerdown', ({ button: mouseButton, pointerId }) => {
      if (mouseButton !== 0) return
      button.setPointerCapture(pointerId)
      held.add(way)
      press(way)
    })
    button.addEventListener('lostpointercapture', () => held.delete(way))
    // A click with no pointer comes from the keyboard or a screen reader.
    button.addEventListener('click', ({ detail }) => detail === 0 && press(way))
    button.addEventListener('contextmenu', (event) => event.preventDefault())
  }
}
