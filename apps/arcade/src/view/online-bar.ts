import { download, type Playing, playOnline } from '@carom/engine/browser'
import type { Match } from '@carom/engine/net'
import { copyLink, element, say } from './element.ts'

/** A build for a static host can name a relay elsewhere. */
const RELAY: string = import.meta.env.VITE_RELAY || 'relay'
const REFRESH_MS = 200

/** What the page says of a game that can be played online. */
export interface Online {
  /** By player, as in "You are the left player". */
  readonly names: readonly string[]
  readonly help: string
}

const forgetRoom = (): void => history.replaceState(null, '', location.search)

function statusOf({ status, player = 0, players, waitingFor, problem = '' }: Match, { names }: Online): string {
  switch (status) {
    case 'connecting':
      return 'Connecting…'
    case 'reconnecting':
      return 'The connection is lost. Trying again…'
    case 'waiting':
      if (players.length > 0)
        return `Waiting for ${waitingFor.map((each) => names[each]).join(' and ') || 'the others'}…`
      return player === 0
        ? 'Waiting for another player. Send them this link.'
        : 'Waiting for the other player to look at their page…'
    case 'playing':
      return `You are ${names[player]}. ${problem || (players.length > 1 ? '' : 'Nobody else is here now.')}`
    case 'refused':
      return `${problem} Both of you should reload the page.`
    case 'desynced':
      return `${problem} Reload to go on.`
    case 'ended':
      return problem && `${problem} You can still play on this device.`
  }
}

/** Adds the button that takes a game online, and shows how the match stands. A link to a room goes online at once. */
export function addOnlineBar(playing: Playing, online: Online, beforeMatch: () => void): void {
  const link = element<HTMLInputElement>('link')
  const localHelp = element('help').textContent ?? ''
  let match: Match | undefined

  function refresh(): void {
    const isOnline = match !== undefined && match.status !== 'ended'
    document.body.dataset.online = isOnline ? match?.status : 'off'
    say('match-status', match ? statusOf(match, online) : '')
    say('ping', match?.status === 'playing' && match.ping !== undefined ? `Ping ${match.ping} ms` : '')
    say('help', isOnline ? online.help : localHelp)
    element('save-desync').hidden = !match?.desync
    if (link.value !== location.href) link.value = location.href
  }

  function goOnline(): void {
    beforeMatch()
    playing.world.restart()
    match = playOnline(playing, RELAY, { minPlayers: 2 })
  }

  function leave(): void {
    match?.leave()
    forgetRoom()
    playing.world.restart()
  }

  /** The address may still name a room that was full. */
  function openRoom(): void {
    forgetRoom()
    goOnline()
  }

  async function copy(): Promise<void> {
    if (await copyLink(link.value)) say('copy', 'Copied')
    setTimeout(() => say('copy', 'Copy link'), 2000)
  }

  const saveDesync = async (): Promise<unknown> =>
    match?.desync && download('desync.recording.json', await match.desync.saveRecording())
  const actions = { 'go-online': openRoom, leave, copy, 'save-desync': saveDesync }
  for (const [id, act] of Object.entries(actions)) {
    element(id).addEventListener('click', () => {
      // Or the space bar would press the button again, in place of playing.
      element('stage').focus()
      act()
      refresh()
    })
  }
  if (location.hash.includes('room=')) goOnline()
  setInterval(refresh, REFRESH_MS)
  refresh()
}
