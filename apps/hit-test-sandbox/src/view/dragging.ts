import { overlapsOf } from '@carom/engine'
import type { Point } from '../answers/sweep.ts'
import type { Editor, Placed } from '../editor.ts'
import { faultIn, type Shape, ShapeSchema, withinReach } from '../scene/shape.ts'
import { handlesOf } from './handles.ts'
import type { Pan } from './pan.ts'

/** How near a press must be to count, in pixels. */
const REACH = { mouse: 6, finger: 16 }
/** A press that moves less than this is a tap. */
const LEAST_DRAG = 3

/** Gets how far the pointer is from where it went down. */
type Drag = (by: Point) => void

export function listenToDrags(canvas: HTMLCanvasElement, editor: Editor, pan: Pan): void {
  canvas.addEventListener('pointerdown', (down) => {
    if (down.button !== 0 || !down.isPrimary) return
    const at = { x: Math.round(down.offsetX + pan.offset.x), y: Math.round(down.offsetY + pan.offset.y) }
    const drag = dragFrom(at, down.pointerType === 'mouse' ? REACH.mouse : REACH.finger, editor, pan)
    const gesture = new AbortController()
    let isDrag = false
    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return
      const by = { x: Math.round(clientX - down.clientX), y: Math.round(clientY - down.clientY) }
      isDrag ||= Math.abs(by.x) + Math.abs(by.y) >= LEAST_DRAG
      if (isDrag) drag(by)
    }
    canvas.setPointerCapture(down.pointerId)
    canvas.addEventListener('pointermove', follow, { signal: gesture.signal })
    canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointerId === down.pointerId && gesture.abort(), {
      signal: gesture.signal,
    })
  })
}

function dragFrom(at: Point, reach: number, editor: Editor, pan: Pan): Drag {
  const { world, scene, selected } = editor
  const edit = (changes: Partial<Shape>): void => {
    if (!faultIn(ShapeSchema, { ...scene.shapes[editor.scene.selected], ...changes })) editor.edit(changes)
  }
  if (scene.tool === 'ray') {
    const [fromX, fromY] = [withinReach(at.x), withinReach(at.y)]
    return (by) => editor.set({ fromX, fromY, toX: withinReach(at.x + by.x), toY: withinReach(at.y + by.y) })
  }
  const shape = shapeAt(at, 0, editor) ?? shapeAt(at, reach, editor)
  const away = ({ x, y }: Point): number => Math.max(Math.abs(x - at.x), Math.abs(y - at.y))
  // On a small shape, a press nearer the middle than a handle moves it.
  const handles = selected && scene.tool === 'move' ? handlesOf(selected) : []
  const handle = handles.find((handle) => away(handle) <= Math.min(reach, away(selected ?? at)))
  if (handle) return (by) => edit(handle.drag({ x: handle.x + by.x, y: handle.y + by.y }))

  if (shape) editor.set({ selected: shape.index })
  if (scene.tool === 'sweep') {
    const seconds = scene.frames * world.dt
    return (by) => {
      // The sweep is shown from the start, so that is where its shape should be.
      if (editor.frame > 0) editor.open(editor.scene)
      edit({ vx: Math.round(by.x / seconds), vy: Math.round(by.y / seconds) })
    }
  }
  if (shape) return (by) => edit({ x: shape.x + by.x, y: shape.y + by.y })
  const { offset } = pan
  return (by) => pan.to({ x: offset.x - by.x, y: offset.y - by.y })
}

/** Of several, the selected one, or else the one in front. */
function shapeAt(at: Point, radius: number, { world, placed, scene }: Editor): Placed | undefined {
  const under = overlapsOf(world, { ...at, radius }).map(({ entity }) => entity)
  const shapes = placed.filter(({ entity }) => under.includes(entity))
  return shapes.find(({ index }) => index === scene.selected) ?? shapes.at(-1)
}
