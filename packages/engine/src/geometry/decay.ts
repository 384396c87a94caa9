const HALVINGS = 10

/** e to the power of minus `x`, for `x` of 0 or more. Unlike `Math.exp`, it is the same in every browser. */
export function decay(x: number): number {
  const small = x / (1 << HALVINGS)
  let share = 1 / (1 + small * (1 + (small / 2) * (1 + (small / 3) * (1 + small / 4))))
  for (let squarings = 0; squarings < HALVINGS; squarings++) share *= share
  return share
}
