import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { copyOf } from './copy.ts'
import type { EventsData } from './events.ts'
import type { Kernel } from './kernel.ts'
import type { Memories } from './memory.ts'
import type { PlayersData } from './players.ts'
import type { Size } from './schema.ts'
import type { StorageData } from './storage.ts'
import { shown } from './wording.ts'

/** All of a world between two steps. It is plain data and never changes, so it can be restored any number of times. */
export interface Snapshot extends StorageData, PlayersData {
  readonly game: string
  readonly tick: number
  readonly size: Size
  readonly state: object
  readonly random: readonly number[]
  readonly events: EventsData
  readonly memories: Memories
}

export function takeSnapshot(kernel: Kernel): Snapshot {
  return {
    game: kernel.game.name,
    tick: kernel.tick,
    size: kernel.size,
    ...copied({ state: kernel.state, events: kernel.events.save() }),
    random: kernel.generator.getState(),
    ...kernel.players.save(),
    ...kernel.storage.save(),
    memories: kernel.memory.save(),
  }
}

export function restoreSnapshot(kernel: Kernel, snapshot: Snapshot): void {
  const { name } = kernel.game
  if (!snapshot?.tables) throw new Error(`restore takes what world.snapshot() returned, but got ${shown(snapshot)}.`)
  if (!ArrayBuffer.isView(snapshot.ids?.living))
    throw new Error('A snapshot does not survive JSON. To keep one as text, use saveGame and loadGame.')
  if (snapshot.game !== name)
    throw new Error(`That snapshot is of the game ${shown(snapshot.game)}, not ${shown(name)}.`)

  const { state, events } = copied(snapshot)
  kernel.refillState(state)
  kernel.tick = snapshot.tick
  kernel.size = snapshot.size
  kernel.generator = xoroshiro128plusFromState(snapshot.random)
  kernel.players.load(snapshot)
  kernel.storage.load(snapshot)
  kernel.events.load(events)
  kernel.memory.load(snapshot.memories)
  kernel.halfStepped = false
}

/** The two are copied as one, since an event may hold a part of the state. */
function copied({ state, events }: Pick<Snapshot, 'state' | 'events'>): Pick<Snapshot, 'state' | 'events'> {
  const copy = copyOf({ state, lists: events.batches.map((batch) => batch.events) }, 'The state and events')
  const batches = events.batches.map((batch, index) => ({ ...batch, events: copy.lists[index] }))
  return { state: copy.state, events: { ...events, batches } }
}
