import { expect, test } from 'vitest'
import { replay } from '../src/index.ts'
import { Network } from './network.ts'
import { IS_SOAK } from './runs.ts'
import { skirmish } from './skirmish.ts'

const TICKS = IS_SOAK ? 100_000 : 4000

// The latency wanders up to 200 ms each way, and outages last up to three seconds.
test.each(IS_SOAK ? [2, 4] : [2])(
  `%i players end ${TICKS} ticks of a bad link on the hash of an offline replay`,
  { timeout: 600_000 },
  async (players) => {
    const game = skirmish(players)
    const network = new Network(game, { seed: players, latency: 100, jitter: 40, loss: 0.1, repeats: 0.02 })
    const ends = []
    for (const { match } of network.start()) {
      match.onStep((world) => world.tick === TICKS && ends.push({ hash: world.hash(), file: match.saveRecording() }))
    }
    while (ends.length < players) {
      network.link.latency = 160 * network.random()
      const [victim, kind] = [players, 4].map((count) => Math.floor(count * network.random()))
      network.isCut = [() => true, (from) => from === victim, (_, to) => to === victim, () => false][kind]
      network.run(180 * network.random())
      network.isCut = () => false
      network.run(1000)
      expect(network.time).toBeLessThan(((1.5 * TICKS + 1200) * 1000) / 60)
    }

    const offline = await replay(game, await ends[0].file)
    expect(offline.tick).toBe(TICKS)
    expect(ends.map(({ hash }) => hash)).toEqual(Array(players).fill(offline.hash()))
    expect(Math.min(...offline.state.shots.slice(0, players))).toBeGreaterThan(TICKS / 100)
    expect(offline.state.comings).toHaveLength(players)
  },
)
