import { shown } from '../answers/wording.ts'
import type { Editor } from '../editor.ts'
import { sizeOf } from '../scene/parts.ts'
import { faultIn, KINDS, SceneSchema, type Settings, type Shape, ShapeSchema } from '../scene/shape.ts'
import { create, element } from './dom.ts'

const SHAPE_LABELS: Partial<Record<keyof Shape, string>> = {
  name: 'Name',
  color: 'Colour',
  kind: 'Kind',
  stride: 'Stride',
  x: 'Centre x',
  y: 'Centre y',
  width: 'Width',
  height: 'Height',
  x1: 'End x1',
  y1: 'End y1',
  x2: 'End x2',
  y2: 'End y2',
  radius: 'Radius',
  angle: 'Angle (°)',
  spin: 'Turning (°/s)',
  minAngle: 'Min angle',
  maxAngle: 'Max angle',
  strength: 'Strength',
  is: 'Is on layers',
  hits: 'Hits layers',
  vx: 'Velocity x',
  vy: 'Velocity y',
}
const SIZES = ['width', 'height', 'x1', 'y1', 'x2', 'y2', 'radius']
const LONG_COMPLAINT = 80
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

/** What some fields show and change. */
interface Subject {
  /** Tells one shape from the next, so that a refused entry does not stay on for another. */
  identity(): unknown
  values(): Record<string, unknown> | undefined
  /** Makes the change and gives a function that undoes it, or says why not. */
  change(field: string, value: unknown): string | (() => void)
}

/** Builds the panel's fields. Returns a function that brings them up to date. */
export function addFields(editor: Editor): () => void {
  const shape: Subject = {
    identity: () => editor.start,
    values() {
      const now = editor.selected ?? editor.start
      if (!now) return undefined
      const unused = [
        ...SIZES.filter((size) => !(size in sizeOf(now))),
        ...(now.kind === 'breakable' ? [] : ['strength']),
        ...(now.spin !== 0 ? [] : ['minAngle', 'maxAngle']),
      ]
      return Object.fromEntries(Object.entries(now).filter(([field]) => !unused.includes(field)))
    },
    change(field, value) {
      return faultIn(ShapeSchema, { ...editor.start, [field]: value }) ?? editor.edit({ [field]: value })
    },
  }
  const corner: Subject = {
    identity: () => editor.start?.points[editor.corner],
    values: () => editor.start?.points[editor.corner],
    change(field, value) {
      const edited = (editor.start?.points ?? []).map((at, index) =>
        index === editor.corner ? { ...at, [field]: value } : at,
      )
      return shape.change('points', edited)
    },
  }
  const settings: Subject = {
    identity: () => editor.scene,
    values: () => editor.scene,
    change(field, value) {
      return faultIn(SceneSchema, { ...editor.scene, [field]: value }) ?? editor.set({ [field]: value })
    },
  }
  const group = (id: string, subject: Subject, labels: Partial<Record<keyof (Shape & Settings), string>>) =>
    Object.entries(labels).map(([field, label]) => addField(element(id), subject, field, label))
  const updates = [
    ...group('shape-fields', shape, SHAPE_LABELS),
    ...group('corner-fields', corner, { x: 'Corner x', y: 'Corner y' }),
    ...group('sweep-fields', settings, { frames: 'Frames' }),
    ...group('ray-fields', settings, { fromX: 'From x', fromY: 'From y', toX: 'To x', toY: 'To y' }),
  ]
  return () => {
    for (const update of updates) update()
  }
}

function addField(parent: HTMLElement, subject: Subject, field: string, label: string): () => void {
  const id = `${parent.id}-${field}`
  const control =
    field === 'kind'
      ? create('select', { id }, ...KINDS.map((kind) => create('option', {}, kind)))
      : create('input', { id, type: field === 'color' ? 'color' : 'text', autocomplete: 'off', spellcheck: false })
  const problem = create('small', { id: `${id}-problem`, ariaLive: 'polite' })
  const row = parent.appendChild(create('div', {}, create('label', { htmlFor: id }, label), control, problem))
  control.setAttribute('aria-describedby', problem.id)
  /** What was being edited when the field was last typed in. The typed text stays for as long as that does. */
  let typedFor: unknown

  const complain = (fault: string | undefined): void => {
    problem.textContent = fault ? `${label} ${fault}.` : ''
    problem.classList.toggle('long', problem.textContent.length > LONG_COMPLAINT)
    control.ariaInvalid = `${Boolean(fault)}`
  }
  /** Goes back to before this entry. Each digit takes effect as it is typed, so a refusal has to undo those. */
  let undo: (() => void) | undefined
  /** The text that the entry began from. During a run that is not the start's value, so typing it again is no edit. */
  let before = ''
  const beginEntry = (): void => {
    undo = undefined
    if (!problem.textContent) before = control.value
  }
  for (const type of ['focus', 'change']) control.addEventListener(type, beginEntry)
  control.addEventListener('beforeinput', () => {
    if ('selectionStart' in control && control.selectionStart === 0 && control.selectionEnd === control.value.length)
      beginEntry()
  })
  control.addEventListener('input', () => {
    const typed = control.value.trim().replace('−', '-')
    const isNumber = typeof subject.values()?.[field] === 'number' && NUMBER.test(typed)
    // Whatever else has changed the subject since the last keystroke is not this entry's to undo.
    if (typedFor !== subject.identity()) undo = undefined
    const outcome =
      control.value === before ? undefined : subject.change(field, isNumber ? Number(typed) : control.value)
    complain(typeof outcome === 'string' ? outcome : undefined)
    if (typeof outcome !== 'function') undo?.()
    undo = typeof outcome === 'function' ? (undo ?? outcome) : undefined
    typedFor = subject.identity()
    if (problem.textContent) problem.scrollIntoView({ block: 'nearest' })
  })

  return () => {
    const value = subject.values()?.[field]
    row.hidden = value === undefined
    if (typedFor === subject.identity() && (problem.textContent || document.activeElement === control)) return
    // What was typed is shown in full, and what a run has worked out is rounded.
    const isWorkedOut = typeof value === 'number' && value !== Reflect.get(Object(subject.identity()), field)
    const text = isWorkedOut ? shown(value) : `${value ?? ''}`
    if (control.value !== text && !row.hidden) control.value = text
    before = control.value
    if (problem.textContent) complain(undefined)
  }
}
