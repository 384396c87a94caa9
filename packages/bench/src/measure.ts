// Runs one trial and prints its figures. Each has a process to itself, so no engine warms up or litters for another.
import { GCProfiler, getHeapStatistics } from 'node:v8'
import { loadTrial, type Trial } from './trials.ts'

export interface Measurement {
  /** CPU time. */
  msPerStep: number
  garbageBytesPerStep: number
}

const WARM_UP_STEPS = 120
const LEAST_STEPS = 60
const LEAST_MS = 1000

const trial: Trial = JSON.parse(process.argv[2])
const { step } = await loadTrial(trial)
for (let count = 0; count < WARM_UP_STEPS; count++) step()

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
const measurement: Measurement = { msPerStep: (user + system) / 1000 / steps, garbageBytesPerStep: garbage / steps }
console.log(JSON.stringify(measurement))
