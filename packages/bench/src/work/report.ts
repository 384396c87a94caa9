import { counted, ms, printTable, times } from '../table.ts'
import { measureAll, type Trial } from '../trials.ts'
import type { Work } from './index.ts'

type OwnWork = Extract<Work, { by: 'Carom' }>['work']

function trialOf<By extends Work['by']>(by: By, work: Extract<Work, { by: By }>['work'], count: number): Trial & Work {
  return { by, work, count } as Trial & Work
}

const own = (work: OwnWork, count: number): Trial => trialOf('Carom', work, count)

const arcadeWalkers = trialOf('Phaser Arcade', 'walkers', 1000)
const arcadeTree = trialOf('Phaser Arcade', 'overlaps', 19_000)

/** What is done, Carom's trial, and the peer's. */
const BESIDE_PEERS: readonly (readonly [string, Trial, Trial & Work])[] = [
  ['1,000 box walkers under gravity on 19,000 tiles', own('walkers', 1000), arcadeWalkers],
  ['1,000 overlapsOf, 40x40, among those tiles', own('overlaps', 19_000), arcadeTree],
  ['1,000 cast, 40 px long', own('casts', 19_000), arcadeTree],
  ['1,000 nearest', own('nearest', 19_000), arcadeTree],
  ['A settled pile of 4,500 balls', own('pile', 4500), trialOf('Box2D v3', 'pile', 4500)],
  ['The same, stirred by a paddle', own('stirredPile', 4500), trialOf('Box2D v3', 'stirredPile', 4500)],
  ['2,000 balls steered to a point', own('crowd', 2000), trialOf('Box2D v3', 'crowd', 2000)],
  ['Spawn and despawn 2,000 entities', own('spawning', 2000), trialOf('Koota', 'spawning', 2000)],
  [
    'Add and remove a component on 10,000',
    own('addingAndRemoving', 10_000),
    trialOf('Koota', 'addingAndRemoving', 10_000),
  ],
  ['1,000 balls among 1,000 long diagonal segments', own('lanes', 1000), trialOf('A plain loop', 'lanes', 1000)],
]

/** What is done and its trial, then the baseline and its trial. */
const BESIDE_ITSELF: readonly (readonly [string, Trial, string, Trial])[] = [
  ['One walker among 40,000 static solids', own('oneWalker', 40_000), 'Among 1,000', own('oneWalker', 1000)],
  [
    'The same, while a system takes store(Position)',
    own('oneWalkerWithStore', 40_000),
    'Without',
    own('oneWalker', 40_000),
  ],
  ['Gas of 10,000 with an empty onContact', own('gasWithHandler', 10_000), 'Without', own('gas', 10_000)],
  [
    'Spawning until query().length is 16,000',
    own('spawningUntilEnough', 16_000),
    'Until 4,000',
    own('spawningUntilEnough', 4000),
  ],
]

function timed(...trials: Trial[]): number[] {
  return measureAll(trials).map(({ msPerStep }) => msPerStep)
}

const ON_LAYERS: typeof BESIDE_PEERS = [
  ['1,000 box walkers', own('walkersOnLayer', 1000), arcadeWalkers],
  ['1,000 overlapsOf, 40x40', own('overlapsOnLayer', 19_000), arcadeTree],
  ['1,000 cast, 40 px long', own('castsOnLayer', 19_000), arcadeTree],
  ['1,000 nearest', own('nearestOnLayer', 19_000), arcadeTree],
]

const BY_SIDE: readonly (readonly [string, OwnWork])[] = [
  ['A step of 100 balls', 'layerStep'],
  ['A changed tile, a snapshot and a restore', 'layerSnapshot'],
  ['A changed tile and a hash', 'layerHash'],
]

const box2dCrates = trialOf('Box2D v3', 'crates', 2000)

const BODIES: typeof BESIDE_PEERS = [
  ['1,000 characters on a layer of 19,000 tiles', own('characters', 1000), arcadeWalkers],
  ['2,000 crates in stacks of 20', own('crates', 2000), box2dCrates],
  ['The same, kept awake', own('cratesAwake', 2000), box2dCrates],
  ['2,000 crates in a wall 20 high', own('crateWall', 2000), trialOf('Box2D v3', 'crateWall', 2000)],
  ['1,000 balls among 100 turning blades', own('mill', 1000), trialOf('Box2D v3', 'mill', 1000)],
  ['1,000 balls over a polygon of 2,000 points', own('hills', 1000), trialOf('Box2D v3', 'hills', 1000)],
]

