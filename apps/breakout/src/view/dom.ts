export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id)
  if (!found) throw new Error(`The page has no element #${id}.`)
  return found as Kind
}

/** Leaves unchanged text alone, or a screen reader would repeat it at every step. */
export function setText(id: string, text: string): void {
  const target = element(id)
  if (target.textContent !== text) target.textContent = text
}

export type Screen = 'title' | 'levels' | 'paused' | 'over'

/** Opens one of the dialogs or, with none, hands the keyboard back to the court. */
export function show(screen?: Screen): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  document.body.dataset.screen = screen ?? 'court'
  if (screen) element<HTMLDialogElement>(screen).showModal()
  else element('stage').focus()
}

export function shownScreen(): string | undefined {
  return document.querySelector('.screen[open]')?.id
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { type: 'button', textContent: label, onclick })
}
