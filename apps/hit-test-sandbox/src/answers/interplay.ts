import type { Shape } from '../scene/shape.ts'

/** What the engine does when two shapes meet, going by their kinds alone. */
export function interplay(a: Shape, b: Shape): 'reports' | 'bounces' | 'nothing' {
  if (a.kind === 'hit area' || b.kind === 'hit area') return 'reports'
  const balls = [a, b].filter(({ kind }) => kind === 'ball')
  return balls.length === 1 || balls.filter(({ form }) => form === 'circle').length === 2 ? 'bounces' : 'nothing'
}
