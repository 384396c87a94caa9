import { cornerError, energyDrift, tunnelling } from './accuracy.ts'
import { ENGINE_NAMES, ENGINES } from './engines/index.ts'
import { counted, ms, printTable, times } from './table.ts'
import { measureAll, type Trial } from './trials.ts'

const SCENES = ['bricks', 'gas'] as const

export function speed(): void {
  const [bricks, gas] = SCENES.map((scene) =>
    measureAll(ENGINE_NAMES.map((engine) => ({ engine, scene, count: 10_000 }))).map(({ msPerStep }) => msPerStep),
  )
  const lead = ([own, ...peers]: number[]): string => times(Math.min(...peers) / own)
  printTable('Speed: ms per step of 10,000 balls', [
    ['', ...SCENES],
    ...ENGINE_NAMES.map((name, at) => [name, ms(bricks[at]), ms(gas[at])]),
    ['Fastest peer / Carom', lead(bricks), lead(gas)],
  ])
}

export function scale(): void {
  const rows = SCENES.map((scene) => {
    const [small, large] = measureAll([10_000, 100_000].map((count) => ({ engine: 'Carom', scene, count })))
    const perBall = [large.peakBytes, large.garbageBytesPerStep].map((bytes) => (bytes / 100_000).toFixed(1))
    return [scene, ms(small.msPerStep), ms(large.msPerStep), times(large.msPerStep / small.msPerStep), ...perBall]
  })
  printTable('Scale: ms per step, and bytes per ball at 100,000', [
    ['', '10,000', '100,000', 'Growth', 'Peak memory', 'Garbage per step'],
    ...rows,
  ])
}

export async function accuracy(): Promise<void> {
  const rows = []
  for (const name of ENGINE_NAMES) {
    const engine = await ENGINES[name]()
    const { share, speed } = await tunnelling(engine)
    const drift = await energyDrift(engine)
    rows.push([
      name,
      `${Math.round(100 * share)}%${speed < 5400 ? `, slowed to ${counted(speed)} px/s` : ''}`,
      `${(await cornerError(engine)).toPrecision(2)}°`,
      Math.abs(drift) < 0.001 ? drift.toExponential(0) : `${(100 * drift).toFixed(1)}%`,
    ])
  }
  printTable('Accuracy', [['', 'Tunnels at 6,000 px/s', 'Median corner error', 'Energy after 600 gas steps'], ...rows])
}

export function variations(): void {
  const count = 10_000
  const [bricks, gas, paddle, huge, fast, snapshots] = measureAll([
    ...SCENES.map((scene): Trial => ({ engine: 'Carom', scene, count })),
    ...(['paddleAndBreaking', 'hugeBall', 'fastBall', 'snapshots'] as const).map((scene) => ({ scene, count })),
  ]).map(({ msPerStep }) => msPerStep)
  printTable('Variations on the scenes of 10,000 balls', [
    ['', 'ms per step', 'Over the plain scene'],
    ['bricks, with a kinematic paddle and a brick broken every step', ms(paddle), times(paddle / bricks)],
    ['gas, with a ball of radius 100', ms(huge), times(huge / gas)],
    ['gas, with a ball at 6,000 px/s', ms(fast), times(fast / gas)],
    ['bricks, a snapshot and a restore in place of a step', ms(snapshots), times(snapshots / bricks)],
  ])
}

export function awkward(): void {
  const scenes = [
    ['farOutside', 10_000, 'balls, half of them a million pixels off an open stage'],
    ['manyAreas', 10_000, 'hit areas, and as many balls'],
    ['churn', 10_000, 'balls among bricks, a twentieth replaced every step'],
    ['breakingAmongMany', 100_000, 'bricks, one broken every step'],
    ['oneSpot', 1000, 'balls put on one spot'],
  ] as const
  const rows = scenes.map(([scene, count, what]) => {
    const [single, double] = measureAll([count, 2 * count].map((count) => ({ scene, count })))
    return [`${counted(count)} ${what}`, ms(single.msPerStep), times(double.msPerStep / single.msPerStep)]
  })
  printTable('Awkward scenes', [['', 'ms per step', 'With twice as many (4x is quadratic)'], ...rows])
}
