import { DrawList } from '../drawing/draw-list.ts'
import type { DrawSystem } from '../drawing/draw-system.ts'
import { drawMenu, type MenuLook } from '../menus/draw-menu.ts'
import { navigate } from '../menus/navigation.ts'
import { Menu, menuActions } from '../menus/schema.ts'
import {
  checked,
  checkedOptions,
  FINITE,
  FUNCTION,
  LIST,
  type OptionRules,
  type Rule,
  TEXT,
} from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Schema } from '../world/schema.ts'
import { group, type Moment, named, type UpkeepSystem } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'

/** A value, or a function that gives it in each tick. */
type Given<S extends Schema, Value> = Value | ((world: World<S>) => Value)

interface MenuItem<S extends Schema> {
  readonly label: string
  readonly choose: System<S>
  /** It is shown dimmed, and cannot be chosen. */
  readonly disabled?: boolean
}

interface MenuOptions<S extends Schema> extends MenuLook {
  /** With none, the menu is closed. */
  readonly items: Given<S, readonly MenuItem<S>[]>
  /** The menu's name by default. */
  readonly title?: Given<S, string>
  /** Goes under the title. */
  readonly text?: Given<S, string>
  /** Runs at `menuBack`, or at a click or a tap off the items. */
  readonly back?: System<S>
}

const orFunction = ({ wanted, accepts }: Rule): Rule => ({
  wanted: `${wanted}, or a function that gives one`,
  accepts: (value) => accepts(value) || FUNCTION.accepts(value),
})

const OPTIONS: OptionRules<MenuOptions<Schema>> = {
  items: orFunction(LIST),
  title: orFunction(TEXT),
  text: orFunction(TEXT),
  back: FUNCTION,
  x: FINITE,
  y: FINITE,
  size: { wanted: 'a number above zero', accepts: (value) => Number.isFinite(value) && Number(value) > 0 },
  font: TEXT,
  color: TEXT,
  accent: TEXT,
  backdrop: TEXT,
}

/** Shows a list of choices for as long as it runs, so it goes in a `during`. The game needs the `menuActions`. */
export function menu<S extends Schema = Schema>(name: string, given: NoInfer<MenuOptions<S>>): System<S> {
  checked("A menu's name", name, TEXT)
  const options = checkedOptions('menu', given as MenuOptions<Schema>, OPTIONS)
  checked(`The items of menu ${shown(name)}`, options.items, OPTIONS.items)
  const label = labelOf(name)
  const view: DrawSystem = {
    kind: 'draw',
    name: `${label} view`,
    run(world, picture) {
      const e = openMenu(world, name)
      if (e) drawMenu(world, new DrawList(picture), e, options)
    },
  }
  const closer: UpkeepSystem = {
    kind: 'upkeep',
    name: `${label} closing`,
    run: (world: World, moment: Moment) => moment === 'end' && closeIdle(world),
  }
  const run = Object.assign(
    named(label, (world: World) => work(world, name, options)),
    { options },
  )
  return group('menu', [run, view, closer])
}

function work(world: World, name: string, options: MenuOptions<Schema>): void {
  const now = <Value>(value: Given<Schema, Value>): Value => (value instanceof Function ? value(world) : value)
  const items = checkedItems(now(options.items))
  if (items.length === 0) return
  const labels = items.map(({ label }) => label)
  const disabled = items.flatMap((item, index) => (item.disabled ? index : []))
  const title = checked('The title', now(options.title ?? name), TEXT)
  const text = checked('The text', now(options.text ?? ''), TEXT)
  const { screenX: pointerX, screenY: pointerY } = world.pointer
  const shownNow = { title, text, labels, disabled, pointerX, pointerY, tick: world.tick }
  const e = openMenu(world, name)
  if (!e) {
    checkGame(world, name, options)
    // Nobody has seen it yet, so this tick's input is not for it.
    const firstEnabled = items.findIndex((item) => !item.disabled)
    world.spawn(Menu({ ...shownNow, name, selected: Math.max(firstEnabled, 0) }))
    return
  }

  const before = world.get(e, Menu)
  const open = { ...before, title, text, labels, disabled, selected: Math.min(before.selected, items.length - 1) }
  const { selected, touched, isChosen, goesBack } = navigate(world, open, options)
  world.set(e, Menu, { ...shownNow, selected, touched })
  if (isChosen) items[selected].choose(world)
  else if (goesBack) options.back?.(world)
}

function openMenu(world: World, name: string): Entity | undefined {
  const names = kernelOf(world).peek(Menu).name
  return world.query(Menu).find((e) => names[e] === name)
}

function closeIdle(world: World): void {
  const { tick } = kernelOf(world).peek(Menu)
  for (const e of world.query(Menu)) if (tick[e] !== world.tick) world.despawn(e)
}

function checkedItems(items: readonly MenuItem<Schema>[]): readonly MenuItem<Schema>[] {
  const index = checked('The items', items, LIST).findIndex(
    (item) => typeof item?.label !== 'string' || typeof item.choose !== 'function',
  )
  if (index < 0) return items
  throw new Error(`items[${index}] must have a string as its label and a function as its choose.`)
}

function checkGame(world: World, name: string, own: object): void {
  const { game, systems } = kernelOf(world)
  const missing = Object.keys(menuActions).find((action) => !Object.hasOwn(game.actions ?? {}, action))
  if (missing) throw new Error(`A menu needs the action "${missing}". Give the game actions: { ...menuActions }.`)
  const namesakes = systems.filter((system) => system.name === labelOf(name)) as { options?: object }[]
  if (namesakes.some(({ options }) => options !== own))
    throw new Error(`Two menus are both named ${shown(name)}. Rename one, and give it a title.`)
}

function labelOf(name: string): string {
  return `menu(${shown(name)})`
}
