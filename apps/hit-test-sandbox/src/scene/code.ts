import { type Part, Rotation } from '@carom/engine'
import { DEGREE, Steered } from '../rules.ts'
import rules from '../rules.ts?raw'
import { partsOf } from './parts.ts'
import { type Scene, withDistinctNames } from './shape.ts'
import { cameraOf, type View } from './view.ts'

const RULES_IMPORT = /import \{([^}]*)\} from '@carom\/engine'\s*/
const SYSTEMS = ['bodyCollision', 'brickCollision', 'camera', 'defineGame', 'hitAreas', 'movement', 'render']

/** A game file that starts as the scene does when it is run, and shows the same part of it. */
export function codeOf({ shapes, selected }: Scene, view: View): string {
  const entities = withDistinctNames(shapes).map((shape, index) => [
    ...partsOf(shape),
    ...(index === selected ? [Steered({ stride: shape.stride })] : []),
  ])
  entities.push(cameraOf(view))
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
const drawHits = drawSystem('drawHits', (world, list) => {
  list.text(hitsText(world), 12, world.size[1] - 28, 28, '#c00020', { align: 'left', fixed: true, order: 2 })
})

export const game = defineGame({
  name: 'from-the-sandbox',
  size: [800, 600],
  followWindow: true,
  background: '#ffffff',
  ...schema,
  setup(world) {
${spawns.join('')}  },
  systems: [
    moveByStrides,
    movement(),
    brickCollision(),
    bodyCollision(),
    hitAreas(),
    lightUp,
    announceHits,
    aimCamera,
    camera(),
    render(),
    drawNames,
    drawHits,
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
  return `${nameOf(part)}(${record(part.values, nameOf(part) === Rotation.name ? inDegrees : literal)})`
}

function record(values: object, write: (value: unknown) => string): string {
  const fields = Object.entries(values).map(([field, value]) => `${field}: ${write(value)}`)
  return `{ ${fields.join(', ')} }`
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[\n${value.map((point) => `        ${record(point, literal)},\n`).join('')}      ]`
  return JSON.stringify(value).replaceAll('<', '\\u003c')
}

/** As it was typed, if that gives the very same radians. */
function inDegrees(radians: unknown): string {
  const degrees = Number((Number(radians) / DEGREE).toPrecision(12))
  return degrees !== 0 && degrees * DEGREE === radians ? `${degrees} * DEGREE` : literal(radians)
}
