import type { Chooser } from '../answers/answers.ts'
import { create, element, fill } from './dom.ts'

/** The shape that the selected one was last compared with. */
let lastOther: number | undefined

/** The shape that was asked for, or else one that is overlapped, or else the last. */
export const chooseOther: Chooser = (others, overlaps) => {
  const choice = element<HTMLSelectElement>('other')
  // A deletion renumbers namesakes, and a reset may renumber entities, so the choice stands only while both hold.
  const options = others.map(({ entity, name }) => ({ value: `${entity} ${name}`, name }))
  const { value: chosen } = choice
  const asked = others[options.findIndex(({ value }) => value === chosen)]
  fill('other', [{ value: '', name: 'whichever it overlaps' }, ...options], ({ value, name }) =>
    create('option', { value, selected: value === chosen }, name),
  )
  const met = others.filter((other) => overlaps.some(({ entity }) => entity === other.entity))
  const likely = met.length > 0 ? met : others
  const other = asked ?? likely.find(({ index }) => index === lastOther) ?? likely[0]
  lastOther = other?.index
  return other
}
