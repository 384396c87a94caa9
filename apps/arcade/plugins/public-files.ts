import { readdirSync } from 'node:fs'
import type { Plugin } from 'vite'
import { virtualData } from './virtual.ts'

/** The path of each file in `public/`, since a static host lists no folders. */
export function publicFiles(): Plugin {
  return virtualData('public-files', (_, { publicDir }) =>
    readdirSync(publicDir, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => /\.\w+$/.test(path)),
  )
}
