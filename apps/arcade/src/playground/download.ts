import { download } from '@carom/engine/browser'
import { strToU8, zipSync } from 'fflate'
import { assetsOf } from './assets.ts'
import { ENTRY, type Files, PAGE } from './files.ts'
import { sourcesOf } from './originals.ts'
import main from './project-main.txt?raw'

/** Offers a game for a project that `new` has made, and says what to do with it. */
export async function downloadGame(name: string, files: Files): Promise<string> {
  if (Object.keys(files).length === 1) {
    download(ENTRY, files[ENTRY] as string)
    return `To go on in a project, put this file in its src folder. In a clone of Carom, “npx -y pnpm@10 new my-game” makes one.`
  }
  const tests = Object.entries(sourcesOf(name, { tests: true })).filter(([file]) => file.endsWith('.test.ts'))
  const sources = Object.entries({ ...files, ...Object.fromEntries(tests), ...(PAGE in files && { 'main.ts': main }) })
  const assets = [...(await assetsOf(name))].map(async ([path, blob]) => [
    `public/${path}`,
    new Uint8Array(await blob.arrayBuffer()),
  ])
  const entries = [...sources.map(([file, text]) => [`src/${file}`, strToU8(text)]), ...(await Promise.all(assets))]
  download(`${name}.zip`, new Blob([zipSync(Object.fromEntries(entries))]))
  return `To go on in a project, unzip this over it. In a clone of Carom, “npx -y pnpm@10 new my-game” makes one.`
}
