// Bundled by engines.check.ts, which supplies RECORDING, and run in each engine's bare shell.
import { parse, stringify } from 'devalue'
import { World } from '../src/index.ts'
import { playBack } from '../src/timeline/recording.ts'
import { menagerie } from './menagerie.ts'

// structuredClone is the web's and not the language's.
globalThis.structuredClone ??= (data) => parse(stringify(data))
const show = globalThis.print ?? console.log

const world = new World(menagerie(), { seed: RECORDING.seed })
playBack(world, { ...RECORDING, changes: [{ tick: 0, edits: [] }] })
show(world.hash())
