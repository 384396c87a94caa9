import { type Epoch, newId, outranks, playersIn } from './epoch.ts'
import type { Status } from './messages.ts'

/** What a player says of itself and of the others. */
export type Report = Pick<Status, 'id' | 'hears' | 'epoch' | 'played'>

/** The reports of this player and of those that it hears, by player. */
type Reports = readonly (Report | undefined)[]

/** A new page listens for this long before it starts a match, in case one is going on already. */
const STEPS_OF_LISTENING = 30

/**
 * Decides when a new epoch is due, and who is in it. All players run this, and it lets only one act: the first of those
 * whose match has been played the most. If a bad link makes two think that they are that one, their epochs' ranks settle it.
 */
export class Membership {
  private steps = 0
  /** For how many steps each member has been out of touch. */
  private readonly absences: number[] = []

  constructor(
    private readonly player: number,
    private readonly minPlayers: number,
    private readonly timeoutSteps: number,
  ) {}

  /** Call it at each step. `isOut` is for players who need not be waited for. Gives an epoch if this player must start one. */
  review(reports: Reports, isOut: (player: number) => boolean): Epoch | undefined {
    const { player, absences } = this
    const own = reports[player] as Report
    const heard = reports.flatMap((report, other) => (report ? other : []))
    const linked = heard.filter((other) => areLinked(reports, player, other))
    const group = fullyLinked(reports, player, linked)
    const absent = own.epoch ? playersIn(own.epoch).filter((member) => !group.includes(member)) : []
    for (const other of reports.keys()) absences[other] = absent.includes(other) ? (absences[other] ?? 0) + 1 : 0
    this.steps++

    const members = reports.map((report, other) => (report && group.includes(other) ? report.id : null))
    const isDue = own.epoch
      ? group.some((other) => !belongsIn(own.epoch, reports, other)) || absent.length > 0
      : this.steps > STEPS_OF_LISTENING && (own.played > 0 || group.length >= this.minPlayers)
    if (!isDue || !leads(reports, player, own.epoch ? linked : heard)) return undefined
    if (absent.some((member) => !isOut(member) && absences[member] <= this.timeoutSteps)) return undefined
    const number = 1 + Math.max(...reports.map((report) => report?.epoch?.number ?? 0))
    return { id: newId(), number, leader: player, members }
  }

  resetTimeouts(): void {
    this.absences.fill(0)
  }
}

/** Whether each hears the other. */
function areLinked(reports: Reports, a: number, b: number): boolean {
  const hears = (from: number, to: number): boolean =>
    reports[to] !== undefined && reports[from]?.hears[to]?.[0] === reports[to].id
  return a === b || (hears(a, b) && hears(b, a))
}

/** The player, and as many of the others as can all hear each other. Those in its epoch have the first claim. */
function fullyLinked(reports: Reports, player: number, linked: readonly number[]): number[] {
  const isNew = (other: number): number => Number((reports[player]?.epoch?.members[other] ?? null) === null)
  const group = [player]
  for (const other of [...linked].sort((a, b) => isNew(a) - isNew(b))) {
    if (other !== player && group.every((member) => areLinked(reports, member, other))) group.push(other)
  }
  return group
}

/** Whether a player is in an epoch, or will be once its snapshot has arrived. */
function belongsIn(epoch: Epoch | null, reports: Reports, player: number): boolean {
  const { id, epoch: current } = reports[player] as Report
  return epoch !== null && epoch.members[player] === id && (epoch.id === current?.id || outranks(epoch, current))
}

function leads(reports: Reports, player: number, candidates: readonly number[]): boolean {
  const epochOf = (each: number): Epoch | null => (reports[each] as Report).epoch
  const isWith = (a: number, b: number): boolean =>
    a === b || (epochOf(a) !== null && epochOf(a)?.id === epochOf(b)?.id)
  // The members of one epoch must all give the same answer, so they go by the furthest of them.
  const playedBy = (each: number): number =>
    Math.max(...candidates.map((other) => (isWith(each, other) ? (reports[other] as Report).played : 0)))
  const firstWith = (each: number): number => candidates.find((other) => isWith(each, other)) as number
  return candidates.every((other) => {
    if (isWith(player, other)) return player <= other
    if (belongsIn(epochOf(other), reports, player)) return false
    if (belongsIn(epochOf(player), reports, other)) return true
    return (playedBy(player) - playedBy(other) || firstWith(other) - player) > 0
  })
}
