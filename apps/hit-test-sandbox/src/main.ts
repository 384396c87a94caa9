import { drawSystem } from '@carom/engine'
import { play } from '@carom/engine/browser'
import { type Answers, answersOf } from './answers/answers.ts'
import { Editor } from './editor.ts'
import { sandbox } from './game.ts'
import { aimCamera, Nudged } from './rules.ts'
import { DEFAULT_SCENE } from './scene/presets.ts'
import { Address } from './view/address.ts'
import { addArrowButtons } from './view/arrow-buttons.ts'
import { chooseOther } from './view/compared-shape.ts'
import { addControls } from './view/controls.ts'
import { addCornerControls } from './view/corner-controls.ts'
import { element } from './view/dom.ts'
import { listenToDrags } from './view/dragging.ts'
import { addFields } from './view/fields.ts'
import { clearLog, logEvents } from './view/log.ts'
import { drawAnswers } from './view/overlay.ts'
import { Pen } from './view/pen.ts'
import { report } from './view/report.ts'
import { Viewer } from './view/viewer.ts'

const isReload = (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload'
let answers: Answers | undefined

const canvas = element<HTMLCanvasElement>('stage')
const overlay = drawSystem('drawAnswers', (_, list) => {
  if (answers) drawAnswers(new Pen(list, viewer.view.zoom), answers, editor.corner, viewer.sight)
})
const playing = play(sandbox([overlay]), { canvas })
const { world } = playing

const viewer = new Viewer(world)
const editor = new Editor(world, DEFAULT_SCENE, () => {
  clearLog()
  viewer.aim()
})
const address = new Address(() => ({ scene: editor.scene, view: viewer.view }))
const updateControls = addControls(editor, viewer, () => address.pushHistory())
const updateCorners = addCornerControls(editor)
const updateFields = addFields(editor)

function refresh(): void {
  address.update()
  answers = answersOf(editor, chooseOther, answers)
  aimCamera(world)
  report(world, answers)
  updateControls()
  updateCorners()
  updateFields()
}

function openAddress(): void {
  address.read((scene, view) => {
    editor.open(scene)
    if (view) viewer.to(view)
    // A link from a larger window may have had its shapes further right or down.
    const isCropped = !isReload && editor.start !== undefined && viewer.fallsShortOf(editor.start)
    if (!view || isCropped || !scene.shapes.some((shape) => viewer.sees(shape))) viewer.fit(scene.shapes)
  })
  refresh()
}

playing.onStep(() => {
  editor.afterStep()
  if (world.events(Nudged).length > 0 && editor.selected) viewer.follow(editor.selected)
  logEvents(editor)
  refresh()
})
listenToDrags(canvas, editor, viewer)
addArrowButtons(playing)
// The panel answers at once, rather than at the next step.
for (const type of ['click', 'input']) document.addEventListener(type, refresh)
window.addEventListener('hashchange', openAddress)
openAddress()
