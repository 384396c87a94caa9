/** `soak` runs every test file that imports this one, at full length. */
export const IS_SOAK = process.env.MODE === 'soak'

/** How many of a test's cases or ticks to run: all under `soak`, and otherwise the first fifth. */
export const runs = (count) => (IS_SOAK ? count : Math.ceil(count / 5))
