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

/** How to make the events of each type that is sent as bare numbers. */
const unpackers = new Map<string, (numbers: Float64Array) => unknown[]>()

/** Declares an event that the engine sends as bare numbers, which leave no garbage if nobody reads them. */
export function packedEvent<Data>(name: string, unpack: (numbers: Float64Array) => Data[]): EventType<Data> {
  unpackers.set(name, unpack)
  return { name }
}

/** Events of one type from one turn. */
interface Batch {
  readonly name: string
  turn: number
  readonly packed?: Float64Array
  events?: unknown[]
}

/** The events that some system has yet to see. */
export interface EventsData {
  /** The names of the systems that ran in the last step. */
  readonly systems: readonly string[]
  readonly batches: readonly Batch[]
}

const NO_EVENTS: readonly never[] = Object.freeze([])

/**
 * Every event of the last two steps. Time is counted in turns, from the gap before the last step: one for each gap and
 * one for each system. A reader gets what was sent since its own last turn, so it sees each event once wherever it stands.
 */
export class Events {
  private readonly batches = new Map<string, Batch[]>()
  private turn = 1
  private readersLastTurn = 0
  /** The names of the step systems, and of those that ran in the last step. New code can make them differ. */
  private systems: readonly string[] = []
  private former: readonly string[] = []

  /** The names of the types that have been sent or asked for. */
  get names(): Iterable<string> {
    return this.batches.keys()
  }

  useSystems(systems: readonly string[]): void {
    this.systems = systems
  }

  beginTurn(index: number): void {
    const { systems, former } = this
    this.turn = former.length + 2 + index
    this.readersLastTurn = 1 + (former === systems ? index : formerPlace(index, systems, former))
  }

  /** Forgets what every system has now seen, and moves to the gap before the next step. */
  endStep(): void {
    const turnsOver = this.former.length + 1
    for (const batches of this.batches.values()) {
      while (batches.length > 0 && batches[0].turn < turnsOver) batches.shift()
      for (const batch of batches) batch.turn -= turnsOver
    }
    this.beginGapAfter(this.systems)
  }

  emit<Data>(type: EventType<Data>, data: Data): void {
    const batches = this.batchesOf(type)
    const last = batches.at(-1)
    if (last?.turn === this.turn && !last.packed) last.events?.push(data)
    else batches.push({ name: type.name, turn: this.turn, events: [data] })
  }

  /** The numbers must stay as they are until the end of the next step. */
  emitPacked(type: EventType<unknown>, packed: Float64Array): void {
    this.batchesOf(type).push({ name: type.name, turn: this.turn, packed })
  }

  read<Data>(type: EventType<Data>): readonly Data[] {
    let seen: readonly unknown[] = NO_EVENTS
    for (const batch of this.batchesOf(type)) {
      if (batch.turn >= this.turn || batch.turn < this.readersLastTurn) continue
      batch.events = eventsIn(batch)
      seen = seen.length === 0 ? batch.events : seen.concat(batch.events)
    }
    return seen as readonly Data[]
  }

  /** The events themselves are not copied. */
  save(): EventsData {
    const batches = [...this.batches.values()]
      .flat()
      .map(({ name, turn, packed, events }) => ({ name, turn, ...(packed ? { packed: packed.slice() } : { events }) }))
    return { systems: this.former, batches }
  }

  load({ systems, batches }: EventsData): void {
    this.batches.clear()
    for (const batch of batches) this.batchesOf(batch).push({ ...batch })
    this.beginGapAfter(systems)
  }

  private beginGapAfter(systems: readonly string[]): void {
    this.former = systems
    this.turn = systems.length + 1
    this.readersLastTurn = 0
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

/** Where a system stood in the former list, by its name. One that is new is taken to follow the one before it. */
function formerPlace(index: number, systems: readonly string[], former: readonly string[]): number {
  const [now, before] = [systems, former].map((names) =>
    names.flatMap((name, at) => (name === systems[index] ? at : [])),
  )
  if (now.length === before.length) return before[now.indexOf(index)]
  return index === 0 ? 0 : Math.min(formerPlace(index - 1, systems, former) + 1, former.length)
}

export function eventsIn({ name, events, packed }: Batch): unknown[] {
  return events ?? (packed && unpackers.get(name)?.(packed)) ?? []
}
