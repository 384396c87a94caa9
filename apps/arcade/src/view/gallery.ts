import { Draft } from '../playground/draft.ts'
import { create, element } from './element.ts'
import { EXHIBITS } from './exhibits.ts'

export function showGallery(): void {
  for (const { name, title, about } of EXHIBITS) {
    const src = new URL(`./pictures/${name}.webp`, import.meta.url).href
    const badge = new Draft(name).read() ? [create('small', {}, 'Your draft')] : []
    const card = create(
      'a',
      { href: `?game=${name}` },
      create('img', { src, alt: '', width: 480, height: 320 }),
      create('h2', {}, title),
      create('p', {}, about),
      ...badge,
    )
    element('cards').append(create('li', {}, card))
  }
}
