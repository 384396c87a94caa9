// Engines round Math.sin, cos and atan2 differently. These use only arithmetic and sqrt, which they all agree on.

/** A quarter turn in three parts. The first two are short enough to be multiplied exactly by a million. */
const QUARTER_HIGH = Math.fround(Math.PI / 2)
const QUARTER_MIDDLE = Math.PI / 2 - QUARTER_HIGH
const QUARTER_LOW = 6.123233995736766e-17
/** Beyond this many radians, whole turns are taken off first, and some exactness with them. */
const LARGEST_ANGLE = 1e6

/** The sine of an angle in radians, the same to the bit in every browser. */
export function sin(angle: number): number {
  return angle === 0 ? angle : sineAhead(angle, 0)
}

/** The cosine of an angle in radians, the same to the bit in every browser. */
export function cos(angle: number): number {
  return sineAhead(angle, 1)
}

/** The angle of the point (x, y), from -π to π, the same to the bit in every browser. */
export function atan2(y: number, x: number): number {
  const [across, down] = [Math.abs(x), Math.abs(y)]
  const slope = across === down ? Number(across > 0) : Math.min(across, down) / Math.max(across, down)
  const acute = down > across ? Math.PI / 2 - arctangent(slope) : arctangent(slope)
  const angle = x < 0 || Object.is(x, -0) ? Math.PI - acute : acute
  return y < 0 || Object.is(y, -0) ? -angle : angle
}

function sineAhead(angle: number, quarters: number): number {
  const modest = Math.abs(angle) > LARGEST_ANGLE ? angle % (2 * Math.PI) : angle
  const nearest = Math.round(modest / (Math.PI / 2))
  const rest = modest - nearest * QUARTER_HIGH - nearest * QUARTER_MIDDLE - nearest * QUARTER_LOW
  const quadrant = (nearest + quarters) & 3
  const value = quadrant & 1 ? series(rest, 18) : rest * series(rest, 19)
  return quadrant & 2 ? -value : value
}

/** Taylor's series from its last term back: the cosine if that term's power is even, and sin(x)/x if it is odd. */
function series(x: number, lastPower: number): number {
  let sum = 1
  for (let power = lastPower; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1))
  return sum
}

/** For a slope from 0 to 1. Halving the angle twice makes Taylor's series short. */
function arctangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope))
  const quarter = half / (1 + Math.sqrt(1 + half * half))
  let sum = 0
  for (let power = 25; power > 0; power -= 2) sum = 1 / power - sum * quarter * quarter
  return 4 * quarter * sum
}
