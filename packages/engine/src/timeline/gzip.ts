// The core is compiled without the DOM's types. Browsers and Node both have these.
interface Stream {
  pipeThrough(transform: object): Stream
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
}
declare const Blob: new (parts: (string | Uint8Array)[]) => { stream(): Stream; text(): Promise<string>; size: number }
declare const Response: new (body: Stream) => { arrayBuffer(): Promise<ArrayBuffer> }
declare const CompressionStream: new (format: 'gzip') => object
declare const DecompressionStream: new (format: 'gzip') => object
declare function btoa(text: string): string
declare function atob(text: string): string

/** A text gzipped and in base 64, and how many bytes it was. */
export async function packed(text: string): Promise<{ bytes: number; data: string }> {
  const blob = new Blob([text])
  const zipped = await new Response(blob.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
  return {
    bytes: blob.size,
    data: btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join('')),
  }
}

/** The reverse. It gives up as soon as there is more than was promised. */
export async function unpacked({ bytes, data }: { bytes: number; data: string }): Promise<string> {
  const zipped = new Blob([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))])
  const reader = zipped.stream().pipeThrough(new DecompressionStream('gzip')).getReader()
  const chunks: Uint8Array[] = []
  for (let total = 0; ; ) {
    const { value } = await reader.read()
    if (!value) return new Blob(chunks).text()
    chunks.push(value)
    total += value.length
    if (total <= bytes) continue
    await reader.cancel()
    throw new Error(`it holds more than the ${bytes} bytes that it states`)
  }
}
