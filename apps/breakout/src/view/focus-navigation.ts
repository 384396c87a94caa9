// The arrow keys move the focus to the nearest control that way, in whichever dialog has it.

const CONTROLS = ':is(button, input):enabled, a[href], [tabindex="0"]'
const WAYS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
/** A control that is out of line counts as this many times further off. */
const SIDEWAYS_COST = 4

export function moveFocusByArrows(event: KeyboardEvent): void {
  const way = WAYS[event.code]
  const from = document.activeElement
  const dialog = from?.closest('dialog') ?? [...document.querySelectorAll('dialog[open]')].at(-1)
  if (!way || !from || !dialog || event.defaultPrevented || keepsKey(from, way[0])) return
  event.preventDefault()
  const controls = [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => each.getClientRects().length > 0,
  )
  const next = controls.includes(from as HTMLElement) ? nearest(from, controls, way) : controls[0]
  next?.focus({ focusVisible: true } as FocusOptions)
}

/** A slider keeps left and right, and so does a field until its caret is at that end. */
function keepsKey(control: Element, x: number): boolean {
  if (x === 0 || !(control instanceof HTMLInputElement) || control.type === 'file') return false
  return (
    control.type === 'range' || (x < 0 ? control.selectionEnd !== 0 : control.selectionStart !== control.value.length)
  )
}

/** With none that way, it goes round to the far side. What scrolls is gone through first, since its ends may be hidden. */
function nearest(
  from: Element,
  controls: readonly HTMLElement[],
  [x, y]: readonly [number, number],
): HTMLElement | undefined {
  const here = boxOf(from)
  const gapsTo = (control: HTMLElement) => {
    const there = boxOf(control)
    const ahead =
      x > 0
        ? there.left - here.right
        : x < 0
          ? here.left - there.right
          : y > 0
            ? there.top - here.bottom
            : here.top - there.bottom
    const [low, high] = x === 0 ? (['left', 'right'] as const) : (['top', 'bottom'] as const)
    const aside = Math.max(there[low] - here[high], here[low] - there[high], 0)
    const offCentre = Math.abs(there[low] + there[high] - here[low] - here[high]) / 2
    return { control, ahead, aside, cost: ahead + SIDEWAYS_COST * aside + offCentre / 100 }
  }
  const others = controls
    .filter((control) => control !== from)
    .map(gapsTo)
    .sort((a, b) => a.cost - b.cost)
  const ahead = others.filter((other) => other.ahead > -8)
  const scroller = from.closest('.scrolls')
  const inside = ahead.find(({ control, aside }) => scroller?.contains(control) && (x === 0 || aside === 0))
  const outside = [...ahead, ...others].find(({ control }) => !scroller?.contains(control))
  // At the end of a row of cards, it goes on to the next row.
  const following = x !== 0 && from.matches('.card') ? controls[controls.indexOf(from as HTMLElement) + x] : undefined
  return inside?.control ?? following ?? outside?.control
}

/** A file input is seen as its label. */
function boxOf(control: Element): DOMRect {
  return (control.closest('.file') ?? control).getBoundingClientRect()
}
