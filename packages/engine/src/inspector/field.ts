import type GUI from 'lil-gui'
import type { Session } from '../browser/session.ts'
import { applyEdit, type Edit, type FieldValue } from '../timeline/edits.ts'
import { shown } from '../world/wording.ts'
import type { Panel } from './panel.ts'

/** A value of the world that can be edited. */
interface Field {
  /** As an error names it. */
  readonly name: string
  readonly read: () => FieldValue
  /** Throws for a value that will not do. */
  readonly editTo: (value: FieldValue) => Edit
}

/** Adds a field that takes effect on Enter or when it is left, since what is half typed may be anything. */
export function addField(panel: Panel, folder: GUI, label: string, field: Field): void {
  const kind = typeof field.read()
  let entry: FieldValue | undefined
  const cell = {
    get value(): FieldValue {
      return entry ?? (kind === 'number' ? `${field.read()}` : field.read())
    },
    set value(value: FieldValue) {
      entry = value
    },
  }
  const controller = folder.add(cell, 'value').name(label)
  controller.onFinishChange(() => {
    const typed = entry
    entry = undefined
    if (typed === undefined || panel.isEscaping) return
    void panel.act(() => commit(panel, field, kind === 'number' ? numberIn(`${typed}`, field) : typed))
  })
}

function numberIn(text: string, { name }: Field): number {
  const number = text.trim() === '' ? Number.NaN : Number(text.replace('−', '-'))
  if (Number.isFinite(number)) return number
  throw new Error(`${name} is ${shown(text)}, but must be a number.`)
}

/** Some values, such as a colour, are known to be wrong only when they are drawn, so each is tried out first. */
function commit(panel: Panel, field: Field, value: FieldValue): void {
  const { session } = panel
  const edit = field.editTo(value)
  const undo = { ...edit, value: field.read() }
  const drewBefore = canPaint(session)
  applyEdit(session.kernel, edit)
  try {
    if (drewBefore) session.paint()
  } finally {
    applyEdit(session.kernel, undo)
  }
  panel.edit(edit)
  if (!session.failed) return
  session.pause()
  session.clearFailure()
}

function canPaint(session: Session): boolean {
  try {
    session.paint()
    return true
  } catch {
    return false
  }
}
