import { type CastHit, cast } from '@carom/engine'
import type { Editor, Placed, Refusal } from '../editor.ts'
import { type Scene, withDistinctNames } from '../scene/shape.ts'
import { type Axis, axisOf, needsAxis } from './axis.ts'
import { type PairOverlap, pairOverlapsOf } from './pair.ts'
import { type Sweep, sweepOf } from './sweep.ts'

/** All that the engine has to say about this moment, for the picture and the panel alike. */
export interface Answers {
  readonly scene: Scene
  readonly frame: number
  readonly placed: readonly Placed[]
  readonly selected: Placed | undefined
  readonly overlaps: readonly PairOverlap[]
  /** The shape that the selected one is compared with. */
  readonly other: Placed | undefined
  readonly axis: Axis | undefined
  readonly refusal: Refusal | undefined
  readonly sweep: Sweep | undefined
  readonly ray: CastHit | undefined
}

/** Picks the shape to compare the selected one with. */
export type Chooser = (others: readonly Placed[], overlaps: readonly PairOverlap[]) => Placed | undefined

/** A sweep starts from the scene, not from where a run has got to, so the last one holds until an edit. */
export function answersOf(editor: Editor, choose: Chooser, last?: Answers): Answers {
  const { world, scene, frame, refusal } = editor
  const shapes = withDistinctNames(scene.shapes)
  const placed = editor.placed.map((shape) => ({ ...shape, name: shapes[shape.index]?.name ?? '' }))
  const selected = placed.find(({ index }) => index === scene.selected)
  const { tool, fromX, fromY, toX, toY } = scene
  // The depth of two concave shapes is too costly to ask for at every step while nothing moves.
  const still = last?.scene === scene && last.frame === frame ? last : undefined
  const overlaps = still?.overlaps ?? (selected ? pairOverlapsOf(world, selected, placed) : [])
  const others = placed.filter((shape) => shape !== selected)
  const other = choose(others, overlaps)
  const hasAxis = tool === 'move' && selected && other && needsAxis(selected, other)
  const knownAxis = still?.other?.index === other?.index ? still?.axis : undefined
  return {
    scene,
    frame,
    placed,
    selected,
    overlaps,
    other,
    axis: hasAxis ? (knownAxis ?? axisOf(selected, other)) : undefined,
    refusal,
    sweep: tool !== 'sweep' ? undefined : last?.scene === scene ? last.sweep : sweepOf({ ...scene, shapes }),
    ray: tool === 'ray' ? cast(world, { x: fromX, y: fromY }, { x: toX - fromX, y: toY - fromY }) : undefined,
  }
}
