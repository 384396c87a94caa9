import type { Part } from '@carom/engine'
import { Steered } from '../rules.ts'
import rules from '../rules.ts?raw'
import { partsOf } from './parts.ts'
import type { Scene } from './shape.ts'

const RULES_IMPORT = /import \{([^}]*)\} from '@carom\/engine'\s*/
const SYSTEMS = ['ballCollision', 'brickCollision', 'defineGame', 'hitAreas', 'movement', 'render']

/** A game file that starts as the scene does when it is run. */
export function codeOf({ shapes, selected }: Scene): string {
  const entities = shapes.map((shape, index) => [
    ...partsOf(shape),
    ...(index === selected ? [Steered({ stride: shape.stride })] : []),
  ])
  const [, ruleImports = '', body = ''] = rules.split(RULES_IMPORT)
  const components = entities.flat().map(nameOf)
  const imports = new Set([
    ...(ruleImports.match(/\w[\w ]*/g) ?? []),
    ...components.filter((name) => !body.includes(`const ${name} =`)),
    ...SYSTEMS,
  ])
  const spawns = entities.map(
    (parts) => `    world.spawn(\n${parts.map((part) => `      ${call(part)},\n`).join('')}    )\n`,
  )

  return `import {
${[...imports].map((name) => `  ${name},\n`).join('')}} from '@carom/engine'

${body}
export const game = defineGame({
  name: 'from-the-sandbox',
  size: [800, 600],
  followWindow: true,
  background: '#ffffff',
  ...schema,
  setup(${shapes.length > 0 ? 'world' : ''}) {
${spawns.join('')}  },
  systems: [
    moveByStrides,
    movement(),
    brickCollision(),
    ballCollision(),
    hitAreas(),
    lightUp,
    announceHits,
    render(),
    drawNames,
  ],
})
`
}

function nameOf(part: Part): string {
  return 'component' in part ? part.component.name : part.name
}

/** A user's text gets into the code only here, as a string literal. */
function call(part: Part): string {
  if (!('component' in part)) return part.name
  const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c')
  const fields = Object.entries(part.values).map(([field, value]) => `${field}: ${literal(value)}`)
  return `${nameOf(part)}({ ${fields.join(', ')} })`
}
