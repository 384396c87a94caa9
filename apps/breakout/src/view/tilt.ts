// On a phone on its side, the style sheet gives the court a box that is wider than the court. It is then drawn as if
// tilted away, which fills the box and changes no rule.
import { HEIGHT, WIDTH } from '../levels/level.ts'
import { element } from './dom.ts'

/** The scales that keep a ball round and a word upright on the tilted court. */
export const upright = { scaleX: 1, scaleY: 1 }

const box = element('court')

new ResizeObserver(() => {
  const { width, height } = box.getBoundingClientRect()
  const ratio = width / WIDTH / (height / HEIGHT)
  const tilt = ratio > 1.02 && Number.isFinite(ratio) ? ratio : 1
  box.style.setProperty('--tilt', `${tilt}`)
  Object.assign(upright, { scaleX: 1 / Math.sqrt(tilt), scaleY: Math.sqrt(tilt) })
}).observe(box)
