import { DecodeUTF8, Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate/browser'
import { inflated } from './inflate.ts'

// The core is compiled without the DOM's types. Browsers and Node both have these.
declare const Blob: new (parts: Uint8Array[]) => { text(): Promise<string> }
declare function btoa(text: string): string
declare function atob(text: string): string

/** Gzip packs at best a thousand to one, so this much unpacks to a few megabytes at most. */
const SLICE_BYTES = 4096

/** A text gzipped and in base 64, and how many bytes it was. A `CompressionStream` could not finish in a closing page. */
export function gzipText(text: string): { bytes: number; data: string } {
  const bytes = strToU8(text)
  return { bytes: bytes.length, data: btoa(strFromU8(gzipSync(bytes, { level: 3, mtime: 0 }), true)) }
}

/** The reverse. It gives up as soon as there is more than was promised. */
export async function gunzipText({ bytes, data }: { bytes: number; data: string }): Promise<string> {
  try {
    const chunks = await inflated(strToU8(atob(data), true), 'gzip', bytes)
    if (chunks) return new Blob(chunks).text()
  } catch (cause) {
    throw new Error('part of it has been changed or lost since it was saved.', { cause })
  }
  throw new Error(`it holds more than the ${bytes} bytes that it states.`)
}

/** The same, synchronously. It does not verify the checksum, so it is for data whose transport has one. */
export function gunzipTextSync(data: string, mostBytes: number): string {
  const bytes = strToU8(atob(data), true)
  const texts: string[] = []
  const decoder = new DecodeUTF8((text) => texts.push(text))
  let total = 0
  const stream = new Gunzip((chunk, isLast) => {
    total += chunk.length
    if (total > mostBytes) throw new Error(`It unpacks to more than ${mostBytes / 1e6} MB.`)
    decoder.push(chunk, isLast)
  })
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length)
  }
  return texts.join('')
}
