import { image, load, type play, webgl } from '@carom/engine/browser'
import { SHEET } from '../survivors.ts'

export async function options(): Promise<NonNullable<Parameters<typeof play>[1]>> {
  return { painter: webgl, assets: await load({ survivors: image('survivors/sheet.png', SHEET) }) }
}
