import { gzipSync, strFromU8, strToU8 } from 'fflate/browser'
import { inflated } from './inflate.ts'

// The core is compiled without the DOM's types. Browsers and Node both have these.
declare const Blob: new (parts: Uint8Array[]) => { text(): Promise<string> }
declare function btoa(text: string): string
declare function atob(text: string): string

/** A text gzipped and in base 64, and how many bytes it was. A `CompressionStream` could not finish in a closing page. */
export function packed(text: string): { bytes: number; data: string } {
  const bytes = strToU8(text)
  return { bytes: bytes.length, data: btoa(strFromU8(gzipSync(bytes, { level: 3, mtime: 0 }), true)) }
}

/** The reverse. It gives up as soon as there is more than was promised. */
export async function unpacked({ bytes, data }: { bytes: number; data: string }): Promise<string> {
  try {
    const chunks = await inflated(strToU8(atob(data), true), 'gzip', bytes)
    if (chunks) return new Blob(chunks).text()
  } catch (cause) {
    throw new Error('part of it has been changed or lost since it was saved.', { cause })
  }
  throw new Error(`it holds more than the ${bytes} bytes that it states.`)
}
