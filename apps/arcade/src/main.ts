import { hotReload, play } from '@carom/engine/browser'
import { highlight } from 'sugar-high'
import * as catalog from './view/catalog.ts'

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement

const address = new URLSearchParams(location.search)
const chosenIn = ({ EXHIBITS }: typeof catalog): catalog.Exhibit =>
  EXHIBITS.find(({ game }) => game.name === address.get('game')) ?? EXHIBITS[0]
const exhibit = chosenIn(catalog)

function showSource(from: typeof catalog): void {
  const { game } = chosenIn(from)
  element('file').textContent = `apps/arcade/src/games/${game.name}.ts`
  const [imports = '', ...code] = from.sourceOf(game).split('\n\n')
  element('imports').innerHTML = highlight(imports)
  element('code').innerHTML = highlight(code.join('\n\n'))
}

for (const { game, title } of catalog.EXHIBITS) {
  const link = { href: `?game=${game.name}`, textContent: title, ariaCurrent: game === exhibit.game ? 'page' : null }
  element('games').append(Object.assign(document.createElement('a'), link))
}
document.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' })
document.title = `${exhibit.title} · Carom Arcade`
document.body.classList.toggle('alone', address.has('alone'))
element('alone').setAttribute('href', `?game=${exhibit.game.name}&alone`)
element('help').textContent = exhibit.help
showSource(catalog)

const canvas = element('stage') as HTMLCanvasElement
const warn = (problem: string): void => element('problem').append(problem)
const playing = play(exhibit.game, { canvas, ...(await exhibit.options?.(warn)) })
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
if (address.has('inspect')) element('inspect').click()

if (import.meta.hot) {
  const reload = hotReload(playing)
  import.meta.hot.accept('./view/catalog.ts', (module) => {
    const edited = module as unknown as typeof catalog | undefined
    reload(edited && chosenIn(edited).game)
    if (edited) showSource(edited)
  })
}
