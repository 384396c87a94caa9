import type { Editor } from '../editor.ts'
import { codeOf } from '../scene/code.ts'
import { linkOf } from '../scene/link.ts'
import { newShape, PRESETS } from '../scene/presets.ts'
import { clampCoordinate, FORMS, MOST_SHAPES, TOOLS, withDistinctNames } from '../scene/shape.ts'
import { create, element, fill, setText } from './dom.ts'
import type { Viewer } from './viewer.ts'

/** New shapes are staggered by this much, so that one does not hide another. */
const STAGGER = 20
const ZOOM_STEP = 2

/** Wires up the panel's buttons. `beforeLoss` is called before work is thrown away. Returns a function to update them. */
export function addControls(editor: Editor, viewer: Viewer, beforeLoss: () => void): () => void {
  const onClick = (id: string, action: () => void): void => element(id).addEventListener('click', action)
  const deleteSelected = (): void => {
    beforeLoss()
    editor.deleteSelected()
    if (editor.scene.shapes.length === 0) element('box').focus()
  }
  for (const tool of TOOLS) onClick(tool, () => editor.set({ tool }))
  for (const form of FORMS) {
    onClick(form, () => {
      const { shapes } = editor.scene
      const shift = viewer.snapped((STAGGER * ((shapes.length % 5) - 4)) / viewer.view.zoom)
      editor.add(
        newShape(form, clampCoordinate(viewer.middle.x + shift), clampCoordinate(viewer.middle.y + shift), shapes),
      )
    })
  }
  onClick('delete', deleteSelected)
  document.addEventListener('keydown', ({ key, repeat, target }) => {
    const isInField = target instanceof Element && target.matches('input, select')
    if (key === 'Delete' && !repeat && !isInField) deleteSelected()
  })
  // Keys in the dialog are not for the scene behind it.
  element('copy').addEventListener('keydown', (event) => event.stopPropagation())
  onClick('run', () => editor.runOrPause())
  onClick('step', () => editor.step())
  onClick('reset', () => {
    editor.open(editor.scene)
    if (editor.start && !editor.scene.shapes.some((shape) => viewer.sees(shape))) viewer.reveal(editor.start)
  })
  const zoomBy = (factor: number): void => viewer.zoomBy(factor, viewer.screenMiddle)
  onClick('zoom-in', () => zoomBy(ZOOM_STEP))
  onClick('zoom-out', () => zoomBy(1 / ZOOM_STEP))
  onClick('fit', () => viewer.fit(editor.placed))
  onClick('copy-code', () => copy('The game file', codeOf(editor.scene, viewer.view)))
  onClick('copy-link', () => copy('The link', new URL(`#${linkOf(editor.scene, viewer.view)}`, location.href).href))

  for (const [name, scene] of PRESETS) {
    const onclick = (): void => {
      beforeLoss()
      editor.open(scene)
      viewer.fit(scene.shapes)
      element('panel').scrollTop = 0
    }
    element('presets').append(create('button', { type: 'button', onclick }, name))
  }

  const select = (index: number): void => {
    editor.set({ selected: index })
    if (editor.selected) viewer.reveal(editor.selected)
  }
  return () => {
    const { scene, placed, frame, isRunning } = editor
    document.body.dataset.tool = scene.tool
    for (const tool of TOOLS) element(tool).ariaPressed = `${tool === scene.tool}`
    for (const form of FORMS) element<HTMLButtonElement>(form).disabled = scene.shapes.length >= MOST_SHAPES
    element<HTMLButtonElement>('delete').disabled = scene.shapes.length === 0
    setText('run', isRunning ? 'Pause' : 'Run')
    setText('frame', `Frame ${frame}`)
    element('under-way').hidden = frame === 0

    const names = withDistinctNames(scene.shapes).map(({ name }, at) =>
      placed.some(({ index }) => index === at) ? name : `${name} (broken)`,
    )
    fill('shapes', names, (name, index) => create('button', { type: 'button', onclick: () => select(index) }, name))
    for (const [index, button] of [...element('shapes').children].entries()) {
      button.ariaPressed = `${index === scene.selected}`
    }
  }
}

/** The text is shown too, since a browser may keep a page from the clipboard. */
async function copy(what: string, text: string): Promise<void> {
  element<HTMLTextAreaElement>('copied').value = text
  element<HTMLTextAreaElement>('copied').setSelectionRange(0, 0)
  setText('copy-status', '')
  element<HTMLDialogElement>('copy').showModal()
  try {
    await navigator.clipboard.writeText(text)
    setText('copy-status', `${what} is on the clipboard.`)
  } catch {
    element<HTMLTextAreaElement>('copied').select()
    setText('copy-status', `${what} could not be put on the clipboard. Copy it from here.`)
  }
}
