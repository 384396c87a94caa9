export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

/** Strings among the children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

const shownData = new WeakMap<Element, string>()

/** Rebuilds an element only when its data changes, so that focus, selected text and screen readers are left alone. */
export function fill<Item>(
  id: string,
  items: readonly Item[],
  build: (item: Item, index: number) => Node | string,
): void {
  const [parent, data] = [element(id), JSON.stringify(items)]
  if (shownData.get(parent) !== data) parent.replaceChildren(...items.map(build))
  shownData.set(parent, data)
}

export function setText(id: string, text: string): void {
  fill(id, text === '' ? [] : [text], String)
}
