import GUI from 'lil-gui'
import type { Session } from '../browser/session.ts'
import type { Edit } from '../timeline/edits.ts'
import type { Timeline } from '../timeline/timeline.ts'
import { setText } from './set-text.ts'

const STYLE = `
  .carom-inspector { color: #ebebeb; color-scheme: dark; text-align: left }
  .carom-inspector :is(button, input, select, label) { min-width: 0; min-height: 0 }
  .carom-inspector .lil-title { flex: none; border-radius: 0 }
  .carom-inspector :focus-visible { outline: 2px solid #fdf500 !important; outline-offset: -2px }
  .carom-inspector pre, .carom-inspector p { margin: 4px; font: 11px/1.4 monospace; white-space: pre-wrap; overflow-wrap: anywhere }
  .carom-inspector pre { max-height: 14em; overflow-y: auto }
  .carom-inspector > [role=alert] { flex: none; max-height: 8em; margin: 0; overflow-y: auto; background: #5c0a18 }
  .carom-inspector > [role=alert]:not(:empty) { padding: 6px }
  .carom-inspector.carom-inspector > [name=close] {
    position: absolute; top: 0; right: 0; width: auto; height: var(--title-height, 24px); padding: 0 14px; background: #424242;
  }
  .carom-inspector input[type=range] { appearance: auto; display: block; width: calc(100% - 8px); margin: 4px }
  @media (min-width: 601px) {
    html:has(.carom-inspector:not(.lil-closed)) { padding-right: 315px }
    html:has(.carom-inspector:not(.lil-closed)) canvas[data-carom=own] { width: calc(100% - 315px) }
    html:has(.carom-inspector:not(.lil-closed)) [data-carom-notice] { right: 315px !important }
  }
  @media (max-width: 600px) {
    .lil-gui.carom-inspector.carom-inspector { inset: auto 0 0; width: auto; max-height: 45% }
    html:has(.carom-inspector:not(.lil-closed)) { padding-bottom: 45dvh }
    html:has(.carom-inspector:not(.lil-closed)) canvas[data-carom=own] { height: 55% }
  }`

/** The inspector's window, and what its sections share. */
export class Panel {
  readonly gui = new GUI({ title: 'Carom inspector', width: 300 })
  /** Brings every section up to date. */
  refresh = (): void => {}
  /** True while Escape takes the focus away, when what was typed is dropped. */
  isEscaping = false
  /** Shown for as long as it holds, beneath any error. */
  standingAlert = ''
  /** How many edits have been made in it. */
  edits = 0
  private error = ''
  private readonly alert: HTMLElement

  constructor(
    readonly session: Session,
    readonly timeline: Timeline,
    readonly signal: AbortSignal,
  ) {
    const { gui } = this
    gui.domElement.classList.add('carom-inspector')
    // The game does not follow the mouse over what is marked so.
    gui.domElement.dataset.carom = 'inspector'
    gui.domElement.append(Object.assign(document.createElement('style'), { textContent: STYLE }))
    // It is outside the part that scrolls, so it is in sight whichever field it is about.
    this.alert = this.add(gui, 'p', { role: 'alert' })
    gui.$title.after(this.alert)
    // Keys in the panel are not the game's, so there has to be a way out that needs no mouse.
    gui.domElement.addEventListener('keydown', ({ code }) => code === 'Escape' && this.escape(), { capture: true })
    // After a click, Space would work the same control again in place of playing.
    gui.domElement.addEventListener('click', ({ target }) => {
      if ((target as Element).closest(':is(button, [type=checkbox]):focus:not(:focus-visible)')) this.leave()
    })
    this.returnKeysFromMenus()
    window.addEventListener('keydown', ({ code }) => code === 'F2' && gui.$title.focus(), { signal })
    signal.addEventListener('abort', () => gui.destroy())
  }

  add<Tag extends keyof HTMLElementTagNameMap>(
    folder: GUI,
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
  ): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties)
    element.addEventListener('keydown', (event) => event.stopPropagation())
    return folder.$children.appendChild(element)
  }

  addCloseButton(onclick: () => void): void {
    const properties = { type: 'button', name: 'close', textContent: 'Close', onclick } as const
    this.gui.domElement.append(this.add(this.gui, 'button', properties))
  }

  button(folder: GUI, name: string, action: () => unknown): ReturnType<GUI['add']> {
    return folder.add({ [name]: () => this.act(action) }, name)
  }

  edit(edit: Edit): void {
    this.timeline.edit(edit)
    this.edits++
  }

  /** Does what the user asked for, shows any error, and shows the outcome. */
  async act(action: () => unknown): Promise<void> {
    this.error = ''
    try {
      await action()
    } catch (error) {
      this.error = (error as Error).message
    }
    this.session.stale = true
    this.refresh()
  }

  /** A field that is being typed in is left alone. */
  showValues(): void {
    const alert = `${this.error}\n${this.standingAlert}`.trim()
    setText(this.alert, alert)
    for (const controller of this.gui.controllersRecursive()) {
      if (!controller.domElement.querySelector('input:focus:not([type=checkbox])')) controller.updateDisplay()
    }
  }

  /** Gives the keyboard back to the game. */
  leave(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    this.session.viewport.canvas.focus({ preventScroll: true })
  }

  private escape(): void {
    this.isEscaping = true
    this.leave()
    this.isEscaping = false
  }

  /** A menu keeps the focus when it shuts, chosen from or not. That is right only for someone who came by keyboard. */
  private returnKeysFromMenus(): void {
    const root = this.gui.domElement
    let cameByKeyboard = false
    const isLeftInMenu = ({ target }: Event): boolean => target instanceof HTMLSelectElement && !cameByKeyboard
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') cameByKeyboard = true
      if (!isLeftInMenu(event)) return
      event.preventDefault()
      this.leave()
      this.session.viewport.canvas.dispatchEvent(new KeyboardEvent(event.type, event))
    }
    root.addEventListener('keydown', onKeyDown, { capture: true })
    root.addEventListener('pointerdown', () => (cameByKeyboard = false))
    root.addEventListener('change', (event) => isLeftInMenu(event) && this.leave())
  }
}
