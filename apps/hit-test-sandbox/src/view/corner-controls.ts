import { addCorner, removeCorner } from '../corners.ts'
import type { Editor } from '../editor.ts'
import { MOST_CORNERS } from '../scene/shape.ts'
import { create, element, fill } from './dom.ts'

/** Wires up the choice of a polygon's corner, and the buttons beside it. Returns a function to update them. */
export function addCornerControls(editor: Editor): () => void {
  const choice = element<HTMLSelectElement>('corner')
  choice.addEventListener('input', () => {
    editor.corner = choice.selectedIndex
  })
  element('add-corner').addEventListener('click', () => addCorner(editor))
  element('remove-corner').addEventListener('click', () => removeCorner(editor))
  return () => {
    const { form, points = [] } = editor.start ?? {}
    element('corners').hidden = form !== 'polygon'
    element<HTMLButtonElement>('add-corner').disabled = points.length >= MOST_CORNERS
    const names = points.map((_, corner) => `${corner + 1} of ${points.length}`)
    fill('corner', names, (name) => create('option', {}, name))
    if (choice.selectedIndex !== editor.corner) choice.selectedIndex = editor.corner
  }
}
