import { CODE, newCode, relayTransport } from '../net/relay-transport.ts'
import type { Transport } from '../net/transport.ts'

const LEFT_KEY = 'carom-room'

/** Connects to the room that the page's address names after its `#`, which browsers send to no server, or to a new one. */
export function enterRoom(relay: string, players: number): Transport {
  const fragment = new URLSearchParams(location.hash.slice(1))
  // A link that is pasted at the end of a sentence often takes the full stop or the bracket with it.
  const room = fragment.get('room')?.replace(/[^\w-]+$/, '') || newCode()
  if (!CODE.accepts(room)) return failed('This link is cut off or damaged, so it leads to no room.')
  const address = new URL(relay, location.href)
  const [scheme, rest] = [address.protocol.replace('http', 'ws'), address.host + address.pathname]
  if (location.protocol === 'https:' && scheme === 'ws:' && !isLoopback(address)) {
    return failed(`A page on https cannot reach ${relay}. The relay needs a wss:// address.`)
  }
  const transport = relayTransport(`${scheme}//${rest}`, { room, players, key: keyTo(room) })
  fragment.set('room', room)
  history.replaceState(history.state, '', `#${fragment}`)
  return transport
}

/**
 * A key is kept for its tab alone, so a reload gets its place back and a second tab is a second player. A tab that
 * closes leaves its key for the next that opens the link.
 */
function keyTo(room: string): string {
  const name = `carom-room:${room}`
  try {
    const [leftRoom, leftKey] = localStorage.getItem(LEFT_KEY)?.split(' ') ?? []
    const kept = sessionStorage.getItem(name) ?? (leftRoom === room ? leftKey : '')
    const key = CODE.accepts(kept) ? kept : newCode()
    if (key === leftKey) localStorage.removeItem(LEFT_KEY)
    sessionStorage.setItem(name, key)
    addEventListener('pagehide', () => localStorage.setItem(LEFT_KEY, `${room} ${key}`))
    return key
  } catch {
    // Where storage is forbidden, a reload is a new player, who can have the place once the relay has freed it.
    return newCode()
  }
}

function isLoopback({ hostname }: URL): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname)
}

function failed(problem: string): Transport {
  return { player: undefined, problem, send: () => undefined, listen: () => undefined }
}
