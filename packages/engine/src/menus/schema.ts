import { component } from '../world/component.ts'

/** The actions that work menus. Spread them into a game's own, and give one again to bind it otherwise. */
export const menuActions = {
  menuUp: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
  menuDown: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
  menuChoose: ['Enter', 'NumpadEnter', 'Space', 'PadA', 'ScreenReader'],
  menuBack: ['Escape', 'PadB', 'PadStart'],
  menuPoint: ['Pointer'],
}

export const NONE = -1
/** In place of an item that was touched: the stage around the menu. */
export const OUTSIDE = -2

/**
 * An open menu, as it is shown. `selected` is an index in `labels`, and `disabled` lists some. `touched` is the item
 * that the pointer went down on. The rest are as they were when its system last ran.
 */
export const Menu = component('Menu', {
  name: '',
  title: '',
  text: '',
  labels: [] as string[],
  disabled: [] as number[],
  selected: 0,
  touched: NONE,
  pointerX: 0,
  pointerY: 0,
  tick: 0,
})
