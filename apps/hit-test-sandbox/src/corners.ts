import type { Editor } from './editor.ts'
import { midpointAfter } from './scene/polygon.ts'

/** Puts a corner in the middle of the side after the chosen one, and chooses it. Returns a function that undoes that. */
export function addCorner(editor: Editor): (() => void) | undefined {
  const { start, corner } = editor
  if (start?.form !== 'polygon') return undefined
  const undo = editor.attempt({ points: start.points.toSpliced(corner + 1, 0, midpointAfter(start.points, corner)) })
  if (undo) editor.corner = corner + 1
  return undo
}

export function removeCorner(editor: Editor): void {
  const { start, corner } = editor
  if (start?.form !== 'polygon') return
  if (editor.attempt({ points: start.points.toSpliced(corner, 1) })) editor.corner = Math.max(corner - 1, 0)
}
