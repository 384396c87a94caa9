import { gzipSync, strFromU8, strToU8 } from 'fflate/browser'

// The core is compiled without the DOM's types. Browsers and Node both have these.
interface Stream {
  pipeThrough(transform: object): Stream
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
}
declare const Blob: new (parts: Uint8Array[]) => { stream(): Stream; text(): Promise<string> }
declare const DecompressionStream: new (format: 'gzip') => object
declare function btoa(text: string): string
declare function atob(text: string): string

/** A text gzipped and in base 64, and how many bytes it was. A `CompressionStream` could not finish in a closing page. */
export function packed(text: string): { bytes: number; data: string } {
  const bytes = strToU8(text)
  return { bytes: bytes.length, data: btoa(strFromU8(gzipSync(bytes, { level: 3, mtime: 0 }), true)) }
}

/** The reverse, by the platform, which checks the checksum. It gives up as soon as there is more than was promised. */
export async function unpacked({ bytes, data }: { bytes: number; data: string }): Promise<string> {
  const chunks: Uint8Array[] = []
  try {
    const reader = new Blob([strToU8(atob(data), true)])
      .stream()
      .pipeThrough(new DecompressionStream('gzip'))
      .getReader()
    for (let total = 0; total <= bytes; ) {
      const { value } = await reader.read()
      if (!value) return new Blob(chunks).text()
      chunks.push(value)
      total += value.length
    }
    await reader.cancel()
  } catch (cause) {
    throw new Error('part of it has been changed or lost since it was saved.', { cause })
  }
  throw new Error(`it holds more than the ${bytes} bytes that it states.`)
}
