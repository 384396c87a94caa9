const MOST_UNDOS = 500

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** Undo and redo for immutable, JSON-like data. */
export class History<Data> {
  private past: Data[] = []
  private future: Data[] = []
  private lastGesture: unknown

  constructor(public current: Data) {}

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** Changes in a row that give the same `gesture`, such as one stroke, are undone together. */
  change(next: Data, gesture: unknown = {}): void {
    if (isSame(next, this.current)) return
    if (gesture !== this.lastGesture) this.past = [...this.past, this.current].slice(-MOST_UNDOS)
    this.current = next
    this.future = []
    this.lastGesture = gesture
  }

  undo(): void {
    this.move(this.past, this.future)
  }

  redo(): void {
    this.move(this.future, this.past)
  }

  private move(from: Data[], to: Data[]): void {
    const next = from.pop()
    if (next === undefined) return
    to.push(this.current)
    this.current = next
    this.lastGesture = undefined
  }
}
