import type { ActionBuffer } from './action-buffer.ts'
import type { InputContext } from './input-context.ts'

/** Each `KeyboardEvent.code`, the rarer ones by their family. */
const CODES = [
  'Key[A-Z]|Digit\\d|F\\d\\d?|Arrow(Left|Right|Up|Down)|(Shift|Control|Alt|Meta|Bracket)(Left|Right)|Page(Up|Down)',
  'Space|Enter|Escape|Tab|Back(space|quote|slash)|Comma|Period|Slash|Semicolon|Quote|Minus|Equal',
  'Insert|Delete|Home|End|Pause|PrintScreen|ContextMenu|(Caps|Num|Scroll|Fn)Lock|Fn|Help|(Non)?Convert|KanaMode',
  'Again|Copy|Cut|Paste|Undo|Find|Open|Props|Select|Eject|Power|Sleep|WakeUp',
  '(Numpad|Intl|Lang|Audio|Volume|Browser|Launch|Media|OS)[A-Z\\d]\\w*',
]
export const KEY_BINDING = new RegExp(`^(Shift\\+)?(${CODES.join('|')})$`)

const TAKES_EVERY_KEY = 'textarea, select, input:not([type=button], [type=submit], [type=reset], [type=checkbox])'
const TAKES_SPACE_AND_ENTER = 'button, input, summary, a[href], [role=button]'
const ACTIVATES = /^(Space|Enter|NumpadEnter)$/
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']

/** Turns keys into actions, by their place on the keyboard, and leaves the page its own keys. */
export function listenToKeyboard(context: InputContext): void {
  const { buffer, signal } = context
  // A finger that slips to an unused arrow should not scroll the game out of sight.
  const steersWithArrows = (): boolean => ARROWS.some((arrow) => buffer.bindings.has(arrow))
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isShortcut(event, buffer) || belongsToPage(event, context.canvas)) return
    const shifted = `Shift+${event.code}`
    const binding = event.shiftKey && buffer.bindings.has(shifted) ? shifted : event.code
    const bound = context.claims(binding)
    if (bound) buffer.hold(event.code, buffer.actionsOf(binding))
    if (bound && !event.repeat) buffer.press(buffer.actionsOf(binding))
    if (bound || (ARROWS.includes(event.code) && steersWithArrows())) event.preventDefault()
  }
  const onKeyUp = (event: KeyboardEvent): void => {
    // macOS reports no other key's release while Command is down.
    if (event.key === 'Meta') buffer.releaseAll()
    buffer.release(event.code)
  }
  window.addEventListener('keydown', onKeyDown, { signal })
  window.addEventListener('keyup', onKeyUp, { signal, capture: true })
  window.addEventListener('blur', () => buffer.releaseAll(), { signal })
}

/** A key with a modifier is the browser's, unless the game uses that modifier as a key. */
function isShortcut(event: KeyboardEvent, buffer: ActionBuffer): boolean {
  return ['Control', 'Alt', 'Meta'].some(
    (modifier) =>
      event.getModifierState(modifier) && !['Left', 'Right'].some((side) => buffer.bindings.has(modifier + side)),
  )
}

function belongsToPage(event: KeyboardEvent, canvas: HTMLCanvasElement): boolean {
  const [target] = event.composedPath()
  if (!(target instanceof HTMLElement)) return false
  if (target.isContentEditable || target.matches(TAKES_EVERY_KEY)) return true
  if (target.closest('dialog:modal')?.contains(canvas) === false) return true
  return ACTIVATES.test(event.code) && target.matches(TAKES_SPACE_AND_ENTER)
}
