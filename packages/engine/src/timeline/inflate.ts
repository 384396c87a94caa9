// The core is compiled without the DOM's types. Browsers and Node both have these.
interface Stream {
  pipeThrough(transform: object): Stream
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
}
declare const Blob: new (parts: Uint8Array[]) => { stream(): Stream }
declare const DecompressionStream: new (format: 'gzip' | 'deflate') => object

/** Unpacks bytes by the platform, which checks their checksum. It gives up as soon as there are more than `most`. */
export async function inflated(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  most: number,
): Promise<Uint8Array[] | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader()
  const chunks: Uint8Array[] = []
  for (let total = 0; total <= most; ) {
    const { value } = await reader.read()
    if (!value) return chunks
    chunks.push(value)
    total += value.length
  }
  await reader.cancel()
  return undefined
}
