// What an engine's bare shell lacks, since it is the web's and not the language's.
import { parse, stringify } from 'devalue'

globalThis.structuredClone ??= (data) => parse(stringify(data))

export const show = globalThis.print ?? console.log
