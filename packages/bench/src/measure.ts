// Runs one trial, and prints its figures as JSON.

import { GCProfiler, getHeapStatistics } from 'node:v8'
import { ENGINES } from './engines/index.ts'
import { bricks, gas } from './scenes.ts'
import type { Measurement, Trial } from './trials.ts'
import { jobsOf } from './work/index.ts'
import type { Job } from './work/job.ts'

const WARM_UP_STEPS = 120
const WARM_UP_MS = 700
const LEAST_STEPS = 60
const LEAST_MS = 1000
/** A very slow trial stops here, short of its least number of steps. */
const MOST_MS = 6000

const trial: Trial = JSON.parse(process.argv[2])
const load = await loaderOf(trial, Number(process.argv[3]))
const bytesBefore = process.memoryUsage.rss()
const loaded = await load()
let preparingMs = 0
const step = (): unknown => {
  if (loaded.prepare) {
    const began = performance.now()
    loaded.prepare()
    preparingMs += performance.now() - began
  }
  return loaded.step()
}
await run(WARM_UP_STEPS, WARM_UP_MS)

preparingMs = 0
const collections = new GCProfiler()
collections.start()
const heapBefore = getHeapStatistics().used_heap_size
const cpuBefore = process.cpuUsage()
const steps = await run(LEAST_STEPS, LEAST_MS)
const { user, system } = process.cpuUsage(cpuBefore)

let garbage = getHeapStatistics().used_heap_size - heapBefore
for (const { beforeGC, afterGC } of collections.stop().statistics) {
  garbage += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
}
const measurement: Measurement = {
  msPerStep: ((user + system) / 1000 - preparingMs) / steps,
  garbageBytesPerStep: garbage / steps,
  peakBytes: 1024 * process.resourceUsage().maxRSS - bytesBefore,
}
console.log(JSON.stringify(measurement))

/** Returns how many steps it took. */
async function run(leastSteps: number, leastMs: number): Promise<number> {
  const began = performance.now()
  let count = 0
  for (; performance.now() - began < (count < leastSteps ? MOST_MS : leastMs); count++) {
    const result = step()
    if (result instanceof Promise) await result
  }
  return count
}

async function loaderOf(trial: Trial, seed: number): Promise<() => Promise<Job>> {
  if ('work' in trial) {
    const jobs = await jobsOf(trial.by)
    return async () => jobs[trial.work](trial.count, seed)
  }
  const { engine, scene, count } = trial
  if (engine) {
    const [load, made] = [await ENGINES[engine](), { bricks, gas }[scene](count, seed)]
    return async () => load(made)
  }
  const { AWKWARD } = await import('./awkward.ts')
  return async () => AWKWARD[scene](count, seed)
}
