import { camera, drawSystem } from '@carom/engine'
import { play } from '@carom/engine/browser'
import { type Answers, answersOf } from './answers/answers.ts'
import { Editor } from './editor.ts'
import { sandbox } from './game.ts'
import { Address } from './view/address.ts'
import { addControls } from './view/controls.ts'
import { element } from './view/dom.ts'
import { listenToDrags } from './view/dragging.ts'
import { addFields } from './view/fields.ts'
import { clearLog, logEvents } from './view/log.ts'
import { drawAnswers } from './view/overlay.ts'
import { Pan } from './view/pan.ts'
import { report } from './view/report.ts'

let answers: Answers | undefined

const canvas = element<HTMLCanvasElement>('stage')
const overlay = drawSystem('drawAnswers', (_, list) => answers && drawAnswers(list, answers))
const { world, onStep, press } = play(sandbox(camera(), overlay), { canvas })

const address = new Address()
const pan = new Pan(world)
const editor = new Editor(world, address.read(), ({ shapes, selected }) => {
  clearLog()
  pan.aimCamera()
  if (shapes[selected]) pan.reveal(shapes[selected])
})
const updateControls = addControls(editor, pan, () => address.mark())
const updateFields = addFields(editor)

function refresh(): void {
  if (editor.scene !== answers?.scene) address.show(editor.scene)
  answers = answersOf(editor, answers)
  pan.aimCamera()
  report(world, answers)
  updateControls()
  updateFields()
}

onStep(() => {
  editor.afterStep()
  logEvents(editor)
  refresh()
})
listenToDrags(canvas, editor, pan)
for (const way of ['left', 'right', 'up', 'down'] as const) element(way).addEventListener('click', () => press(way))
// The panel answers at once, rather than at the next step.
for (const type of ['click', 'input']) document.addEventListener(type, refresh)
window.addEventListener('hashchange', () => {
  editor.open(address.read())
  refresh()
})
refresh()
