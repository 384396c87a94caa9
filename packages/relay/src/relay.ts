import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import { Connection } from './connection.ts'
import { DEFAULT_LIMITS, type Limits, MOST_PLAYERS } from './limits.ts'
import { Rooms } from './rooms.ts'

export const DEFAULT_PORT = 5170
const HEARTBEAT_MS = 2000
/** Connections that have yet to join, or are closing. */
const SPARE_CONNECTIONS = 200

export interface RelayOptions extends Partial<Limits> {
  /** Loopback by default. */
  readonly host?: string
  /** 0 takes any free port. */
  readonly port?: number
}

export interface Relay {
  /** The address for `playOnline`. */
  readonly url: string
  readonly rooms: number
  close(): Promise<void>
}

/** Starts a server that passes messages between the players of each room. It keeps nothing and contacts nobody. */
export async function startRelay(options: RelayOptions = {}): Promise<Relay> {
  const { host = '127.0.0.1', port = DEFAULT_PORT, ...given } = options
  const limits = { ...DEFAULT_LIMITS, ...given }
  const now = (): number => performance.now() / 1000
  const rooms = new Rooms(limits)
  const connections = new Set<Connection>()

  const joinTimeoutMs = 1000 * limits.joinSeconds
  const timeouts = {
    headersTimeout: joinTimeoutMs,
    requestTimeout: joinTimeoutMs,
    connectionsCheckingInterval: HEARTBEAT_MS,
  }
  const server = createServer(timeouts, (_, response) => {
    response.writeHead(200, { 'content-type': 'text/plain', connection: 'close' }).end('This is a Carom relay.\n')
  })
  server.maxConnections = limits.rooms * MOST_PLAYERS + SPARE_CONNECTIONS
  server.timeout = joinTimeoutMs
  await once(server.listen(port, host), 'listening')

  // A message that is somewhat too large is read, so that it can be refused in words. A larger one is not.
  const frames = { maxPayload: 4 * limits.messageBytes, maxFragments: 64, autoPong: false, closeTimeout: joinTimeoutMs }
  const sockets = new WebSocketServer({ server, ...frames })
  sockets.on('error', (error) => console.error(`The relay could not take a connection: ${error.message}`))
  sockets.on('connection', (socket, { url = '' }) => {
    const connection = new Connection(socket, url, rooms, limits, now)
    connections.add(connection)
    socket.on('close', () => connections.delete(connection))
  })
  const timer = setInterval(() => {
    for (const connection of connections) connection.heartbeat()
    rooms.closeEmpty(now())
  }, HEARTBEAT_MS)

  const { address, family, port: taken } = server.address() as AddressInfo
  return {
    url: `ws://${family === 'IPv6' ? `[${address}]` : address}:${taken}`,
    get rooms() {
      return rooms.count
    },
    async close() {
      clearInterval(timer)
      for (const socket of sockets.clients) socket.terminate()
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}
