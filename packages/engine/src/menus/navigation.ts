import type { Values } from '../world/component.ts'
import { repeated } from '../world/repeated.ts'
import type { World } from '../world/world.ts'
import { Layout, type LayoutOptions } from './layout.ts'
import { type Menu, NONE, OUTSIDE } from './schema.ts'

type Open = Omit<Values<typeof Menu.defaults>, 'labels' | 'disabled'> & {
  readonly labels: readonly string[]
  readonly disabled: readonly number[]
}

/** What a tick's input makes of a menu. */
interface Outcome {
  readonly selected: number
  readonly touched: number
  readonly isChosen: boolean
  readonly goesBack: boolean
}

/** The pointer chooses as it is let go on the item that it went down on, so a finger that was steering chooses nothing. */
export function navigate(world: World, open: Open, options: LayoutOptions): Outcome {
  const { length } = open.labels
  const layout = new Layout(world.size, options, open)
  const place = { x: world.pointer.screenX, y: world.pointer.screenY }
  const under = layout.itemAt(place)
  const isDown = world.pressed('menuPoint')
  const way = Number(repeated(world, 'menuDown')) - Number(repeated(world, 'menuUp'))
  const isOutside = under === NONE && layout.pageTurnAt(place) === 0
  const touched = !isDown ? open.touched : isOutside ? OUTSIDE : under
  const isReleased = world.released('menuPoint')
  const isClicked = isReleased && under !== NONE && under === touched

  let selected = (open.selected + way + length) % length
  if (under !== NONE && ((world.pointer.moved && hasLeft(place, open)) || isDown || isClicked)) selected = under
  else if (isDown && layout.pageTurnAt(place) !== 0) {
    const pages = Math.ceil(length / layout.perPage)
    selected = ((layout.first / layout.perPage + layout.pageTurnAt(place) + pages) % pages) * layout.perPage
  }
  const isChosen = (isClicked || world.pressed('menuChoose')) && !open.disabled.includes(selected)
  const goesBack = world.pressed('menuBack') || (isReleased && isOutside && touched === OUTSIDE)
  return { selected, touched: isReleased ? NONE : touched, isChosen, goesBack }
}

/** The pointer also counts as moved when a camera slides under it, which must not undo what the keys have done. */
function hasLeft({ x, y }: { x: number; y: number }, { pointerX, pointerY }: Open): boolean {
  return x !== pointerX || y !== pointerY
}
