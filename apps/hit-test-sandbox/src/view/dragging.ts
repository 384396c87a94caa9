import { overlapsOf, type Point } from '@carom/engine'
import { addCorner, removeCorner } from '../corners.ts'
import type { Editor, Placed } from '../editor.ts'
import { clampCoordinate } from '../scene/shape.ts'
import { type Handle, handlesOf } from './handles.ts'
import type { Viewer } from './viewer.ts'

/** How near a press must be to count, in pixels. */
const REACH = { mouse: 6, finger: 16 }
/** A press that moves less than this is a tap. */
const LEAST_DRAG = 3

/** A wheel's turn of this many pixels doubles the zoom. */
const WHEEL_PIXELS = 400

/** Gets how far the pointer is from where it went down, in the scene. Returns a function that undoes what it did. */
type Drag = (by: Point) => (() => void) | undefined

/** One pointer works the tool. A second finger, or another button of the mouse, pans and zooms whatever the tool. */
export function listenToDrags(canvas: HTMLCanvasElement, editor: Editor, viewer: Viewer): void {
  const pointers = new Map<number, Point>()
  let onMove: (() => void) | undefined
  let undoTool: (() => void) | undefined
  /** The handles under the last two presses. */
  let pressed: (Handle | undefined)[] = []
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY })

  const moveView = (): (() => void) => {
    const [{ view }, from] = [viewer, pinchOf([...pointers.values()])]
    return () => {
      const to = pinchOf([...pointers.values()])
      viewer.zoomBy(to.spread / from.spread, from, view, to)
    }
  }
  const useTool = (down: PointerEvent): (() => void) => {
    const { zoom } = viewer.view
    const at = viewer.toScene(placeOf(down))
    const reach = (down.pointerType === 'mouse' ? REACH.mouse : REACH.finger) / zoom
    const handle = handleAt(at, reach, zoom, editor)
    pressed = [pressed[1], handle]
    if (handle?.corner !== undefined) editor.corner = handle.corner
    if (handle?.role === 'side') undoTool = addCorner(editor)
    const drag: Drag | undefined = handle
      ? (by) => editor.attempt(handle.drag({ x: handle.x + by.x, y: handle.y + by.y }))
      : dragFrom(at, reach, editor)
    let isDrag = false
    if (!drag) return moveView()
    return () => {
      const { x, y } = pointers.get(down.pointerId) ?? placeOf(down)
      const by = { x: x - down.clientX, y: y - down.clientY }
      isDrag ||= Math.abs(by.x) + Math.abs(by.y) >= LEAST_DRAG
      const undo = isDrag ? drag({ x: viewer.snapped(by.x / zoom), y: viewer.snapped(by.y / zoom) }) : undefined
      undoTool ??= undo
    }
  }

  canvas.addEventListener('pointerdown', (down) => {
    canvas.setPointerCapture(down.pointerId)
    pointers.set(down.pointerId, placeOf(down))
    // The first finger of a pinch often slips before the second lands.
    if (pointers.size > 1) undoTool?.()
    undoTool = undefined
    onMove = pointers.size === 1 && down.button === 0 && !down.shiftKey ? useTool(down) : moveView()
  })
  canvas.addEventListener('pointermove', (move) => {
    if (!pointers.has(move.pointerId)) return
    pointers.set(move.pointerId, placeOf(move))
    onMove?.()
  })
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    pointers.delete(pointerId)
    onMove = pointers.size > 0 ? moveView() : undefined
  })
  // A double click on the middle of a side adds a corner, and must not take it away again.
  canvas.addEventListener('dblclick', () => {
    if (pressed[0]?.role === 'corner' && pressed[1]?.role === 'corner') removeCorner(editor)
  })
  canvas.addEventListener('contextmenu', (event) => event.preventDefault())
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault()
    if (pointers.size === 0) viewer.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS), placeOf(event))
  }
  canvas.addEventListener('wheel', onWheel, { passive: false })
}

/** The middle of one or two pointers, and how far apart they are. */
function pinchOf([first = { x: 0, y: 0 }, second = first]: readonly Point[]): Point & { spread: number } {
  const spread = Math.max(Math.hypot(second.x - first.x, second.y - first.y), 1)
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread }
}

/** The nearest handle within reach. On a small shape, a press nearer the middle than a handle moves the shape. */
function handleAt(at: Point, reach: number, zoom: number, { scene, selected }: Editor): Handle | undefined {
  if (!selected || scene.tool !== 'move') return undefined
  const away = ({ x, y }: Point): number => Math.max(Math.abs(x - at.x), Math.abs(y - at.y))
  return handlesOf(selected, zoom)
    .filter((handle) => away(handle) <= Math.min(reach, away(selected)))
    .sort((a, b) => away(a) - away(b))[0]
}

/** What the tool does with a drag from a point. Nothing, on the background, which leaves that to pan. */
function dragFrom(at: Point, reach: number, editor: Editor): Drag | undefined {
  const { world, scene } = editor
  if (scene.tool === 'ray') {
    const [fromX, fromY] = [clampCoordinate(at.x), clampCoordinate(at.y)]
    return (by) => editor.set({ fromX, fromY, toX: clampCoordinate(at.x + by.x), toY: clampCoordinate(at.y + by.y) })
  }
  const shape = shapeAt(at, 0, editor) ?? shapeAt(at, reach, editor) ?? startOfSweepAt(at, reach, editor)
  if (!shape) return undefined
  editor.set({ selected: shape.index })
  if (scene.tool === 'sweep') {
    const seconds = scene.frames * world.dt
    return (by) => {
      // The sweep is shown from the start, so that is where its shape should be.
      if (editor.frame > 0) editor.open(editor.scene)
      return editor.attempt({ vx: Math.round(by.x / seconds), vy: Math.round(by.y / seconds) })
    }
  }
  return (by) => editor.attempt({ x: sum(shape.x, by.x), y: sum(shape.y, by.y) })
}

/** Without the noise that adding tenths leaves. */
function sum(a: number, b: number): number {
  return Number((a + b).toPrecision(12))
}

/** Of several, the selected one, or else the one in front. */
function shapeAt(at: Point, radius: number, { world, placed, scene }: Editor): Placed | undefined {
  const under = overlapsOf(world, { ...at, radius }).map(({ entity }) => entity)
  const shapes = placed.filter(({ entity }) => under.includes(entity))
  return shapes.find(({ index }) => index === scene.selected) ?? shapes.at(-1)
}

/** The sweep is drawn from the start, wherever a run has taken its shape. */
function startOfSweepAt(at: Point, reach: number, { scene, start, selected }: Editor): Placed | undefined {
  return scene.tool === 'sweep' && start && Math.hypot(start.x - at.x, start.y - at.y) <= 2 * reach
    ? selected
    : undefined
}
