const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

/** Whether the player has asked for less motion. */
export function isCalm(): boolean {
  return reducedMotion.matches
}
