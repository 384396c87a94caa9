import { Match } from '../net/match.ts'
import { checkedSettings, type MatchOptions } from '../net/match-options.ts'
import type { Transport } from '../net/transport.ts'
import type { Input, PlayerInput } from '../world/input.ts'
import { playerInputsOf } from '../world/players.ts'
import type { Schema } from '../world/schema.ts'
import type { Playing } from './play.ts'
import { enterRoom } from './room-link.ts'
import { type Session, sessionOf } from './session.ts'

/** A hundredth of a pixel or of a stick's reach is more than anyone can aim, and far shorter to send. */
const PRECISION = 100

/** Each game's latest match, and how it steps without one. */
const online = new WeakMap<Session, { readonly match: Match; readonly locally: Session['advance'] }>()

/**
 * Takes a running game online. Given a relay's address, it enters the room in the page's own address, or makes one and
 * puts it there, so that address is the link to send. Once the match has ended, the game goes on locally.
 */
export function playOnline<S extends Schema>(
  playing: Playing<S>,
  relay: string | Transport,
  options: MatchOptions = {},
): Match<S> {
  const session = sessionOf(playing)
  const players = session.kernel.players.all.length
  const { match: last, locally = session.advance } = online.get(session) ?? {}
  if (last && last.status !== 'ended') throw new Error('This game is online already. Call leave() on its match first.')
  // The match checks them too, but by then a socket would be open and the address changed.
  checkedSettings(options, players)
  const match = new Match(session.world, typeof relay === 'string' ? enterRoom(relay, players) : relay, options)
  online.set(session, { match, locally })
  match.onStep(() => session.announceStep())
  session.signal.addEventListener('abort', () => match.leave())

  giveAllDevicesToOne(session)
  session.advance = (input: Input): void => {
    if (match.status === 'ended') {
      session.advance = locally
      session.input.useSchema(session.game)
      // The game is told that all have gone, so that it does not go on with players whom nobody steers.
      locally({ players: session.kernel.players.all.map(({ joined }) => (joined ? { presence: 'left' } : {})) })
      return
    }
    // New code brings back each player's own bindings.
    if (input.players) giveAllDevicesToOne(session)
    const { tick } = session.world
    match.step(rounded(playerInputsOf(input)[0]))
    session.speed = 1
    session.isGoingOn = session.world.tick > tick
  }
  return match as unknown as Match<S>
}

/** There is one person at this page, so any player's keys and any pad are theirs. */
function giveAllDevicesToOne({ game, input }: Session): void {
  const actions = Object.entries(game.actions ?? {}).map(([action, bindings]) => [action, bindings.flat()])
  input.useSchema({ ...game, players: 1, actions: Object.fromEntries(actions) })
}

function rounded({ held, pressed, axes = {}, pointer }: PlayerInput = {}): PlayerInput {
  const round = (value = 0): number => Math.round(value * PRECISION) / PRECISION
  const { x, y, screenX = x, screenY = y } = pointer ?? {}
  return {
    held,
    pressed,
    axes: Object.fromEntries(
      Object.entries(axes).flatMap(([name, value]) => (value === undefined ? [] : [[name, round(value)]])),
    ),
    pointer: pointer && { x: round(x), y: round(y), screenX: round(screenX), screenY: round(screenY) },
  }
}
