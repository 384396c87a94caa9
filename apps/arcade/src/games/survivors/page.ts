import { image, load, type PlayOptions, webgl } from '@carom/engine/browser'
import { SHEET } from '../survivors.ts'

export async function options(): Promise<PlayOptions> {
  return { painter: webgl, assets: await load({ survivors: image('survivors/sheet.png', SHEET) }) }
}
