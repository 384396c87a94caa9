import { type CastHit, cast } from '@carom/engine'
import type { Editor, Placed } from '../editor.ts'
import { type Scene, withDistinctNames } from '../scene/shape.ts'
import { type Meeting, meetingsOf } from './pair.ts'
import { type Sweep, sweepOf } from './sweep.ts'

/** All that the engine has to say about this moment, for the picture and the panel alike. */
export interface Answers {
  readonly scene: Scene
  readonly placed: readonly Placed[]
  readonly selected: Placed | undefined
  readonly meetings: readonly Meeting[]
  readonly sweep: Sweep | undefined
  readonly ray: CastHit | undefined
}

/** A sweep starts from the scene, not from where a run has got to, so the last one holds until an edit. */
export function answersOf(editor: Editor, last?: Answers): Answers {
  const { world, scene } = editor
  const shapes = withDistinctNames(scene.shapes)
  const placed = editor.placed.map((shape) => ({ ...shape, name: shapes[shape.index]?.name ?? '' }))
  const selected = placed.find(({ index }) => index === scene.selected)
  const { tool, fromX, fromY, toX, toY } = scene
  return {
    scene,
    placed,
    selected,
    meetings: selected ? meetingsOf(world, selected) : [],
    sweep: tool !== 'sweep' ? undefined : last?.scene === scene ? last.sweep : sweepOf({ ...scene, shapes }),
    ray: tool === 'ray' ? cast(world, { x: fromX, y: fromY }, { x: toX - fromX, y: toY - fromY }) : undefined,
  }
}
