import { Character } from '../components/character.ts'
import { CharacterContacts } from '../physics/character/character-contacts.ts'
import { CharacterMoves } from '../physics/character/character-moves.ts'
import { Characters } from '../physics/character/characters.ts'
import { Ground } from '../physics/character/ground.ts'
import { Walkers } from '../physics/character/walkers.ts'
import { Walking } from '../physics/character/walking.ts'
import type { ContactSystem, PhysicsTables, Stages } from '../physics/stages.ts'
import { type Collector, Manifold } from '../physics/state/manifold.ts'
import { Vertical } from '../physics/state/vertical.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** Makes each `Character` walk. `movement` does the work, so its place in the list changes nothing. */
export function characters(...none: []): ContactSystem {
  checkNoOptions('characters', none)
  return { kind: 'contact', name: 'characters', serves: [Character], install }
}

function install(
  world: World,
  { bodies, manifold, materials, disabledPairs, impacts }: PhysicsTables,
  stages: Stages,
): void {
  const kernel = kernelOf(world)
  const everything: Collector = {
    collect(mover, near) {
      for (const source of stages.colliders) source.collect(mover, near)
      stages.movers?.collect(mover, near)
    },
  }
  const walkers = new Walkers()
  const vertical = new Vertical(bodies)
  const ground = new Ground(vertical)
  const moves = new CharacterMoves(
    bodies,
    new Manifold(bodies, [everything], materials, disabledPairs),
    vertical,
    ground,
  )
  const settings = kernel.peek(Character)
  const walking = new Walking(bodies, manifold, disabledPairs, stages, settings, walkers, vertical, ground, moves)
  const all = new Characters(world, bodies, manifold, walkers, vertical, ground, walking)
  const stage = new CharacterContacts(bodies, manifold, impacts, walkers, vertical, walking, all)
  kernel.memory.keep('momentum', all.momentum)
  kernel.memory.keep('leaning', stage.leaning)
  materials.characters = kernel.storage.table(Character).members
  stages.characters = stage
}
