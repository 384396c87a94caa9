import type { World } from '@carom/engine'
import type { Answers } from '../answers/answers.ts'
import { areTouching, comparisonsOf } from '../answers/pair.ts'
import { contactLines, naiveLines, rayLine, verdictOn } from '../answers/wording.ts'
import type { Placed } from '../editor.ts'
import { hitsText } from '../rules.ts'
import { element, fill, make, say } from './dom.ts'

/** The shape that the selected one was last compared with. */
let lastOther: number | undefined

/** Puts the answers in words. */
export function report(world: World, answers: Answers): void {
  const { sweep, scene } = answers
  say('hit', hitsText(world))
  reportPair(world, answers)
  fill('contacts', sweep ? contactLines(sweep) : [], (line) => make('li', {}, line))
  fill('naive', sweep ? naiveLines(sweep) : [], (line) => make('li', {}, line))
  say('ray-answer', scene.tool === 'ray' ? rayLine(answers) : '')
}

function reportPair(world: World, answers: Answers): void {
  const { selected, meetings } = answers
  const other = otherOf(answers)
  if (!selected || !other) {
    const isBroken = answers.placed.length < answers.scene.shapes.length
    say('verdict', isBroken ? 'A shape has been broken. Reset brings it back.' : 'It takes two shapes to hit.')
    element('comparisons').hidden = true
    return
  }
  const comparisons = comparisonsOf(world, selected, other)
  const meeting =
    meetings.find(({ entity }) => entity === other.entity) ??
    (areTouching(world, selected, other) ? 'touch' : undefined)
  say('verdict', `${selected.name} and ${other.name}: ${verdictOn(selected, other, meeting, comparisons)}`)
  element('comparisons').hidden = false
  say(
    'caption',
    `${selected.form === 'box' && other.form === 'box' ? 'Boxes' : 'Bounding boxes'} overlap if all four hold`,
  )
  fill('rows', comparisons, ({ sides, values, sign, holds }) => {
    const cells = [sides.join(` ${sign} `), values.join(` ${sign} `), holds ? '✓ holds' : '✗ fails']
    return make('tr', { className: holds ? '' : 'fails' }, ...cells.map((cell) => make('td', {}, cell)))
  })
}

/** The shape that was asked for, or else one that is overlapped, or else the last. */
function otherOf({ placed, selected, meetings }: Answers): Placed | undefined {
  const others = placed.filter(({ index }) => index !== selected?.index)
  const choice = element<HTMLSelectElement>('other')
  // A deletion renumbers namesakes, and a reset may renumber entities, so the choice stands only while both hold.
  const options = others.map(({ entity, name }) => ({ value: `${entity} ${name}`, name }))
  const { value: chosen } = choice
  const asked = others[options.findIndex(({ value }) => value === chosen)]
  fill('other', [{ value: '', name: 'whichever it overlaps' }, ...options], ({ value, name }) =>
    make('option', { value, selected: value === chosen }, name),
  )
  const met = others.filter((other) => meetings.some(({ entity }) => entity === other.entity))
  const likely = met.length > 0 ? met : others
  const other = asked ?? likely.find(({ index }) => index === lastOther) ?? likely[0]
  lastOther = other?.index
  return other
}
