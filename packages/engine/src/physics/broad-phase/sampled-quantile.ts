const SAMPLE_SIZE = 31

/** The size that this share of `count` things are within, judged from an even sample; 0 if there are none. */
export function sampledQuantile(count: number, share: number, sizeAt: (index: number) => number): number {
  const length = Math.min(count, SAMPLE_SIZE)
  const sizes = new Float64Array(length).map((_, index) => sizeAt(Math.floor((index * count) / length)))
  return sizes.sort()[Math.floor(share * length)] ?? 0
}
