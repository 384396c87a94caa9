// Every picture that the court uses, by name.
import { image, load } from '@carom/engine/browser'
import {
  BOSS_RADIUS,
  type BrickKind,
  CAMPAIGN_MARKS,
  CLASSIC_MARKS,
  POWER_MARKS,
  type PowerMark,
} from '../../levels/marks.ts'
import { BACKDROPS } from './backdrops.ts'
import { brickPicture, CRACK_PICTURES } from './bricks.ts'
import { capsulePicture } from './capsules.ts'
import { centred, DARK, disc, filled, gradient, RED, repeated, ring, starPath, urlOf, YELLOW } from './svg.ts'

/** The radius that the round pictures are made at. */
export const ROUND_SPRITE_RADIUS = 24

export const brickSprite = (kind: BrickKind, color: string, hits: number): string => `${kind} ${color} ${hits}`
export const capsuleSprite = ({ kind, points = 0 }: PowerMark): string => `${kind} ${points}`

const round = (content: string): string => centred(2 * ROUND_SPRITE_RADIUS, 2 * ROUND_SPRITE_RADIUS, content)
const SHADE = gradient('shade', 'linear', '#ffffff70', '#ffffff00', '#190f3a70')
const sphere = (radius: number, color: string): string => disc(0, 0, radius, color) + disc(0, 0, radius, 'url(#shade)')

/** Its colour changes and its spikes grow with its rage. */
const BOSS_PICTURES = ['#7a3fd6', '#c8162f', '#ff6a13'].map((color, rage) =>
  centred(
    3 * BOSS_RADIUS,
    3 * BOSS_RADIUS,
    SHADE +
      filled(starPath(0, 0, 24 + 8 * rage, BOSS_RADIUS + 8 + 5 * rage, BOSS_RADIUS - 6), YELLOW) +
      sphere(BOSS_RADIUS, color) +
      ring(0, 0, BOSS_RADIUS - 1, DARK, 2) +
      repeated(12, (at) =>
        disc(48 * Math.sin((at * Math.PI) / 6), 48 * Math.cos((at * Math.PI) / 6), 2.5, '#fff', 0.7),
      ) +
      disc(0, 0, 40, DARK),
  ),
)

const bricks = [...CAMPAIGN_MARKS.values(), ...CLASSIC_MARKS.values()].flatMap(
  ({ kind, color, hits, fullHits = hits }) => {
    const counts = hits === 0 ? [0] : Array.from({ length: fullHits }, (_, at) => at + 1)
    return kind === 'boss'
      ? []
      : counts.map((left) => [brickSprite(kind, color, left), brickPicture(kind, color, left)])
  },
)

const PICTURES: Record<string, string> = {
  ...Object.fromEntries(bricks),
  ...Object.fromEntries([...POWER_MARKS.values()].map((power) => [capsuleSprite(power), capsulePicture(power)])),
  ...Object.fromEntries(CRACK_PICTURES.map((picture, stage) => [`cracks ${stage}`, picture])),
  ...Object.fromEntries(BACKDROPS.map((picture, chapter) => [`backdrop ${chapter}`, picture])),
  glow: round(
    gradient('glow', 'radial', '#fff', '#ffffff50', '#ffffff00') + disc(0, 0, ROUND_SPRITE_RADIUS, 'url(#glow)'),
  ),
  bumper: round(
    SHADE +
      sphere(ROUND_SPRITE_RADIUS, '#fff') +
      sphere(20, RED) +
      ring(0, 0, 13, '#fff', 2) +
      filled(starPath(0, 0, 10, 10, 4.5), YELLOW),
  ),
  ...Object.fromEntries(BOSS_PICTURES.map((picture, rage) => [`boss ${rage}`, picture])),
}

export const sprites = await load(
  Object.fromEntries(
    Object.entries(PICTURES).map(([name, picture]) => [name, image(urlOf(picture), { smooth: true })]),
  ),
)

// The page and the thumbnails use the backdrops too.
const sheet = new CSSStyleSheet()
for (const [chapter, picture] of BACKDROPS.entries()) {
  sheet.insertRule(`[data-chapter="${chapter}"] { --backdrop: url("${urlOf(picture)}") }`)
}
document.adoptedStyleSheets.push(sheet)
