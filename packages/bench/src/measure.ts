// Runs one trial, and prints its figures as JSON.
import { GCProfiler, getHeapStatistics } from 'node:v8'
import { ENGINES } from './engines/index.ts'
import { bricks, gas } from './scenes.ts'
import type { Measurement, Trial } from './trials.ts'

const WARM_UP_STEPS = 120
const WARM_UP_MS = 700
const LEAST_STEPS = 60
const LEAST_MS = 1000

const trial: Trial = JSON.parse(process.argv[2])
const load = await loaderOf(trial, Number(process.argv[3]))
const bytesBefore = process.memoryUsage.rss()
const loaded = await load()
const step = (): void => loaded.step()
const warm = performance.now() + WARM_UP_MS
for (let count = 0; count < WARM_UP_STEPS || performance.now() < warm; count++) step()

const collections = new GCProfiler()
collections.start()
const heapBefore = getHeapStatistics().used_heap_size
const cpuBefore = process.cpuUsage()
const end = performance.now() + LEAST_MS
let steps = 0
for (; steps < LEAST_STEPS || performance.now() < end; steps++) step()
const { user, system } = process.cpuUsage(cpuBefore)

let garbage = getHeapStatistics().used_heap_size - heapBefore
for (const { beforeGC, afterGC } of collections.stop().statistics) {
  garbage += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
}
const measurement: Measurement = {
  msPerStep: (user + system) / 1000 / steps,
  garbageBytesPerStep: garbage / steps,
  peakBytes: 1024 * process.resourceUsage().maxRSS - bytesBefore,
}
console.log(JSON.stringify(measurement))

async function loaderOf({ engine, scene, count }: Trial, seed: number): Promise<() => Promise<{ step(): void }>> {
  if (engine) {
    const [load, made] = [await ENGINES[engine](), { bricks, gas }[scene](count, seed)]
    return async () => load(made)
  }
  const { AWKWARD } = await import('./awkward.ts')
  return async () => AWKWARD[scene](count, seed)
}
