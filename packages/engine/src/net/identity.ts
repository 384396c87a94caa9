import { digestOf } from '../world/hash.ts'
import type { Program } from '../world/kernel.ts'
import { flattened, stepSystemsIn } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'

/** Raise it whenever the messages, or how the engine steps a world, change. */
const PROTOCOL = 1

/** What two peers must have in common. Every later protocol must keep this form, so that it is refused by name. */
export type Identity = readonly [protocol: number, name: string, version: number, digest: string]

/** The digest catches most changes that were made without raising the `version`. The hashes catch the rest. */
export function identityOf({ name, version = 1, players, size, state = {}, actions = {}, ...game }: Program): Identity {
  const systems = stepSystemsIn(flattened(game.systems)).map((system) => system.name)
  const names = [Object.keys(state).sort(), Object.keys(actions), game.axes ?? {}, systems]
  return [PROTOCOL, name, version, digestOf([players, size, names])]
}

/** Why a peer cannot play with this one, as the end of a sentence about them. */
export function mismatchOf(theirs: Identity, ours: Identity): string | undefined {
  const [protocol, name, version, digest] = theirs
  if (name !== ours[1]) return `has the game ${shown(name)}, not ${shown(ours[1])}.`
  if (version !== ours[2]) return `has version ${version} of the game, and this is version ${ours[2]}.`
  if (protocol !== ours[0]) return 'has a game that was built with another version of Carom.'
  return digest === ours[3] ? undefined : 'has another version of the game, with other systems, controls or state.'
}
