import { parseXml, type XmlElement } from '@rgrove/parse-xml'
import { shown } from '../world/wording.ts'
import { MOST_FILE_BYTES } from './limits.ts'

// The core is compiled without the DOM's types. Browsers and Node both have this.
declare const TextDecoder: new () => { decode(bytes: Bytes): string }

type Bytes = Uint8Array | ArrayBuffer

/** Gives a file's bytes. */
export type Read = (path: string) => Bytes | Promise<Bytes>

export type FileContents = { readonly xml: XmlElement } | { readonly json: unknown }

/** An error that names its file already. */
class FileError extends Error {}

/** Reads a file and does some work on it. Any error names the file, and the one that named that. */
export async function withContents<Result>(
  read: Read,
  path: string,
  namedBy: string | undefined,
  work: (contents: FileContents) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work(contentsOf(await read(path)))
  } catch (cause) {
    if (cause instanceof FileError) throw cause
    const message = cause instanceof Error ? cause.message : cause
    throw new FileError(`Could not read ${path}${namedBy ? `, which ${namedBy} names` : ''}. ${message}`, { cause })
  }
}

/** Starts any error's message with the part of the file that it is about. */
export async function inPart<Result>(part: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    throw cause instanceof FileError ? cause : new Error(`In ${part}: ${(cause as Error).message}`, { cause })
  }
}

/** Tiled lets a file of either format have any extension, so the text decides. */
function contentsOf(bytes: Bytes): FileContents {
  if (typeof bytes?.byteLength !== 'number')
    throw new Error(`read must give its bytes, but gave ${typeof bytes === 'string' ? 'a string' : shown(bytes)}.`)
  if (bytes.byteLength > MOST_FILE_BYTES)
    throw new Error(`It is ${Math.ceil(bytes.byteLength / 1e6)} MB, and the limit is ${MOST_FILE_BYTES / 1e6} MB.`)
  const text = new TextDecoder().decode(bytes).trim()
  if (text === '') throw new Error('It is empty.')
  if (text.includes('\0')) throw new Error('It is not text in UTF-8.')
  const isXml = text.startsWith('<')
  try {
    return isXml ? { xml: parseXml(text).root as XmlElement } : { json: JSON.parse(text) }
  } catch (cause) {
    throw new Error(`It is not ${isXml ? 'XML' : 'JSON'}: ${(cause as Error).message.split('\n')[0]}.`, { cause })
  }
}

/** Where a path leads, from the file that names it. */
export function resolved(path: string, from: string): string {
  const [own, base] = [path, from].map((each) => each.replaceAll('\\', '/'))
  if (/^(\/|[a-z][\w+.-]*:)/i.test(own)) return own
  const [root] = base.match(/^([a-z][\w+.-]+:\/\/[^/]*\/|[a-z]:\/|\/*)/i) ?? ['']
  const parts: string[] = []
  for (const part of [...base.slice(root.length).split('/').slice(0, -1), ...own.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.' && part !== '') parts.push(part)
  }
  return root + parts.join('/')
}
