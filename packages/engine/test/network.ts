// A simulated network, and pages that play over it. All of it is seeded, and no real time passes.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { vi } from 'vitest'
import { World } from '../src/index.ts'
import { Match } from '../src/net/index.ts'
import { randomInput } from '../src/net/random-input.ts'
import { seededGenerator } from '../src/world/generator.ts'

const FRAME_MS = 1000 / 60

export class Network {
  time = 0
  pages = []
  /** Whether what `from` sends to `to` is lost just now. */
  isCut = () => false
  #flying = []

  /** `latency` and `jitter` are one way, in milliseconds. Jitter reorders. */
  constructor(game, { seed = 1, latency = 0, jitter = 0, loss = 0, repeats = 0, isReliable, ...options } = {}) {
    const generator = seededGenerator(seed)
    Object.assign(this, { game, seed, isReliable, link: { latency, jitter, loss, repeats }, options })
    this.random = () => uniformFloat64(generator)
    // A match makes its ids with this.
    vi.spyOn(Math, 'random').mockImplementation(this.random)
  }

  /** Opens a page for a player, in place of any that they had. Each has a seed of its own, as real pages do. */
  open(player, { game = this.game, rate = 1, ...options } = {}) {
    const seed = Math.floor(this.random() * 1e6)
    const inputs = randomInput({ ...game, players: 1 }, seed)
    const page = { world: new World(game, { seed }), rate, due: 0, sent: 0, input: () => inputs({}).players[0] }
    page.transport = {
      player,
      isReliable: this.isReliable,
      send: (message) => {
        page.sent += message.length
        this.send(player, message)
      },
      listen: (receive) => Object.assign(page, { receive }),
    }
    page.match = new Match(page.world, page.transport, { now: () => this.time, ...this.options, ...options })
    this.pages[player] = page
    return page
  }

  /** Opens a page for each player, and runs until they play. */
  start() {
    for (let player = 0; player < this.game.players; player++) if (!this.pages[player]) this.open(player)
    this.runUntilPlaying()
    return this.pages
  }

  send(from, message) {
    const { latency, jitter, loss, repeats } = this.link
    for (const to of this.pages.keys()) {
      for (let copies = 1 + (this.random() < repeats); copies > 0 && to !== from; copies--) {
        if (this.random() < loss || this.isCut(from, to)) continue
        this.#flying.push({ from, to, message, at: this.time + latency + jitter * this.random() })
      }
    }
  }

  /** A page with a `rate` of 0 is a hidden tab: messages reach it, but it takes no steps. */
  run(frames) {
    for (let frame = 0; frame < frames; frame++) {
      this.time += FRAME_MS
      const arrived = this.#flying.filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at)
      this.#flying = this.#flying.filter(({ at }) => at > this.time)
      for (const { from, to, message } of arrived) this.pages[to]?.receive(from, message)
      for (const page of this.openPages)
        for (page.due += page.rate; page.due >= 1; page.due--) page.match.step(page.input())
    }
  }

  get openPages() {
    return this.pages.filter(Boolean)
  }

  /** Returns how many frames it took. */
  runUntil(isDone, most = 3000) {
    for (let frames = 0; frames < most; frames++) {
      if (isDone()) return frames
      this.run(1)
    }
    const states = this.openPages.map(({ match }) => `${match.status} at ${match.world.tick} with ${match.players}`)
    throw new Error(`It never happened. The matches: ${states.join('; ')}.`)
  }

  runUntilPlaying() {
    const isIn = ({ match }) => match.status === 'playing' && match.players.length === this.openPages.length
    return this.runUntil(() => this.openPages.every(isIn))
  }

  /** Plays on, and gives each page's hash of one tick that none of them has reached yet. */
  hashesAt(tick = Math.max(...this.openPages.map(({ world }) => world.tick)) + 100) {
    const hashes = []
    for (const { match } of this.openPages) match.onStep((world) => world.tick === tick && hashes.push(world.hash()))
    this.runUntil(() => hashes.length === this.openPages.length, 3 * tick + 3000)
    return hashes
  }
}
