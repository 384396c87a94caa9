import type { Brush } from '../../levels/draft.ts'
import { button, create, element, onClicks, setText } from '../dom.ts'
import { MARK_LOOKS } from './marks.ts'

/** `F` to `K` are LBreakout2's names for bricks that have grown, and look like `f` to `k`. */
const GROWN = /[F-K]/

const chosen = { bricks: 'd', bonuses: '+' }
let layer: Brush['layer'] = 'bricks'

export function brush(): Brush {
  return { layer, mark: chosen[layer] }
}

/** False if it stands for nothing in this layer. */
export function chooseMark(mark: string): boolean {
  if (mark !== '.' && !MARK_LOOKS[layer].has(mark)) return false
  const { name = 'Eraser', meaning } = MARK_LOOKS[layer].get(mark) ?? {}
  chosen[layer] = mark
  for (const swatch of element('palette').querySelectorAll('button')) swatch.ariaPressed = `${swatch.value === mark}`
  setText('editor-status', meaning ? `${name}: ${meaning.toLowerCase()}.` : name)
  return true
}

function showLayer(shown: Brush['layer']): void {
  layer = shown
  const marks = ['.', ...MARK_LOOKS[layer].keys()].filter((mark) => !GROWN.test(mark))
  const swatches = marks.map((mark) => {
    const { name = 'Eraser', url } = MARK_LOOKS[layer].get(mark) ?? {}
    const swatch = button(
      () => chooseMark(mark),
      url ? create('img', { src: url, alt: '' }) : create('i', { className: 'eraser' }),
    )
    return Object.assign(swatch, { value: mark, ariaLabel: name, title: `${name} (${mark})` })
  })
  element('palette').replaceChildren(...swatches)
  element('editor').dataset.layer = layer
  for (const each of ['bricks', 'bonuses']) element(`layer-${each}`).ariaPressed = `${each === layer}`
  chooseMark(chosen[layer])
}

onClicks({ '#layer-bricks': () => showLayer('bricks'), '#layer-bonuses': () => showLayer('bonuses') })
showLayer(layer)
