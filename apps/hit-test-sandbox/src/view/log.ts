import { Broken, Enter, type Entity, Hit, Leave, Name } from '@carom/engine'
import { pair } from '../answers/wording.ts'
import type { Editor } from '../editor.ts'
import { create, element } from './dom.ts'

const MOST_LINES = 100

/** Adds the last step's events, newest first. */
export function logEvents({ world, frame }: Editor): void {
  const name = (entity: Entity | undefined): string => (entity ? world.read(Name).value[entity] : 'a wall')
  const lines = [
    ...world
      .events(Hit)
      .slice(-MOST_LINES)
      .map((hit) => `Hit: ${name(hit.entity)} on ${name(hit.other)}, normal ${pair(hit.normalX, hit.normalY)}`),
    ...world.events(Broken).map(({ entity, by }) => `Broken: ${name(entity)} by ${name(by)}`),
    ...world.events(Enter).map(({ area, other }) => `Enter: ${name(other)} into ${name(area)}`),
    ...world.events(Leave).map(({ area, other }) => `Leave: ${name(other)} out of ${name(area)}`),
  ]
  const log = element('log')
  for (const line of lines.slice(-MOST_LINES)) log.prepend(create('li', {}, create('span', {}, `${frame}`), ` ${line}`))
  while (log.children.length > MOST_LINES) log.lastElementChild?.remove()
}

export function clearLog(): void {
  element('log').replaceChildren()
}
