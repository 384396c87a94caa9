import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const SOURCE = new URL('../src/', import.meta.url)

test.each([
  ['rules', /\/view\/|engine\/browser/],
  ['levels', /\/(view|rules)\/|engine\/browser/],
])('%s imports nothing from above it', (folder, above) => {
  const files = readdirSync(new URL(folder, SOURCE), { recursive: true }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  )
  const imports = files.flatMap(
    (file) => readFileSync(new URL(`${folder}/${file}`, SOURCE), 'utf8').match(/from '.*'/g) ?? [],
  )
  expect(imports).toContain("from '@carom/engine'")
  expect(imports.filter((line) => above.test(line))).toEqual([])
})
