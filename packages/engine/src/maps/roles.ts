import type { Tile } from '../tiles/tile.ts'
import type { MapLayer, Properties } from './game-map.ts'

export type Roles = Pick<Tile, 'solid' | 'oneWay' | 'hitArea'>

const ROLES = ['solid', 'oneWay', 'hitArea'] as const
const SOLID_NAME = /^(collisions?|solids?|walls?)$/i

/** Names that are typed in an editor may be in any case, and have spaces, hyphens or underscores. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase().replace(/[ _-]/g, '') === b.toLowerCase().replace(/[ _-]/g, '')
}

/** What some properties say of roles. */
export function rolesIn(properties: Properties): Roles {
  const said = Object.entries(properties).flatMap(([name, value]) => {
    const role = ROLES.find((role) => isSameName(role, name))
    return role && /^(true|1|false|0)$/i.test(`${value}`) ? [[role, /^(true|1)$/i.test(`${value}`)]] : []
  })
  return Object.fromEntries(said)
}

/** What a name says of roles, where an editor has no properties to say it with. */
export function rolesNamed(name: string): Roles {
  return SOLID_NAME.test(name) ? { solid: true } : rolesIn({ [name]: true })
}

/** What a layer says of all that is in it. `solid` is what a game has said: the names of the layers that are. */
export function rolesOfLayer(
  { name, groups, properties, parallaxX, parallaxY }: MapLayer,
  solid: readonly string[] | undefined,
): Roles {
  const roles = rolesIn(properties)
  if (solid?.some((each) => each === name || groups.includes(each))) return { ...roles, solid: true }
  if (roles.solid !== undefined || roles.oneWay || roles.hitArea) return roles
  // A parallax layer is drawn away from its true place, so it would be an invisible wall.
  if (parallaxX !== 1 || parallaxY !== 1) return { solid: false }
  return solid ? {} : rolesNamed(name)
}

/** A thing that has any role of its own takes none from its layer, except that the layer can let nothing be solid. */
export function withLayerRoles<Own extends Roles>(own: Own, layer: Roles): Own {
  const hasOwn = ROLES.some((role) => own[role] === true) || own.solid === false
  return hasOwn ? { ...own, ...(layer.solid === false && { solid: false }) } : { ...layer, ...own }
}
