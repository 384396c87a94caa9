import { controlOf, polled } from './pad-controls.ts'
import { Pads } from './pads.ts'

const DEAD_ZONE = 0.3
/** For a slider that has no step. */
const PRESSES_ACROSS = 20
const CONTROLS = ':is(button, [type=checkbox], [type=radio], [type=range]):enabled, a[href], summary'

type Act = (dialog: HTMLDialogElement) => void

const ACTS: readonly (readonly [bindings: string, act: Act])[] = [
  ['PadUp PadStickUp', (dialog) => moveFocus(dialog, -1)],
  ['PadDown PadStickDown', (dialog) => moveFocus(dialog, 1)],
  ['PadLeft PadStickLeft', (dialog) => moveSideways(dialog, -1)],
  ['PadRight PadStickRight', (dialog) => moveSideways(dialog, 1)],
  ['PadA', (dialog) => dialog.querySelector<HTMLElement>(':focus')?.click()],
  ['PadB PadStart', (dialog) => dialog.dispatchEvent(new Event('cancel', { cancelable: true })) && dialog.close()],
]

/** Lets a gamepad work the buttons and sliders of the page's open `<dialog>`. Returns a function that ends that. */
export function gamepadMenus(): () => void {
  const acts = ACTS.map(([bindings, act]) => ({
    act,
    controls: bindings.split(' ').map((name) => controlOf(name, DEAD_ZONE)),
  }))
  const seats = new Pads()
  let lastOpen: HTMLDialogElement | undefined
  const poll = (): void => {
    request = requestAnimationFrame(poll)
    const pads = seats.read()
    const open = topDialog()
    for (const { act, controls } of acts) {
      const presses = controls.filter((control) => polled(control, pads).isPressed)
      // The press that opened a dialog is not also for it.
      if (presses.length > 0 && open && open === lastOpen) act(open)
    }
    lastOpen = open
  }
  let request = requestAnimationFrame(poll)
  return () => cancelAnimationFrame(request)
}

/** A dialog takes the focus as it opens. */
function topDialog(): HTMLDialogElement | undefined {
  const focused = document.activeElement?.closest<HTMLDialogElement>('dialog[open]')
  return focused ?? [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1)
}

function moveSideways(dialog: HTMLDialogElement, by: number): void {
  const slider = dialog.querySelector<HTMLInputElement>('[type=range]:focus')
  if (slider) slide(slider, by)
  else moveFocus(dialog, by)
}

function slide(slider: HTMLInputElement, by: number): void {
  const range = Number(slider.max || 100) - Number(slider.min)
  slider.valueAsNumber += by * (slider.step === 'any' ? range / PRESSES_ACROSS : Number(slider.step || 1))
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }))
}

function moveFocus(dialog: HTMLDialogElement, by: number): void {
  const buttons = [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter(({ offsetParent }) => offsetParent)
  const at = buttons.findIndex((button) => button.matches(':focus'))
  buttons.at(at < 0 ? 0 : (at + by) % buttons.length)?.focus({ focusVisible: true } as FocusOptions)
}
