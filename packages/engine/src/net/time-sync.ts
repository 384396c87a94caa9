/** The share that each new sample has in a lead. It averages out jitter over about half a second. */
const SMOOTHING = 1 / 16
/** A smaller lead would only be handed to the other player by skipping a whole tick. */
const LEAD_TO_GIVE_UP = 0.6
/** The peers' reports take a round trip to show a skip, and a game that seldom skips looks smooth. */
const STEPS_BETWEEN_SKIPS = 12

/**
 * Keeps the clocks together, as GGPO does. Each side reports how many ticks of the other's input it is predicting. Half
 * the difference is how far ahead it is, and the one that is ahead skips a step now and then.
 */
export class TimeSync {
  private readonly leads = new Map<number, number>()
  private stepsSinceSkip = 0

  /** Both are in ticks, and below zero where input arrives before it is needed. */
  sample(player: number, predictedHere: number, predictedThere: number): void {
    const lead = this.leads.get(player) ?? 0
    this.leads.set(player, lead + SMOOTHING * ((predictedHere - predictedThere) / 2 - lead))
  }

  /** Call it at each step. It goes by the mean lead, since those of all the players add up to zero: they cannot all wait. */
  shouldSkip(): boolean {
    const { leads } = this
    if (++this.stepsSinceSkip < STEPS_BETWEEN_SKIPS) return false
    if ([...leads.values()].reduce((sum, lead) => sum + lead, 0) <= LEAD_TO_GIVE_UP * leads.size) return false
    for (const [player, lead] of leads) leads.set(player, lead - 1)
    this.stepsSinceSkip = 0
    return true
  }
}
