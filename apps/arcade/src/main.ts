import { element, say } from './view/element.ts'
import { EXHIBITS } from './view/exhibits.ts'
import { showGallery } from './view/gallery.ts'

const address = new URLSearchParams(location.search)
// Links from before there was a gallery may name no game, and meant the bouncing ball.
const name = address.get('game') ?? (address.has('alone') || address.has('inspect') ? 'bouncing-ball' : null)
const exhibit = EXHIBITS.find((each) => each.name === name)

document.body.dataset.view = exhibit ? 'game' : 'gallery'
if (exhibit) {
  element('gallery').remove()
  void import('./view/game-view.ts').then(({ showGame }) => showGame(exhibit))
} else {
  if (name !== null) say('missing', `There is no game called “${name}”.`)
  showGallery()
}
