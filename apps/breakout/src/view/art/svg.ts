/** The colours that the canvas shares with the style sheet. */
export const DARK = '#190f3a'
export const YELLOW = '#fdf500'
export const RED = '#ff384e'
export const MINT = '#b8fff0'
export const ICE = '#8fe3ff'
export const FONT = '"Lilita One", system-ui, sans-serif'

/** The pixels of a sprite to each of the court's. */
export const SPRITE_RESOLUTION = devicePixelRatio > 1.5 ? 3 : 2

/** A picture whose coordinates run from its middle. */
export function centred(width: number, height: number, content: string): string {
  return svg([-width / 2, -height / 2, width, height], SPRITE_RESOLUTION, content)
}

export function svg(box: readonly [number, number, number, number], scale: number, content: string): string {
  const size = `preserveAspectRatio="none" width="${box[2] * scale}" height="${box[3] * scale}" viewBox="${box.join(' ')}"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linecap="round" stroke-linejoin="round">${content}</svg>`
}

export function urlOf(picture: string): string {
  return `data:image/svg+xml,${encodeURIComponent(picture)}`
}

export const filled = (path: string, color: string, opacity = 1): string =>
  `<path d="${path}" fill="${color}" opacity="${opacity}"/>`

export const stroked = (path: string, color: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`

export const disc = (x: number, y: number, radius: number, color: string, opacity = 1): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}" opacity="${opacity}"/>`

export const ring = (x: number, y: number, radius: number, color: string, width: number, opacity = 1): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`

/** Its colours are evenly spaced, from top to bottom or from the middle out. Use it as the colour `url(#id)`. */
export function gradient(id: string, kind: 'linear' | 'radial', ...colors: string[]): string {
  const stops = colors.map((color, at) => `<stop offset="${at / (colors.length - 1)}" stop-color="${color}"/>`)
  return `<${kind}Gradient id="${id}" ${kind === 'linear' ? 'x2="0" y2="1"' : ''}>${stops.join('')}</${kind}Gradient>`
}

export function repeated(count: number, part: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => part(at)).join('')
}

/** A path through corners evenly round a point, at each of the distances in turn. */
export function starPath(x: number, y: number, corners: number, ...reaches: number[]): string {
  const corner = (at: number): string => {
    const [angle, reach] = [(2 * Math.PI * at) / corners, reaches[at % reaches.length] ?? 0]
    return ` ${(x + reach * Math.sin(angle)).toFixed(1)},${(y - reach * Math.cos(angle)).toFixed(1)}`
  }
  return `M${repeated(corners, corner)}Z`
}