function printBesidePeers(title: string, rows: typeof BESIDE_PEERS): void {
  printTable(title, [
    ['', 'Carom', 'Peer', 'Its time', 'Peer / Carom'],
    ...rows.map(([what, trial, peer]) => {
      const [ours, theirs] = timed(trial, peer)
      return [what, ms(ours), peer.by, ms(theirs), times(theirs / ours)]
    }),
  ])
}

export function games(): void {
  printBesidePeers("Games' work: ms per step", BESIDE_PEERS)
  printTable('Costs that must stay small: ms per step', [
    ['', 'Carom', 'Beside', 'Its time', 'Over that'],
    ...BESIDE_ITSELF.map(([what, trial, beside, base]) => {
      const [time, baseTime] = timed(trial, base)
      return [what, ms(time), beside, ms(baseTime), times(time / baseTime)]
    }),
  ])
}

export function bodies(): void {
  printBesidePeers('Characters, crates and polygons: ms per step', BODIES)
}

/** What is done, Carom's work, any peer's, and the largest count that the peer can finish in a few minutes. */
const PIECES: readonly (readonly [string, OwnWork, Work?, number?])[] = [
  ['Children of moving parents', 'children'],
  ['Children of turning parents', 'orbiters'],
  ['Links of one chain', 'chain'],
  ['Children spawned, and despawned with their parents', 'orphans'],
  ['Tweens of a field', 'tweens', { by: 'Phaser 4', work: 'tweens' }],
  ['Tweens started and ended', 'briefTweens', { by: 'Phaser 4', work: 'briefTweens' }, 1000],
  ['Tweened solids', 'tweenedSolids'],
  ['Sequences that act twice a second', 'sequences', { by: 'Phaser 4', work: 'sequences' }],
  ['Items of a menu', 'menu'],
  ['Cells of a path from corner to corner', 'path', { by: 'EasyStar', work: 'path' }],
  ['Cells of a flow field, all searched anew', 'field'],
  ['Walkers that ask a field of 200x200 the way', 'fieldWalkers'],
  ['Items shuffled', 'shuffle'],
]

export function pieces(): void {
  const counts = [10, 1000, 100_000]
  const rows = PIECES.map(([what, work, peer, most = Infinity]) => {
    const found = counts.map((count) => timed(own(work, count), ...(peer && count <= most ? [{ ...peer, count }] : [])))
    const cells = found.map(([ours, theirs]) => (theirs ? `${ms(ours)} (${times(theirs / ours)})` : ms(ours)))
    return [what, ...cells, times(found[2][0] / found[1][0]), peer?.by ?? '']
  })
  printTable("The pieces of a game: ms per step, and a peer's over Carom's", [
    ['', ...counts.map(counted), 'Growth (10,000x is quadratic)', 'Peer'],
    ...rows,
  ])
}

export async function calls(): Promise<void> {
  const { WORK } = await import('./calls/index.ts')
  const rows = Object.keys(WORK).map((work) => {
    const [small, large] = timed(trialOf('Calls', work, 1000), trialOf('Calls', work, 10_000))
    return [work, ms(small), ms(large), times(large / small)]
  })
  printTable('The other public calls: ms for n', [['', '1,000', '10,000', 'Growth (100x is quadratic)'], ...rows])
}

export function survivors(): void {
  const ours = trialOf('Survivors', 'packed', 2000)
  printBesidePeers("Survivors' whole step, with 2,000 enemies packed round the hero: ms", [
    ['Beside the crowd alone, steered and stepped', ours, trialOf('Box2D v3', 'hordeAndSteering', 2000)],
    ['Beside that step, with its steering left out', ours, trialOf('Box2D v3', 'horde', 2000)],
  ])
}

export function tiles(): void {
  printBesidePeers('On a layer with 19,000 solid tiles: ms per step', ON_LAYERS)
  printTable('A layer by its size: ms', [
    ['', '50x50', '2,000x2,000', 'Over that'],
    ...BY_SIDE.map(([what, work]) => {
      const [small, large] = timed(own(work, 50), own(work, 2000))
      return [what, ms(small), ms(large), times(large / small)]
    }),
  ])
}
