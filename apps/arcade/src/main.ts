import { hotReload, play } from '@carom/engine/browser'
import { highlight } from 'sugar-high'
import * as catalog from './view/catalog.ts'
import { element } from './view/element.ts'
import { addOnlineBar } from './view/online-bar.ts'

const address = new URLSearchParams(location.search)
const chosenIn = ({ EXHIBITS }: typeof catalog): catalog.Exhibit =>
  EXHIBITS.find(({ game }) => game.name === address.get('game')) ?? EXHIBITS[0]
const exhibit = chosenIn(catalog)

// The page has the markup for one file, which is copied for the others.
const sourceView = element('file').parentElement as HTMLElement
const fileMarkup = [...sourceView.children].map((child) => child.cloneNode(true))

function showSource(from: typeof catalog): void {
  sourceView.replaceChildren()
  for (const [index, { path, text }] of from.sourcesOf(chosenIn(from)).entries()) {
    const section = document.createElement('section')
    section.append(...fileMarkup.map((node) => node.cloneNode(true)))
    const [imports = '', ...code] = text.split('\n\n')
    const contents = { file: path, imports: highlight(imports), code: highlight(code.join('\n\n')) }
    for (const [id, innerHTML] of Object.entries(contents)) {
      Object.assign(section.querySelector(`#${id}`) as Element, { innerHTML, id: index === 0 ? id : `${id}-${index}` })
    }
    sourceView.append(section)
  }
}

for (const { game, title } of catalog.EXHIBITS) {
  const link = { href: `?game=${game.name}`, textContent: title, ariaCurrent: game === exhibit.game ? 'page' : null }
  element('games').append(Object.assign(document.createElement('a'), link))
}
document.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' })
document.title = `${exhibit.title} · Carom Arcade`
document.body.classList.toggle('alone', address.has('alone'))
element('alone').setAttribute('href', `?game=${exhibit.game.name}&alone`)
// It takes any room along, so a match goes on.
element('alone').addEventListener('click', () => Object.assign(element('alone'), { hash: location.hash }))
element('help').textContent = exhibit.help
showSource(catalog)

const canvas = element<HTMLCanvasElement>('stage')
const warn = (problem: string): void => element('problem').append(problem)
const options = { canvas, ...(await exhibit.options?.(warn)) }
const playing = play(catalog.gameOf(exhibit, options), options)
exhibit.addControls?.(playing, element('help'))

let closeInspector: (() => void) | undefined
function noteInspector(close?: () => void): void {
  closeInspector = close
  element('inspect').ariaPressed = `${close !== undefined}`
  // Or the space bar would press a button again, in place of playing.
  canvas.focus()
}
element('inspect').addEventListener('click', async () => {
  const { inspect } = await import('@carom/engine/inspector')
  noteInspector(closeInspector ? void closeInspector() : inspect(playing, { onClose: noteInspector }))
})
// Scrubbing or editing a match would put it out of step.
if (exhibit.online) addOnlineBar(playing, exhibit.online, () => noteInspector(void closeInspector?.()))
if (address.has('inspect') && !location.hash) element('inspect').click()

if (import.meta.hot) {
  const reload = hotReload(playing)
  import.meta.hot.accept('./view/catalog.ts', (module) => {
    const edited = module as unknown as typeof catalog | undefined
    reload(edited?.gameOf(chosenIn(edited), options))
    if (edited) showSource(edited)
  })
}
