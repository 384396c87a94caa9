import { shown } from './wording.ts'

/** A kind of event that carries a `Data`. Known by its name. */
export interface EventType<Data> {
  readonly name: string
  /** Never set: it only carries the type. */
  readonly data?: Data
}

/** Declares a kind of event, such as `event<{ points: number }>('Scored')`. */
export function event<Data = void>(name: string): EventType<Data> {
  return { name }
}

/** Events of one type from one turn. They are made only if someone reads them. */
interface Batch {
  readonly turn: number
  events: unknown[] | (() => unknown[])
}

const NO_EVENTS: readonly never[] = Object.freeze([])

/**
 * Every event of the last two steps. Time is counted in turns: one for each system in a step, and one for the gap
 * before the step. A reader gets one full round of turns, so it sees each event once wherever it stands.
 */
export class Events {
  private readonly batches = new Map<string, Batch[]>()
  private turn = 0

  constructor(private readonly turnsPerStep: number) {}

  /** Moves to a system's turn, or with `index` -1 to the gap before that tick. */
  beginTurn(tick: number, index: number): void {
    this.turn = tick * this.turnsPerStep + index + 1
    if (index >= 0) return
    for (const batches of this.batches.values()) {
      while (batches.length > 0 && batches[0].turn < this.turn - this.turnsPerStep) batches.shift()
    }
  }

  emit<Data>(type: EventType<Data>, data: Data): void {
    const batches = this.batchesOf(type)
    const last = batches.at(-1)
    if (last?.turn === this.turn && Array.isArray(last.events)) last.events.push(data)
    else batches.push({ turn: this.turn, events: [data] })
  }

  /** Emits events that cost nothing unless they are read. `make` must stay valid until the end of the next step. */
  emitLazily<Data>(type: EventType<Data>, make: () => Data[]): void {
    this.batchesOf(type).push({ turn: this.turn, events: make })
  }

  read<Data>(type: EventType<Data>): readonly Data[] {
    let seen: readonly unknown[] = NO_EVENTS
    for (const batch of this.batchesOf(type)) {
      if (batch.turn >= this.turn || batch.turn < this.turn - this.turnsPerStep) continue
      if (!Array.isArray(batch.events)) batch.events = batch.events()
      seen = seen.length === 0 ? batch.events : seen.concat(batch.events)
    }
    return seen as readonly Data[]
  }

  private batchesOf(type: EventType<unknown>): Batch[] {
    if (typeof type !== 'object' || typeof type?.name !== 'string') {
      throw new Error(`Expected an event type made by event(name), but got ${shown(type)}.`)
    }
    const batches = this.batches.get(type.name) ?? []
    if (batches.length === 0) this.batches.set(type.name, batches)
    return batches
  }
}
