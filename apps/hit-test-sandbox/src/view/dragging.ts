import { overlapsOf } from '@carom/engine'
import type { Point } from '../answers/run.ts'
import type { Editor, Placed } from '../editor.ts'
import { faultIn, type Shape, ShapeSchema, withinReach } from '../scene/shape.ts'
import { handlesOf } from './handles.ts'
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
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY })

  const moveView = (): (() => void) => {
    const [{ view }, from] = [viewer, gripOf([...pointers.values()])]
    return () => {
      const to = gripOf([...pointers.values()])
      viewer.zoomBy(to.spread / from.spread, from, view, to)
    }
  }
  const useTool = (down: PointerEvent): (() => void) => {
    const { zoom } = viewer.view
    const reach = (down.pointerType === 'mouse' ? REACH.mouse : REACH.finger) / zoom
    const drag = dragFrom(viewer.toScene(placeOf(down)), reach, editor)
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
  canvas.addEventListener('contextmenu', (event) => event.preventDefault())
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault()
    if (pointers.size === 0) viewer.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS), placeOf(event))
  }
  canvas.addEventListener('wheel', onWheel, { passive: false })
}

/** The middle of one or two pointers, and how far apart they are. */
function gripOf([first = { x: 0, y: 0 }, second = first]: readonly Point[]): Point & { spread: number } {
  const spread = Math.max(Math.hypot(second.x - first.x, second.y - first.y), 1)
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread }
}

/** What the tool does with a drag from a point. Nothing, on the background, which leaves that to pan. */
function dragFrom(at: Point, reach: number, editor: Editor): Drag | undefined {
  const { world, scene, selected } = editor
  const edit = (changes: Partial<Shape>): ReturnType<Drag> =>
    faultIn(ShapeSchema, { ...editor.start, ...changes }) ? undefined : editor.edit(changes)
  if (scene.tool === 'ray') {
    const [fromX, fromY] = [withinReach(at.x), withinReach(at.y)]
    return (by) => editor.set({ fromX, fromY, toX: withinReach(at.x + by.x), toY: withinReach(at.y + by.y) })
  }
  const shape = shapeAt(at, 0, editor) ?? shapeAt(at, reach, editor) ?? startOfSweepAt(at, reach, editor)
  const away = ({ x, y }: Point): number => Math.max(Math.abs(x - at.x), Math.abs(y - at.y))
  // On a small shape, a press nearer the middle than a handle moves it.
  const handles = selected && scene.tool === 'move' ? handlesOf(selected) : []
  const handle = handles.find((handle) => away(handle) <= Math.min(reach, away(selected ?? at)))
  if (handle) return (by) => edit(handle.drag({ x: handle.x + by.x, y: handle.y + by.y }))

  if (!shape) return undefined
  editor.set({ selected: shape.index })
  if (scene.tool === 'sweep') {
    const seconds = scene.frames * world.dt
    return (by) => {
      // The sweep is shown from the start, so that is where its shape should be.
      if (editor.frame > 0) editor.open(editor.scene)
      return edit({ vx: Math.round(by.x / seconds), vy: Math.round(by.y / seconds) })
    }
  }
  return (by) => edit({ x: sum(shape.x, by.x), y: sum(shape.y, by.y) })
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
