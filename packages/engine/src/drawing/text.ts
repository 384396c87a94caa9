import { Position } from '../components/motion.ts'
import { type Component, component } from '../world/component.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Drawable, drawn, NameCache, TEXT_RANK } from './drawable.ts'
import type { Rows } from './rows.ts'
import { DEFAULT_FONT } from './style.ts'
import { textsOf } from './texts.ts'
import { textReach } from './wrapping.ts'

const DEFAULTS = {
  value: '',
  color: '#ffffff',
  size: 16,
  font: DEFAULT_FONT,
  align: 'center',
  verticalAlign: 'middle',
  width: 0,
}

/**
 * Text at `Position`. `size` is the font's, `font` a CSS font family, `align` left, center or right, and
 * `verticalAlign` top, middle or bottom. A `width` above zero wraps it.
 */
export const Text: Component<typeof DEFAULTS> = drawn(
  component('Text', DEFAULTS, { needs: [Position], nonNegative: ['size', 'width'] }),
  { parts },
)

function parts(world: World, rows: Rows): Drawable[] {
  const text = kernelOf(world).peek(Text)
  const texts = textsOf(rows)
  const colors = new NameCache((color) => rows.colorId(color))
  return [
    {
      rank: TEXT_RANK,
      terms: [Text],
      sources: [Text],
      measure(entities, reach) {
        for (const e of entities) reach[e] = textReach(`${text.value[e]}`, text.size[e])
      },
      write(e, tint) {
        rows.color = colors.idOf(e, tint ?? text.color[e])
        texts.add(`${text.value[e]}`, text.size[e], text.font[e], text.align[e], text.verticalAlign[e], text.width[e])
      },
    },
  ]
}
