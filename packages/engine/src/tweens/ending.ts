import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import type { Track } from './track.ts'

/** Sent when a tween has played to its end. Its `name` is that of the component, unless it was given one. */
export const TweenEnded = event<{ readonly entity: Entity; readonly name: string }>('TweenEnded')

/** Ends tweens that are over. The fields of a component that end together under one name send one event between them. */
export function endTweens(world: World, ended: readonly (readonly [Track, readonly Entity[]])[]): void {
  const { events } = kernelOf(world)
  const doomed = ended.flatMap(([{ tween }, entities]) => entities.filter((e) => tween.despawn[e]))
  ended.forEach(([track, entities], index) => {
    const siblings = ended.slice(index + 1).filter(([{ target }]) => target === track.target)
    for (const entity of entities) {
      const name = track.tween.name[entity]
      const isAlsoEnding = ([other]: (typeof ended)[number]): boolean =>
        other.table.members.has(entity) && other.isOver(entity) && other.tween.name[entity] === name
      if (!siblings.some(isAlsoEnding)) events.emit(TweenEnded, { entity, name })
      track.stop(entity)
    }
  })
  for (const entity of doomed) world.despawn(entity)
}
