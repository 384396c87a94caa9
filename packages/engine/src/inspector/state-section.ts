import type GUI from 'lil-gui'
import { type FieldValue, valueAt } from '../timeline/edits.ts'
import { addList } from './entity-views.ts'
import { addField } from './field.ts'
import type { Panel } from './panel.ts'

const MOST_FIELDS = 40
/** A longer list is shown as one text, and not as a field for each item. */
const LONGEST_SPREAD = 4

type Holder = Record<string, unknown>

/** The numbers, strings and booleans in the game's `state`, to see and to edit, and its long lists. */
export class StateSection {
  private readonly folder: GUI
  private updates: (() => void)[] = []
  /** What the fields were made for. */
  private layout: string | undefined

  constructor(private readonly panel: Panel) {
    this.folder = panel.gui.addFolder('State')
  }

  refresh(): void {
    const { folder, panel } = this
    const paths = pathsIn(panel.session.world.state)
    const layout = paths.map((path) => `${path} ${typeof this.at(path)}`).join()
    if (layout !== this.layout) {
      folder.show(paths.length > 0)
      for (const former of [...folder.controllers]) former.destroy()
      folder.$children.replaceChildren()
      this.updates = paths.flatMap((path) => this.add(path) ?? [])
    }
    this.layout = layout
    for (const update of this.updates) update()
  }

  private add(path: readonly string[]): (() => void) | undefined {
    const { folder, panel } = this
    const last = this.at(path)
    const name = path.join('.')
    if (isLongList(last)) return addList(panel, folder, `state.${name}`, name, () => this.at(path))
    addField(panel, folder, name, {
      name: `state.${name}`,
      read: () => (this.at(path) ?? last) as FieldValue,
      editTo: (value) => ({ kind: 'state', path, value }),
    })
    return undefined
  }

  /** A restore replaces all below the top, so a field is looked up afresh each time. */
  private at(path: readonly string[]): unknown {
    return valueAt(this.panel.session.world.state, path)
  }
}

function isLongList(value: unknown): boolean {
  return (Array.isArray(value) || ArrayBuffer.isView(value)) && (value as unknown[]).length > LONGEST_SPREAD
}

/** Nearest the top first, and only so many. */
function pathsIn(state: object): string[][] {
  const found: string[][] = []
  const waiting: [object, string[]][] = [[state, []]]
  for (const [holder, path] of waiting) {
    for (const key in holder) {
      const value = (holder as Holder)[key]
      if (/^(number|string|boolean)$/.test(typeof value) || isLongList(value)) found.push([...path, key])
      else if (value instanceof Object && waiting.length < MOST_FIELDS) waiting.push([value, [...path, key]])
      if (found.length === MOST_FIELDS) return found
    }
  }
  return found
}
