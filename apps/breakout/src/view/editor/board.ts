// The grid that is painted on, with a pointer or the keys.
import { clamp } from '../../clamp.ts'
import { cellsBetween } from '../../levels/draft.ts'
import { COLUMNS, type Level, ROWS } from '../../levels/level.ts'
import { create, element, refill } from '../dom.ts'
import { MARK_LOOKS } from './mark-looks.ts'
import { chooseMark } from './palette.ts'

/** One press, and all the cells that it is dragged over. */
interface Stroke {
  readonly erases: boolean
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }
const PAINTS = /^(Space|Enter)$/
const ERASES = /^(Delete|Backspace)$/

const board = element('board')
const cells = Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
  create('div', { id: `cell-${cell}`, role: 'gridcell' }),
)
let cursor = 4 * COLUMNS + 6

export function showBoard({ bricks, bonuses }: Level): void {
  for (const [at, cell] of cells.entries()) {
    const looks = [MARK_LOOKS.bricks.get(bricks.charAt(at)), MARK_LOOKS.bonuses.get(bonuses.charAt(at))]
    refill(cell.id, bricks.charAt(at) + bonuses.charAt(at), () => {
      cell.ariaLabel = looks.flatMap((look) => look?.name ?? []).join(', with ') || 'Empty'
      cell.dataset.mark = bricks.charAt(at)
      return looks.flatMap((look) => (look ? create('img', { src: look.url, alt: '' }) : []))
    })
  }
}

export function onStrokes(paint: (cells: readonly number[], stroke: Stroke) => void): void {
  let stroke: Stroke | undefined
  let pointerId: number | undefined
  const goTo = (cell: number, from = cursor): void => {
    moveCursor(cell)
    if (stroke) paint(cellsBetween(from, cell), stroke)
  }
  const lift = (): void => {
    stroke = pointerId = undefined
  }

  board.onpointerdown = (event) => {
    if (!event.isPrimary) return
    board.setPointerCapture(event.pointerId)
    pointerId = event.pointerId
    stroke = { erases: event.button === 2 }
    goTo(cellUnder(event), cellUnder(event))
  }
  board.onpointermove = (event) => event.pointerId === pointerId && goTo(cellUnder(event))
  board.onlostpointercapture = board.onblur = lift
  board.oncontextmenu = (event) => event.preventDefault()
  board.onkeyup = ({ code }) => (PAINTS.test(code) || ERASES.test(code)) && lift()
  board.onkeydown = (event) => {
    const { code, key, ctrlKey, metaKey, repeat } = event
    const step = STEPS[code]
    // At the board's edge an arrow is left to move the focus, unless it is drawing.
    if (ctrlKey || metaKey || (step && !isOnBoard(step) && !stroke)) return
    if (step) goTo(isOnBoard(step) ? cursor + step : cursor)
    else if (PAINTS.test(code) || ERASES.test(code)) {
      if (!repeat) stroke = { erases: ERASES.test(code) }
      goTo(cursor)
    } else if (chooseMark(key)) paint([cursor], { erases: false })
    else return
    event.preventDefault()
  }
}

function isOnBoard(step: number): boolean {
  const column = (cursor % COLUMNS) + (step % COLUMNS)
  return cursor + step in cells && column >= 0 && column < COLUMNS
}

function moveCursor(cell: number): void {
  cells[cursor]?.classList.remove('cursor')
  cursor = cell
  cells[cursor]?.classList.add('cursor')
  board.setAttribute('aria-activedescendant', `cell-${cell}`)
}

function cellUnder({ clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = board.getBoundingClientRect()
  const index = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1)
  return index((clientY - top) / height, ROWS) * COLUMNS + index((clientX - left) / width, COLUMNS)
}

board.append(
  ...Array.from({ length: ROWS }, (_, row) =>
    create('div', { role: 'row' }, ...cells.slice(row * COLUMNS, (row + 1) * COLUMNS)),
  ),
)
moveCursor(cursor)
