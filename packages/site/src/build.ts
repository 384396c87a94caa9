// Puts the apps' builds together in `dist`, as one static site.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type App, listApps, ROOT, withLinks } from './apps.ts'

const SITE = join(ROOT, 'dist')
const apps = listApps().filter(({ folder }) => existsSync(join(folder, 'dist/index.html')))

/** It names the file, since some hosts do not look for `index.html` in a folder. */
const pathOf = ({ name }: App): string => `${encodeURIComponent(name)}/index.html`

function cardOf(app: App): string {
  const picture = `${encodeURIComponent(app.name)}/picture.webp`
  const image = existsSync(join(SITE, app.name, 'picture.webp')) ? `<img src="${picture}" alt="" />` : ''
  return `<li><a href="${pathOf(app)}">${image}<h2>${app.title}</h2><p>${app.description}</p></a></li>`
}

rmSync(SITE, { recursive: true, force: true })
for (const app of apps) {
  cpSync(join(app.folder, 'dist'), join(SITE, app.name), { recursive: true })
  const page = join(SITE, app.name, 'index.html')
  const others = apps.filter((each) => each !== app)
  writeFileSync(
    page,
    withLinks(readFileSync(page, 'utf8'), others, (other) => `../${pathOf(other)}`),
  )
}
const front = readFileSync(new URL('front-page.html', import.meta.url), 'utf8')
writeFileSync(
  join(SITE, 'index.html'),
  front.replace('<!-- cards -->', () => apps.map(cardOf).join('')),
)

console.log(`The site is in ${SITE}, with ${apps.map(({ name }) => name).join(', ')}. Any static host can serve it.`)
