import type { World } from '@carom/engine'
import type { Answers } from '../answers/answers.ts'
import { axisLines } from '../answers/axis-wording.ts'
import { areTouching, comparisonsOf } from '../answers/pair.ts'
import { contactLines, naiveLines, rayLine, verdictOn } from '../answers/wording.ts'
import { hitsText } from '../rules.ts'
import { create, element, fill, setText } from './dom.ts'

/** Puts the answers in words. */
export function report(world: World, answers: Answers): void {
  const { sweep, scene, refusal } = answers
  setText('refusal', refusal ? `${refusal.shape.name} stays as it was. The new value ${refusal.fault}.` : '')
  setText('hit', hitsText(world))
  reportPair(world, answers)
  fill('contacts', sweep ? contactLines(sweep) : [], (line) => create('li', {}, line))
  fill('naive', sweep ? naiveLines(sweep) : [], (line) => create('li', {}, line))
  setText('ray-answer', scene.tool === 'ray' ? rayLine(answers) : '')
}

function reportPair(world: World, answers: Answers): void {
  const { selected, other, overlaps, axis } = answers
  const [finding, rule] = axis ? axisLines(axis) : ['', '']
  setText('axis-finding', finding)
  setText('axis-rule', rule)
  element('axis').hidden = !axis
  if (!selected || !other) {
    const isBroken = answers.placed.length < answers.scene.shapes.length
    setText('verdict', isBroken ? 'A shape has been broken. Reset brings it back.' : 'It takes two shapes to hit.')
    element('comparisons').hidden = true
    return
  }
  const comparisons = comparisonsOf(world, selected, other)
  const overlap =
    overlaps.find(({ entity }) => entity === other.entity) ?? (areTouching(selected, other) ? 'touch' : undefined)
  setText('verdict', `${selected.name} and ${other.name}: ${verdictOn(selected, other, overlap, comparisons)}`)
  element('comparisons').hidden = axis !== undefined
  setText(
    'caption',
    `${selected.form === 'box' && other.form === 'box' ? 'Boxes' : 'Bounding boxes'} overlap if all four hold`,
  )
  fill('rows', comparisons, ({ sides, values, sign, holds }) => {
    const cells = [sides.join(` ${sign} `), values.join(` ${sign} `), holds ? '✓ holds' : '✗ fails']
    return create('tr', { className: holds ? '' : 'fails' }, ...cells.map((cell) => create('td', {}, cell)))
  })
}
