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

/** Events that are made only if someone reads them. */
export interface LazyEvents<Data> {
  /** Valid until the end of the next step. */
  all(): Data[]
  /** A copy that is valid for ever. */
  frozen(): LazyEvents<Data>
}

/** Events of one type from one turn. */
interface Batch {
  readonly turn: number
  readonly lazy?: LazyEvents<unknown>
  events?: unknown[]
}

/** The events that some system has yet to see. A turn is counted from the gap before the last step. */
export interface EventsData {
  readonly systems: readonly string[]
  readonly batches: readonly (Batch & { readonly name: string })[]
}

const NO_EVENTS: readonly never[] = Object.freeze([])

/**
 * Every event of the last two steps. Time is counted in turns: one for each system in a step, and one for the gap
 * before the step. A reader gets one full round of turns, so it sees each event once wherever it stands.
 */
export class Events {
  private readonly batches = new Map<string, Batch[]>()
  private turn = 0
  /** The names of the step systems. */
  private systems: readonly string[] = []

  private get turnsPerStep(): number {
    return this.systems.length + 1
  }

  /** The names of the types that have been sent or asked for. */
  get names(): Iterable<string> {
    return this.batches.keys()
  }

  useSystems(systems: readonly string[], tick: number): void {
    const saved = this.save()
    this.systems = systems
    this.load(saved, tick)
  }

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
    if (last?.turn === this.turn && !last.lazy) last.events?.push(data)
    else batches.push({ turn: this.turn, events: [data] })
  }

  emitLazily<Data>(type: EventType<Data>, lazy: LazyEvents<Data>): void {
    this.batchesOf(type).push({ turn: this.turn, lazy })
  }

  read<Data>(type: EventType<Data>): readonly Data[] {
    let seen: readonly unknown[] = NO_EVENTS
    for (const batch of this.batchesOf(type)) {
      if (batch.turn >= this.turn || batch.turn < this.turn - this.turnsPerStep) continue
      batch.events = eventsIn(batch)
      seen = seen.length === 0 ? batch.events : seen.concat(batch.events)
    }
    return seen as readonly Data[]
  }

  /** The events themselves are not copied. */
  save(): EventsData {
    const start = this.turn - this.turnsPerStep
    const batches = [...this.batches].flatMap(([name, batches]) =>
      batches.map(({ turn, lazy, events }) => ({
        name,
        turn: turn - start,
        ...(lazy ? { lazy: lazy.frozen() } : { events }),
      })),
    )
    return { systems: this.systems, batches }
  }

  load({ systems, batches }: EventsData, tick: number): void {
    this.batches.clear()
    this.beginTurn(tick, -1)
    for (const { name, turn, lazy, events } of batches) {
      this.batchesOf({ name }).push({ turn: this.turn - this.turnsPerStep + this.turnNow(turn, systems), lazy, events })
    }
  }

  /** If the list of systems has changed since an event was sent, its sender is found again by name. */
  private turnNow(turn: number, former: readonly string[]): number {
    if (turn === 0 || former.length === this.systems.length) return turn
    if (turn > former.length) return this.turnsPerStep
    const name = former[turn - 1]
    return (name && this.systems.indexOf(name) + 1) || Math.min(turn, this.systems.length)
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

export function eventsIn({ events, lazy }: Batch): unknown[] {
  return events ?? lazy?.all() ?? []
}
