import type { Entity } from './entity.ts'
import type { Kernel, Watcher } from './kernel.ts'
import { flattened } from './system-list.ts'
import type { Table } from './table.ts'

/** A prime, so that it does not keep missing what a game does every other tick. */
const TICKS_BETWEEN_LOOKS = 31

/** What to suggest for a component that nothing serves. By name, so that it does not put the system in the download. */
const SYSTEM_OF: Readonly<Record<string, string>> = {
  Velocity: 'movement',
  Character: 'characters',
  GravityScale: 'gravity',
  Solid: 'brickCollision',
  Breakable: 'brickCollision',
  HitArea: 'hitAreas',
  Lifetime: 'lifetime',
  Timer: 'timers',
  Drag: 'drag',
  SpeedLimit: 'speedLimit',
  Camera: 'camera',
  Fill: 'render',
}

/** Looks, now and then, for what is allowed but probably not meant, and tells of each thing once. */
export function watchForMistakes(kernel: Kernel, tell: (hint: string) => void): Watcher {
  const told = new Set<string>()
  let strayWrites: (() => string[]) | undefined
  return {
    beforeStep() {
      strayWrites = kernel.tick % TICKS_BETWEEN_LOOKS === 0 ? watchWrites(kernel) : undefined
    },
    afterStep() {
      if (!strayWrites) return
      for (const hint of [...missingSystems(kernel), ...misspeltLayers(kernel), ...strayWrites()]) {
        if (!told.has(hint)) tell(hint)
        told.add(hint)
      }
    },
  }
}

function membersOf(
  { queries, storage }: Kernel,
  name: string,
): { table: Table; members: readonly Entity[] } | undefined {
  const table = storage.tables.named(name)
  return table && { table, members: queries.find([table.component]) }
}

function missingSystems(kernel: Kernel): string[] {
  // The inspector can switch a system off, which is no mistake, so this goes by the game's own list.
  const systems = flattened(kernel.game.systems)
  const served = systems.flatMap(({ serves = [] }) => serves.map(({ name }) => name))
  const sprites = membersOf(kernel, 'Sprite')
  const isAnimated = sprites?.members.some((e) => sprites.table.store.tag[e])
  const names = systems.map(({ name }) => name)
  const declared = kernel.storage.tables.all.flatMap(({ component: { name, rules } }) =>
    rules.system && !names.includes(rules.system) ? [[name, rules.system]] : [],
  )
  return [...Object.entries({ ...SYSTEM_OF, ...(isAnimated && { Sprite: 'animation' }) }), ...declared]
    .filter(([name]) => !served.includes(name) && membersOf(kernel, name)?.members.length)
    .map(
      ([name, system]) =>
        `An entity has ${name}, but ${system.replace(/(?<!\))$/, '()')} is not in the list of systems.`,
    )
}

/** A layer that nothing is on may only be empty for now, so this tells only of one that is nearly another's name. */
function misspeltLayers(kernel: Kernel): string[] {
  const layers = membersOf(kernel, 'Layer')
  const namesIn = (field: string): string[] => {
    const lists = new Set(layers?.members.map((e) => layers.table.store[field][e]))
    return [...lists].join(' ').split(/[\s,]+/)
  }
  const stem = (name: string): string => name.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '')
  const known = namesIn('is')
  return namesIn('hits').flatMap((name) => {
    const near = !known.includes(name) && known.find((other) => stem(other) === stem(name))
    return near ? `A Layer hits "${name}", which nothing is. Did you mean "${near}"?` : []
  })
}

/** Returns a function that finds the columns written since, for entities that do not have their component. */
function watchWrites({ queries, storage }: Kernel): () => string[] {
  const entities = queries.find([])
  const columns = storage.tables.all.flatMap((table) => {
    const outsiders = table.wasLent ? entities.filter((e) => !table.members.has(e)) : []
    const numbers = table.columns.filter(({ kind }) => kind === 'number')
    return numbers.map((column) => ({ table, column, outsiders, before: outsiders.map((e) => column.cells[e]) }))
  })
  return () =>
    columns.flatMap(({ table, column, outsiders, before }) => {
      const isWritten = (e: Entity, at: number): boolean =>
        !Object.is(column.cells[e], before[at]) && !table.members.has(e) && storage.ids.alive(e)
      const { name } = table
      return outsiders.some(isWritten)
        ? `${name}.${column.field} was written for an entity that has no ${name}, which does nothing.`
        : []
    })
}
