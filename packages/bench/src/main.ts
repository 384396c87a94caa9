import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { Measurement } from './measure.ts'
import { ENGINES, type Trial } from './trials.ts'

function measure(trial: Omit<Trial, 'seed'>): Measurement {
  const script = fileURLToPath(new URL('measure.js', import.meta.url))
  const runs = [1, 2, 3].map(
    (seed): Measurement =>
      JSON.parse(execFileSync(process.execPath, [script, JSON.stringify({ ...trial, seed })], { encoding: 'utf8' })),
  )
  return runs.sort((a, b) => a.msPerStep - b.msPerStep)[1]
}

for (const engine of Object.keys(ENGINES) as Trial['engine'][])
  console.log(engine, measure({ engine, scene: 'bricks', count: 10_000 }))
console.log('Carom, 100,000 balls', measure({ engine: 'Carom', scene: 'bricks', count: 100_000 }))
