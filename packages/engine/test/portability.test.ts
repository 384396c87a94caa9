import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseSync, Visitor } from 'vite'
import { expect, test } from 'vitest'

const ROOT = fileURLToPath(new URL('../../../', import.meta.url))
/** Code that only shows a game or carries its input, and so may be as loose as it likes. */
const VIEW = /\.test\.ts$|\/(browser|inspector|net|effects(?!\/ease\.ts)|view|playground)\/|\/(main|camera|page)\.ts$/
const EXACT = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc E PI SQRT1_2 SQRT2'.split(' ')
const OUTSIDE = ['performance', 'crypto', 'window', 'document', 'navigator', 'Intl', 'setTimeout', 'setInterval']

/** What in some code can give different results from run to run, or from browser to browser. */
function unportableIn(code) {
  const found = []
  const harmless = new Set()
  const power = ({ operator }) => operator.startsWith('**') && found.push(operator)
  const visitor = new Visitor({
    MemberExpression({ object, property, computed }) {
      if (!computed) harmless.add(property)
      if (object.name !== 'Math') return
      harmless.add(object)
      if (computed || !EXACT.includes(property.name)) found.push(`Math.${property.name}`)
    },
    BinaryExpression(node) {
      if (node.operator === 'instanceof') harmless.add(node.right)
      power(node)
    },
    AssignmentExpression: power,
    Identifier: (node) =>
      !harmless.has(node) && ['Math', 'Date', ...OUTSIDE].includes(node.name) && found.push(node.name),
  })
  visitor.visit(parseSync('code.ts', code).program)
  return found
}

test('simulation code, in the engine and the apps, uses only what every browser works out alike', () => {
  const folders = [
    'packages/engine/src',
    ...readdirSync(`${ROOT}apps`).flatMap((app) => (app.includes('.') ? [] : `apps/${app}/src`)),
  ]
  const files = folders
    .flatMap((folder) =>
      readdirSync(ROOT + folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
    )
    .filter((file) => file.endsWith('.ts') && !VIEW.test(file))
  expect(files).toEqual(
    expect.arrayContaining(['packages/engine/src/geometry/sweep.ts', 'apps/breakout/src/rules/ball.ts']),
  )
  expect(
    files.flatMap((file) => unportableIn(readFileSync(ROOT + file, 'utf8')).map((use) => `${file}: ${use}`)),
  ).toEqual([])
})

test('the check sees each way round it, and is not fooled by comments', () => {
  const code = `/** Math.tan */ const { pow } = Math; Math.sqrt(Math.sin(Date.now())); a ** 2; a **= b; Math[c](performance.now())`
  expect(unportableIn(code)).toEqual(['Math', 'Math.sin', 'Date', '**', '**=', 'Math.c', 'performance'])
})
