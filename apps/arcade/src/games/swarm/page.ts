import { Velocity } from '@carom/engine'
import { type Playing, type PlayOptions, webgl } from '@carom/engine/browser'
import { MOST_BALLS } from '../swarm.ts'

const STEPS_PER_READING = 20
/** Catching up with steps that are longer than this would only make each frame later than the last. */
const SLOW_STEP_MILLISECONDS = 8

export const options = (): PlayOptions => ({ painter: webgl })

/** Feeds a slider to the swarm, and shows how long its steps take. */
export function addControls({ world, intercept }: Playing, parent: HTMLElement): void {
  const range = { type: 'range', min: '0', max: `${MOST_BALLS}`, step: '1000', value: '10000', ariaLabel: 'Balls' }
  const slider = Object.assign(document.createElement('input'), range)
  const reading = document.createElement('span')
  parent.append(slider, reading)

  let pace = ''
  // A rewind or a recording changes the crowd without the slider, and even without a step.
  const showReading = (): void => {
    const text = `${world.query(Velocity).length.toLocaleString('en')} balls${pace}`
    if (reading.textContent !== text) reading.textContent = text
    requestAnimationFrame(showReading)
  }
  showReading()

  const times: number[] = []
  let isBehind = false
  intercept((input, next) => {
    if (isBehind) return
    const start = performance.now()
    next({ ...input, axes: { crowd: slider.valueAsNumber / MOST_BALLS } })
    const time = performance.now() - start
    isBehind = time > SLOW_STEP_MILLISECONDS
    // This runs as soon as the frame's own callback has returned.
    if (isBehind) queueMicrotask(() => (isBehind = false))

    if (times.push(time) < STEPS_PER_READING) return
    const median = times.splice(0).sort((a, b) => a - b)[STEPS_PER_READING / 2] ?? 0
    pace = `: ${median.toFixed(1)} ms a step`
  })
}
