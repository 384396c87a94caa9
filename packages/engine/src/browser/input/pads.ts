/** Sent on the window when a pad's button goes down. Browsers send nothing, though they count it as a gesture. */
export const PAD_PRESS = 'carom-pad-press'
/** An axis of a pad that is not standard counts as resting when it is this near the middle. */
const CENTRED = 0.2

/** A pad's controls, in the order of the standard layout. */
export interface Pad {
  readonly buttons: readonly number[]
  readonly axes: readonly number[]
}

interface Seat {
  /** The browser's slot and the pad's id. */
  readonly key: string
  /** The controls that have been seen at rest. */
  readonly rested: Set<string>
  wasPressed: boolean
}

/** The connected pads, by player. A pad takes the first free seat whatever the browser's slot, and keeps it. */
export class Pads {
  private readonly seats: (Seat | undefined)[] = []

  read(): (Pad | undefined)[] {
    const { seats } = this
    const connected = new Map(gamepads().flatMap((pad, slot) => (pad ? [[`${slot} ${pad.id}`, pad]] : [])))
    for (const [player, seat] of seats.entries()) if (seat && !connected.has(seat.key)) seats[player] = undefined
    // Headsets and mice turn up as pads too, and should not come before a real one.
    for (const [key] of [...connected].sort(([, a], [, b]) => Number(isStandard(b)) - Number(isStandard(a)))) {
      if (seats.some((seat) => seat?.key === key)) continue
      seats[seats.includes(undefined) ? seats.indexOf(undefined) : seats.length] = {
        key,
        rested: new Set(),
        wasPressed: false,
      }
    }
    return seats.map((seat) => seat && controlsOf(connected.get(seat.key) as Gamepad, seat))
  }
}

/** An embedding page may forbid gamepads, and then asking throws. */
function gamepads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()]
  } catch {
    return []
  }
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard'
}

/**
 * On any other layout, only the first two axes are sure to be a stick: the rest may be triggers or a hat, which rest at
 * one end. And a wheel's pedal or a switch may be any control, so each counts only once it has been seen at rest.
 */
function controlsOf(pad: Gamepad, seat: Seat): Pad {
  const trusted = (control: string, value: number): number => {
    if (Math.abs(value) < CENTRED) seat.rested.add(control)
    return isStandard(pad) || seat.rested.has(control) ? value : 0
  }
  const buttons = pad.buttons.map(({ value }, index) => trusted(`button ${index}`, value))
  const axes = pad.axes.slice(0, isStandard(pad) ? 4 : 2).map((value, index) => trusted(`axis ${index}`, value))
  const isPressed = buttons.some((value) => value > CENTRED)
  if (isPressed && !seat.wasPressed) window.dispatchEvent(new Event(PAD_PRESS))
  seat.wasPressed = isPressed
  return { buttons, axes }
}
