import { hotReload } from '@carom/engine/browser'
import { Draft } from '../playground/draft.ts'
import { isCodeLink } from '../playground/link.ts'
import { create, element, say } from './element.ts'
import { EXHIBITS, type Exhibit } from './exhibits.ts'
import { addOnlineBar } from './online-bar.ts'
import { Original } from './original.ts'
import { type Page, start } from './page.ts'
import { PAGES } from './pages.ts'

const hasFlag = (flag: string): boolean => new URLSearchParams(location.search).has(flag)

/** Plays one game beside its source. */
export async function showGame(exhibit: Exhibit): Promise<void> {
  const { name, title, help, buttons, online } = exhibit
  document.title = `${title} · Carom Arcade`
  say('help', help)
  listGames(exhibit)
  offerFullWindow(name)
  // A link that is pasted into a tab with this game changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload())

  const { playing, gameOf } = await start(PAGES[name] as Page, {
    canvas: element('stage'),
    controls: element('controls'),
    buttons,
    warn: (problem) => element('problem').append(problem),
  })
  const original = new Original(playing)
  // Scrubbing or editing a match would put it out of step.
  if (online) addOnlineBar(playing, online, () => original.inspect(false))

  let stage: { inspect(isWanted: boolean): unknown } = original
  element('inspect').addEventListener('click', () => stage.inspect(element('inspect').ariaPressed !== 'true'))
  if (hasFlag('inspect') && !location.hash.includes('room=')) original.inspect(true)

  // The editor and its compiler are most of the download, and on a phone they are out of sight at first.
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return
    observer.disconnect()
    try {
      const { openPlayground } = await import('../playground/playground.ts')
      stage = await openPlayground(exhibit, original)
    } catch (error) {
      say('note', `The editor could not be loaded, so reload the page. ${(error as Error).message}`)
    }
  })
  observer.observe(element(hasCodeToOffer(name) && !hasFlag('alone') ? 'play' : 'source'))

  if (import.meta.hot) {
    const reload = hotReload(playing)
    onPagesEdited = (pages) => reload(pages && gameOf(pages[name] as Page))
  }
}

let onPagesEdited: ((pages?: typeof PAGES) => void) | undefined
import.meta.hot?.accept('./pages.ts', (module) => onPagesEdited?.(module?.PAGES))

function hasCodeToOffer(name: string): boolean {
  return isCodeLink(location.hash) || new Draft(name).read() !== undefined
}

function listGames(current: Exhibit): void {
  for (const { name, title } of EXHIBITS) {
    element('games').append(
      create('a', { href: `?game=${name}`, ariaCurrent: name === current.name ? 'page' : null }, title),
    )
  }
  element('games').querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' })
}

/** The page is not loaded again, so a match or an edited game goes on. */
function offerFullWindow(name: string): void {
  const link = element<HTMLAnchorElement>('alone')
  const follow = (): void => void document.body.classList.toggle('alone', hasFlag('alone'))
  link.search = `game=${name}&alone`
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    history.pushState(null, '', link.search + location.hash)
    follow()
  })
  addEventListener('popstate', follow)
  follow()
}
