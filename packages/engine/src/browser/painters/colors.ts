import { shown } from '../../world/wording.ts'

const MOST_KNOWN_COLORS = 65_536

/** Remembers what `convert` makes of each CSS colour. A canvas would ignore a mistyped one, so that is an error. */
export function colorCache<Made>(convert: (color: string) => Made): (color: string) => Made {
  const known = new Map<string, Made>()
  return (color) => {
    let made = known.get(color)
    if (made !== undefined) return made
    // The style sheet's keywords and variables count as colours too, but mean nothing to a canvas.
    if (!CSS.supports('color', color) || /var\(|^(currentcolor|inherit|initial|unset|revert)/i.test(color)) {
      throw new Error(`Cannot paint with ${shown(color)}: it is not a CSS colour that a canvas can use.`)
    }
    if (known.size >= MOST_KNOWN_COLORS) known.clear()
    made = convert(color)
    known.set(color, made)
    return made
  }
}
