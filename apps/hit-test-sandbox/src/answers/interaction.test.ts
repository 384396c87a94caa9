import { expect, test } from 'vitest'
import { FORMS, KINDS } from '../scene/shape.ts'
import { interactionOf } from './interaction.ts'

test('for every two forms, areas report, movers bounce, and solids ignore each other', () => {
  const all = FORMS.flatMap((form) => KINDS.map((kind) => ({ form, kind })))
  const allowed = all.filter(({ form, kind }) => form !== 'segment' || kind !== 'mover')
  for (const a of allowed) {
    for (const b of allowed) {
      const kinds = [a.kind, b.kind]
      const expected = kinds.includes('hit area') ? 'reports' : kinds.includes('mover') ? 'bounces' : 'nothing'
      expect(interactionOf(a, b), JSON.stringify([a, b])).toBe(expected)
    }
  }
})
