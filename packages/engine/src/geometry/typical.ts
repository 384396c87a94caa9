const SAMPLE_SIZE = 31

/** The size that this share of the ids are within, judged from an even sample; 0 if there are none. */
export function typical(ids: readonly number[], share: number, sizeOf: (id: number) => number): number {
  const length = Math.min(ids.length, SAMPLE_SIZE)
  const sizes = new Float64Array(length).map((_, index) => sizeOf(ids[Math.floor((index * ids.length) / length)]))
  return sizes.sort()[Math.floor(share * length)] ?? 0
}
