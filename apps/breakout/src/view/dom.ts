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

type Screen = 'title' | 'levels' | 'paused' | 'over' | 'editor' | 'shared'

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

/** Strings among the children are text, whatever is in them. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

export function button(onclick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  return create('button', { type: 'button', onclick }, ...children)
}

export function onClicks(actions: Readonly<Record<string, () => unknown>>): void {
  for (const [selector, action] of Object.entries(actions)) {
    for (const target of document.querySelectorAll(selector)) target.addEventListener('click', () => action())
  }
}

const keys = new WeakMap<Element, string>()

/** Builds an element's children again only when the key changes, which also starts their animations again. */
export function refill(id: string, key: string, children: () => (Node | string)[]): void {
  const target = element(id)
  if (keys.get(target) === key) return
  keys.set(target, key)
  target.replaceChildren(...children())
}
