import { Menu } from '../../menus/schema.ts'
import { checkNoMore } from '../../world/arguments.ts'
import type { Values } from '../../world/component.ts'
import type { World } from '../../world/world.ts'
import type { Device, InputContext } from './input-context.ts'

type Open = Values<typeof Menu.defaults>

/** Out of sight, but not hidden from assistive technology. */
const UNSEEN = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)'

/** For `play`: copies the open menu into the page as an ARIA menu, and turns clicks on that into presses. */
export function screenReader(...none: []): Device {
  checkNoMore('screenReader()', 'no options', none)
  return {
    bindings: /^ScreenReader$/,
    connect(context, world) {
      const mirror = new Mirror(context, world)
      return () => mirror.update()
    },
  }
}

class Mirror {
  private readonly root = document.createElement('div')
  private readonly text = Object.assign(document.createElement('p'), { role: 'status' })
  private readonly list = Object.assign(document.createElement('div'), { role: 'menu' })
  private name: string | undefined
  private selected = 0
  /** The item that has been clicked. The game is taken there by one ordinary press a tick, so a recording holds it. */
  private clicked: { readonly index: number; pressesLeft: number } | undefined

  constructor(
    private readonly context: InputContext,
    private readonly world: World,
  ) {
    const { root, list } = this
    root.style.cssText = UNSEEN
    root.append(this.text, list)
    list.addEventListener('click', ({ target }) => {
      const index = [...list.children].indexOf(target as Element)
      if (index >= 0) this.clicked = { index, pressesLeft: list.children.length }
    })
    context.signal.addEventListener('abort', () => root.remove())
  }

  update(): void {
    const { world, root, context } = this
    const e = world.query(Menu).at(-1)
    const open = e === undefined ? undefined : world.get(e, Menu)
    const hadFocus = root.matches(':focus-within')
    if (open?.name !== this.name) this.replace(open)
    if (open) this.show(open, hadFocus)
    else if (hadFocus) context.canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions)
    if (open) this.pressTowardsClick(open)
  }

  private replace(open: Open | undefined): void {
    this.name = open?.name
    this.clicked = undefined
    this.list.replaceChildren()
    if (open) this.context.canvas.after(this.root)
    else this.root.remove()
  }

  private show({ title, text, labels, disabled, selected }: Open, hadFocus: boolean): void {
    const { list, context } = this
    change(list, 'ariaLabel', [title, text].filter(Boolean).join('. ') || (this.name ?? ''))
    change(this.text, 'textContent', text)
    const items = [...list.children] as HTMLElement[]
    for (const item of items.splice(labels.length)) item.remove()
    while (items.length < labels.length)
      items.push(list.appendChild(Object.assign(document.createElement('div'), { role: 'menuitem' })))
    const unavailable = new Set(disabled)
    items.forEach((item, index) => {
      change(item, 'textContent', labels[index])
      change(item, 'ariaDisabled', `${unavailable.has(index)}`)
      if (item.getAttribute('tabindex') !== (index === selected ? '0' : '-1'))
        item.tabIndex = index === selected ? 0 : -1
    })

    // It takes the focus only from its own game, and leaves a reader's cursor alone until the selection moves.
    const isIdle = document.activeElement === document.body && context.isInFront && document.hasFocus()
    const isOurs = hadFocus || isIdle || context.canvas.matches(':focus')
    if (isOurs && (selected !== this.selected || !this.root.matches(':focus-within')))
      items[selected]?.focus({ preventScroll: true })
    this.selected = selected
  }

  private pressTowardsClick({ selected }: Open): void {
    const { clicked } = this
    if (!clicked) return
    const way = clicked.index - selected
    if (way === 0 || clicked.pressesLeft-- === 0) this.clicked = undefined
    this.context.buffer.press([way === 0 ? 'menuChoose' : way > 0 ? 'menuDown' : 'menuUp'])
  }
}

/** A write of the same value would have it read out again. */
function change<Field extends 'textContent' | 'ariaLabel' | 'ariaDisabled'>(
  element: Element,
  field: Field,
  value: string,
): void {
  if (element[field] !== value) element[field] = value
}
