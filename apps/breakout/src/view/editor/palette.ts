import type { Brush } from '../../levels/draft.ts'
import { button, create, element, onClicks, setText } from '../dom.ts'
import { MARK_LOOKS } from './mark-looks.ts'

/** `F` to `K` are LBreakout2's names for bricks that have grown, and look like `f` to `k`. */
const GROWN = /[F-K]/

const LAYERS = ['bricks', 'bonuses'] as const

const chosen = { bricks: 'd', bonuses: '+' }
let layer: Brush['layer'] = 'bricks'

export function brush(): Brush {
  return { layer, mark: chosen[layer] }
}

export function describeBrush(): void {
  const { name = 'Eraser', meaning } = MARK_LOOKS[layer].get(chosen[layer]) ?? {}
  setText('editor-status', meaning ? `${name}: ${meaning.toLowerCase()}.` : name)
}

/** A mark that only the other layer has goes over to that. False if it stands for nothing. */
export function chooseMark(mark: string): boolean {
  const home = [layer, ...LAYERS].find((each) => mark === '.' || MARK_LOOKS[each].has(mark))
  if (!home) return false
  if (home !== layer) showLayer(home)
  chosen[layer] = mark
  for (const swatch of element('palette').querySelectorAll('button')) swatch.ariaPressed = `${swatch.value === mark}`
  describeBrush()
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
  for (const each of LAYERS) element(`layer-${each}`).ariaPressed = `${each === layer}`
  chooseMark(chosen[layer])
}

onClicks({ '#layer-bricks': () => showLayer('bricks'), '#layer-bonuses': () => showLayer('bonuses') })
showLayer(layer)
