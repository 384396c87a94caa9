import { type Epoch, newId, outranks, playersIn } from './epoch.ts'
import type { Status } from './messages.ts'

/** What a player says of itself and of the others. */
export type Report = Pick<Status, 'id' | 'hears' | 'epoch'>

/** The reports of this player and of those that it hears, by player. */
type Reports = readonly (Report | undefined)[]

/** A new page listens for this long before it starts a match, in case one is going on already. */
const STEPS_OF_LISTENING = 30

/**
 * Decides when a new epoch is due, and who is in it. All players run this, and it lets only one act: the first of those
 * in the best epoch. If a bad link makes two think that they are that one, their epochs' ranks settle it.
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
    const { epoch } = reports[player] as Report
    const linked = reports.flatMap((_, other) => (areLinked(reports, player, other) ? other : []))
    const group = fullyLinked(reports, player, linked)
    const absent = epoch ? playersIn(epoch).filter((member) => !group.includes(member)) : []
    for (const other of reports.keys()) absences[other] = absent.includes(other) ? (absences[other] ?? 0) + 1 : 0
    this.steps++

    const members = reports.map((report, other) => (report && group.includes(other) ? report.id : null))
    const next = (): Epoch => ({ id: newId(), number: (epoch?.number ?? 0) + 1, leader: player, members })
    if (!epoch) {
      const isNew = this.steps > STEPS_OF_LISTENING && !reports.some((report) => report?.epoch)
      return isNew && linked[0] === player && group.length >= this.minPlayers ? next() : undefined
    }
    if (members.every((id, other) => id === epoch.members[other]) || !leads(reports, player, linked)) return undefined
    return absent.every((member) => isOut(member) || absences[member] > this.timeoutSteps) ? next() : undefined
  }

  excuseAll(): void {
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

function leads(reports: Reports, player: number, linked: readonly number[]): boolean {
  const own = reports[player]?.epoch as Epoch
  return linked.every((other) => {
    const epoch = reports[other]?.epoch
    return !epoch || (epoch.id === own.id ? other >= player : !outranks(epoch, own))
  })
}
