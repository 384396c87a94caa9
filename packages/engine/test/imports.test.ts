import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const SOURCE = fileURLToPath(new URL('../src/', import.meta.url))

/** From the top down. A folder may import its own files and those of later lines. Biome looks for cycles. */
const LAYERS = [
  ['index.ts'],
  ['inspector'],
  ['browser'],
  ['net', 'maps'],
  ['timeline'],
  ['systems'],
  ['paths', 'menus', 'tweens', 'sequences'],
  ['effects', 'tiles'],
  ['drawing'],
  ['sheets'],
  ['spatial'],
  ['physics/attachments'],
  ['physics'],
  ['physics/character', 'physics/sensors'],
  ['physics/response'],
  ['physics/impact'],
  ['physics/solver'],
  ['physics/broad-phase'],
  ['physics/state'],
  ['shapes'],
  ['components'],
  ['world'],
  ['geometry'],
]

/** The only files that a folder may import from another, or from a package. */
const GATES = [
  { from: /^(effects|tiles|drawing|browser)\//, to: /^physics\//, only: /^physics\/state\/traces\.ts$/ },
  { from: /^(?!world\/)/, to: /^bitecs$/, only: /$^/ },
  { from: /^(?!systems\/|index)/, to: /^physics\/(character|sensors)\//, only: /$^/ },
]

const folderOf = (file) =>
  LAYERS.flat()
    .filter((folder) => `${file}/`.startsWith(`${folder}/`))
    .sort()
    .at(-1)
const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)))

function faultsIn(file, code) {
  const targets = [...code.matchAll(/(?:from |import ?\(?)'(.+?)'/g)].map(([, path]) =>
    path.startsWith('.') ? posix.join(posix.dirname(file), path) : path,
  )
  const isAllowed = (target) => {
    if (folderOf(target) === folderOf(file)) return true
    const goesDown = !target.endsWith('.ts') || depthOf(target) > depthOf(file)
    return goesDown && GATES.every(({ from, to, only }) => !from.test(file) || !to.test(target) || only.test(target))
  }
  return targets.filter((target) => !isAllowed(target)).map((target) => `${file} imports ${target}`)
}

test('imports point down the layers, types included', () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
  expect(files.filter((file) => !folderOf(file))).toEqual([])
  expect(files.flatMap((file) => faultsIn(file, readFileSync(SOURCE + file, 'utf8')))).toEqual([])
})

test.each([
  ['physics/solver/a.ts', "import type { Budget } from '../impact/budget.ts'"],
  ['world/a.ts', "export { Circle } from '../shapes/circle.ts'"],
  ['physics/sensors/a.ts', "const { Riding } = await import('../character/riding.ts')"],
  ['drawing/a.ts', "import { Bodies } from '../physics/state/bodies.ts'"],
  ['physics/step.ts', "import { Exits } from './sensors/exits.ts'"],
  ['systems/a.ts', "import { query } from 'bitecs'"],
])('the check refuses, in %s: %s', (file, code) => {
  expect(faultsIn(file, code)).toHaveLength(1)
})
