import GUI from 'lil-gui'
import type { Session } from '../browser/session.ts'

const STYLE = `
  .carom-inspector { color: #ebebeb; color-scheme: dark; text-align: left }
  .carom-inspector :is(button, input, select, label) { min-width: 0; min-height: 0 }
  .carom-inspector .lil-title { flex: none; border-radius: 0 }
  .carom-inspector :focus-visible { outline: 2px solid #fdf500 !important; outline-offset: -2px }
  .carom-inspector pre, .carom-inspector p { margin: 4px; font: 11px/1.4 monospace; white-space: pre-wrap; overflow-wrap: anywhere }
  .carom-inspector pre { max-height: 14em; overflow-y: auto }
  .carom-inspector [role=alert] { color: #ff8f9b }
  .carom-inspector input[type=range] { appearance: auto; display: block; width: calc(100% - 8px); margin: 4px }
  @media (min-width: 900px) {
    html:has(.carom-inspector:not(.lil-closed)) { padding-right: 315px }
    html:has(.carom-inspector:not(.lil-closed)) canvas[data-carom=own] { width: calc(100% - 315px) }
  }
  @media (max-width: 600px) {
    .lil-gui.carom-inspector.carom-inspector { inset: auto 0 0; width: auto; max-height: 45% }
  }`

/** The inspector's window, and what its sections share. */
export class Panel {
  readonly gui = new GUI({ title: 'Carom inspector', width: 300 })
  /** Brings every section up to date. */
  refresh = (): void => {}
  private readonly alert: HTMLElement

  constructor(
    readonly session: Session,
    readonly signal: AbortSignal,
  ) {
    const { gui } = this
    gui.domElement.classList.add('carom-inspector')
    // The game does not follow the mouse over what is marked so.
    gui.domElement.dataset.carom = 'inspector'
    gui.domElement.append(Object.assign(document.createElement('style'), { textContent: STYLE }))
    this.alert = this.add(gui, 'p', { role: 'alert' })
    // Keys in the panel are not the game's, so there has to be a way out that needs no mouse.
    gui.domElement.addEventListener('keydown', ({ code }) => code === 'Escape' && this.leave(), { capture: true })
    // After a click, Space would work the same control again in place of playing.
    gui.domElement.addEventListener('click', ({ target }) => {
      if ((target as Element).closest(':is(button, [type=checkbox]):focus:not(:focus-visible)')) this.leave()
    })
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

  button(folder: GUI, name: string, action: () => unknown): ReturnType<GUI['add']> {
    return folder.add({ [name]: () => this.act(action) }, name)
  }

  /** Does what the user asked for, shows any error, and shows the outcome. */
  async act(action: () => unknown): Promise<void> {
    this.alert.textContent = ''
    try {
      await action()
    } catch (error) {
      this.alert.textContent = (error as Error).message
    }
    this.session.stale = true
    this.refresh()
  }

  /** A field that is being typed in is left alone. */
  showValues(): void {
    for (const controller of this.gui.controllersRecursive()) {
      if (!controller.domElement.contains(document.activeElement)) controller.updateDisplay()
    }
  }

  /** Gives the keyboard back to the game. */
  leave(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    this.session.viewport.canvas.focus({ preventScroll: true })
  }
}
