import { expect } from '@playwright/test'
import { test as base } from './support/view.ts'

const TILESET = `<tileset name="two" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="art/a %23 b.png" width="16" height="8"/>
  <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
</tileset>`

const mapWith = (floor, objects = '') => `<map width="4" height="3" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../two.tsx"/>
  <layer name="Walls" width="4" height="3"><data encoding="csv">0,0,0,0, 0,0,0,0, ${floor}</data></layer>
  <objectgroup name="Things"><object id="1" class="Hero" x="2" y="0" width="4" height="4"/>${objects}</objectgroup>
</map>`

/** `files` is what the server has, by path. A test may change it. */
const test = base.extend({
  files: async ({ page, view }, use) => {
    await view.open(process.env.FIXTURE_URL)
    const image = Buffer.from((await page.evaluate(() => gallery.sheetUrl())).split(',')[1], 'base64')
    const files = { 'levels/one.tmx': mapWith('1,1,0,0'), 'two.tsx': TILESET, 'art/a %23 b.png': image, looks: 0 }
    await page.route('**/my%20maps/**', (route) => {
      const body = files[decodeURIComponent(route.request().url().split('maps/')[1])]
      if (route.request().method() === 'HEAD') files.looks++
      const headers = { etag: Buffer.from(body ?? '').toString('base64') }
      return route.fulfill(body ? { body, headers } : { contentType: 'text/html', body: '<p>The front page' })
    })
    await use(files)
  },
})

function playMap(page) {
  return page.evaluate(async () => {
    const { animation, brickCollision, Fill, gravity, Material, Velocity } = engine
    const assets = await browser.load({ level: browser.tileMap('my%20maps/levels/one.tmx') })
    const classes = { Hero: [Velocity, Material({ bounce: 0 }), Fill({ color: '#ffff00' })] }
    const setup = (world) => maps.spawnMap(world, assets.level, { classes })
    browser.hotReload(
      start({ assets }, { size: [32, 24], setup, systems: [brickCollision(), gravity({ y: 100 }), animation()] }),
    )
  })
}

const heroOf = (page) => page.evaluate(() => game.world.get(game.world.one(engine.Velocity), engine.Position))

test('a map loads with its files, is drawn, and is stood on', async ({ page, view, files }) => {
  files['levels/one.tmx'] = mapWith('1,1,0,0', '<object id="2" gid="2" x="24" y="8" width="8" height="8"/>')
  await playMap(page)
  await view.frames(3)
  expect(await view.find('#ff0000')).toMatchObject({ left: 0, right: 500, top: 525, bottom: 775 })
  await view.frames(6)
  expect(await view.find('#ff0000')).toMatchObject({ right: 1000, top: 25 })
  await view.frames(60)
  expect(await heroOf(page)).toEqual({ x: 4, y: expect.closeTo(14) })
})

test('an edit shows in the running game, and a broken one is refused until it is put right', async ({
  page,
  view,
  files,
}) => {
  await playMap(page)
  await view.frames(60)
  await expect.poll(() => files.looks).toBeGreaterThan(3)
  const redEnd = async () => (await view.frames()) ?? (await view.find('#ff0000')).right
  files['levels/one.tmx'] = mapWith('1,1,1,0')
  await expect.poll(redEnd).toBe(750)
  expect(await heroOf(page)).toEqual({ x: 4, y: expect.closeTo(14) })

  files['two.tsx'] = TILESET.slice(0, 50)
  await expect(page.getByText(/The edit was not applied.*two\.tsx.*It is not XML/)).toBeVisible()
  expect(await redEnd()).toBe(750)
  files['levels/one.tmx'] = mapWith('1,1,1,1')
  files['two.tsx'] = TILESET
  await expect.poll(redEnd).toBe(1000)
  await expect(page.getByText('The edit was not applied')).toBeHidden()
})

test('a save is still drawn after its tileset has been cut another way', async ({ page, view, files }) => {
  await playMap(page)
  const save = await page.evaluate(() => engine.saveGame(game.world).finally(game.stop))
  files['two.tsx'] = TILESET.replace('tilewidth="8"', 'tilewidth="4"').replaceAll('="2"', '="4"')
  await playMap(page)
  await page.evaluate((save) => engine.loadGame(game.world, save), save)
  await view.frames()
  expect(await view.find('#ff0000')).toMatchObject({ left: 0, right: 500 })
})

test('a sprite that is not shown needs no sheet', async ({ page, view }) => {
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(() => start().world.spawn(engine.Position, engine.Sprite, engine.Look({ opacity: 0 })))
  await view.frames(2)
  expect(await page.evaluate(() => game.world.tick)).toBeGreaterThan(0)
})

for (const [file, message] of [
  ['levels/one.tmx', 'Could not read my maps/levels/one.tmx. The server sent a web page'],
  ['two.tsx', 'Could not read my maps/two.tsx, which my maps/levels/one.tmx names. The server sent a web page'],
  ['art/a %23 b.png', 'b.png. The server sent a web page'],
]) {
  test(`says that ${file} is missing`, async ({ page, files }) => {
    delete files[file]
    await expect(playMap(page)).rejects.toThrow(message)
    await expect(page.getByRole('alert')).toContainText(message)
  })
}
