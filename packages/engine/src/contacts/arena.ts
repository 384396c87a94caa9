import { Box } from '../geometry/box.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Bodies, bodiesOf } from './bodies.ts'
import type { ContactFinder } from './contact-system.ts'
import type { ContactHandler } from './decision.ts'
import { Forecast } from './forecast.ts'
import { HitLog } from './hit-log.ts'
import { Layers } from './layers.ts'
import { Materials } from './materials.ts'
import { Outliers } from './outliers.ts'
import { Passes } from './passes.ts'
import { GEOMETRY } from './shape-sizes.ts'
import { Tally } from './tally.ts'

/** All that `movement` and the contact systems share in one world. */
export class Arena {
  readonly kernel: Kernel
  readonly bodies: Bodies
  readonly materials: Materials
  readonly forecast: Forecast
  readonly outliers = new Outliers(this)
  /** For `predict`: the ground that the mover covers in the rest of the step. */
  readonly ahead = new Box()
  readonly layers = new Layers()
  readonly tally = new Tally()
  /** Movers that are passing through solids or walls. */
  readonly passes = new Passes()
  readonly finders: ContactFinder[] = []
  /** This step's hits. They can be read until the end of the next step, so two logs take turns. */
  hits = new HitLog()
  private lastHits = new HitLog()

  constructor(
    readonly world: World,
    readonly onContact: ContactHandler | undefined,
  ) {
    this.kernel = kernelOf(world)
    this.bodies = bodiesOf(world)
    this.materials = new Materials(this.kernel)
    this.kernel.memory.keep('passes', this.passes)
    this.forecast = new Forecast(this.bodies, this.passes, this.tally)
  }

  /** Takes in the world as the step starts. */
  begin(): void {
    ;[this.hits, this.lastHits] = [this.lastHits, this.hits]
    this.hits.count = 0
    // One bad number would spread to every body that it met, and hide where it came from.
    this.kernel.checks.checkWritten(GEOMETRY)
    this.bodies.begin()
    this.outliers.forget()
    this.layers.load(this.kernel)
    this.tally.begin(this.bodies.count)
    this.forecast.begin(this.bodies.count)
  }
}
