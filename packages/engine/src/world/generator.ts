import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

/** A jump keeps neighbouring seeds from starting with nearly the same numbers. */
export function seededGenerator(seed: number): RandomGenerator {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return generator
}
