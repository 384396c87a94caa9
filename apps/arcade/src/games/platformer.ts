/// <reference types="node" />
import { readFile } from 'node:fs/promises'
import { readMap } from '@carom/engine/maps'
import { platformerOn } from './platformer/game.ts'
import { ROOMS } from './platformer/rooms.ts'

const read = (path: string): Promise<Uint8Array> => readFile(new URL(`../../public/${path}`, import.meta.url))

/** The game with its maps read from disk, for Node. The page fetches the same files. */
export const platformer = platformerOn(await Promise.all(ROOMS.map(({ file }) => readMap(file, read))))
