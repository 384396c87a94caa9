import { parse, stringify } from 'devalue'
import * as v from 'valibot'
import { shown } from '../world/wording.ts'
import { gunzipText, gzipText } from './gzip.ts'

/** The latest of each kind. Every version from 1 up is read. */
const VERSIONS = { save: 3, recording: 6 }
const MOST_FILE_BYTES = 32e6
const MOST_UNPACKED_BYTES = 128e6

type Kind = 'save' | 'recording'

/** A file's text, or a `File` or `Blob`. */
export type Source = string | { readonly size: number; text(): Promise<string> }

/** Makes a file: JSON that says what it is, round the packed contents. */
export function writeEnvelope(kind: Kind, game: string, contents: unknown): string {
  const { bytes, data } = gzipText(stringify(contents))
  const text = JSON.stringify({ format: `carom-${kind}`, version: VERSIONS[kind], game, bytes, data })
  checkSize(`The ${kind} is`, text.length, MOST_FILE_BYTES)
  checkSize(`The ${kind} unpacks to`, bytes, MOST_UNPACKED_BYTES)
  return text
}

/** Checks what a file says of itself, and only then unpacks it and gives it to `read`. */
export async function readEnvelope<Contents>(
  kind: Kind,
  game: string,
  file: Source,
  read: (contents: unknown, version: number) => Contents,
): Promise<Contents> {
  if (typeof file !== 'string' && typeof file?.text !== 'function') {
    throw new Error(`Expected a ${kind} as text or as a File, but got ${shown(file)}.`)
  }
  checkSize('That file is', typeof file === 'string' ? file.length : file.size, MOST_FILE_BYTES)
  const envelope = envelopeIn((typeof file === 'string' ? file : await file.text()).trim(), kind)
  if (envelope.game !== game)
    throw new Error(`That ${kind} is of the game ${shown(envelope.game)}, not ${shown(game)}.`)
  checkSize(`That ${kind} unpacks to`, envelope.bytes, MOST_UNPACKED_BYTES)
  try {
    return read(parse(await gunzipText(envelope)), envelope.version)
  } catch (cause) {
    const path = v.isValiError(cause) ? `at ${v.getDotPath(cause.issues[0])}, ` : ''
    throw new Error(`That ${kind} is damaged: ${path}${(cause as Error).message}`, { cause })
  }
}

function envelopeIn(text: string, kind: Kind): { version: number; game?: string; bytes: number; data: string } {
  const json = parsedJson(text)
  if (!v.is(v.looseObject({ format: v.picklist(['carom-save', 'carom-recording']), version: v.number() }), json)) {
    const isStart =
      json === undefined && '{"format":"carom-'.startsWith(text.slice(0, 99).replace(/\s/g, '').slice(0, 17))
    throw new Error(
      isStart
        ? `That ${kind} is ${text.includes('}') ? 'damaged: it is not JSON' : 'cut off'}.`
        : `That file is not a Carom ${kind}.`,
    )
  }
  if (json.format !== `carom-${kind}`)
    throw new Error(`That file is a ${json.format.slice('carom-'.length)}, not a ${kind}.`)
  if (json.version > VERSIONS[kind]) {
    throw new Error(
      `That ${kind} is from a newer version of Carom: its format is ${json.version}, and this one reads ${VERSIONS[kind]}.`,
    )
  }
  const version = v.pipe(v.number(), v.integer(), v.minValue(1))
  // In plain JavaScript a game can have no name.
  if (v.is(v.object({ version, game: v.optional(v.string()), bytes: v.number(), data: v.string() }), json)) return json
  throw new Error(`That ${kind} is damaged: it lacks a known version, its size or its data.`)
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function checkSize(subject: string, bytes: number, most: number): void {
  if (bytes > most) throw new Error(`${subject} ${Math.ceil(bytes / 1e6)} MB, and the limit is ${most / 1e6} MB.`)
}
