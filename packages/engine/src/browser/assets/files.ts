/** Runs some of the work on a file, and names the file in any error. */
export async function withFile<Result>(url: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    const name = `${url}`.startsWith('data:') ? `${url.slice(0, 40)}...` : url
    throw new Error(`Could not load ${name}. ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
}

/** Fetches a file and decodes it. `kind` ends the sentence "It is not...". */
export function fetched<Result>(
  url: string,
  kind: string,
  decode: (response: Response) => Promise<Result>,
): Promise<Result> {
  return withFile(url, async () => {
    const response = await answerTo(url)
    return decode(response).catch((cause: Error) => {
      checkNotPage(response)
      throw new Error(`It is not ${kind}: ${cause.message}`)
    })
  })
}

export async function answerTo(url: string): Promise<Response> {
  const response = await fetch(url)
  if (response.ok) return response
  throw new Error(`The server answered ${`${response.status} ${response.statusText}`.trim()}.`)
}

/** Many servers, Vite's among them, answer with the front page for a file that is not there. */
export function checkNotPage({ headers }: Response): void {
  if (headers.get('content-type')?.startsWith('text/html'))
    throw new Error('The server sent a web page, so the file is probably missing.')
}

export function fetchedImage(url: string): Promise<ImageBitmap> {
  return fetched(url, 'an image that this browser can read', async (response) => {
    // An element reads SVG too, which createImageBitmap alone does not.
    const element = Object.assign(new Image(), { src: URL.createObjectURL(await sized(await response.blob())) })
    await element.decode().finally(() => URL.revokeObjectURL(element.src))
    return createImageBitmap(element, { premultiplyAlpha: 'premultiply' })
  })
}

/** An SVG that gives no width and height in pixels takes those of its `viewBox`. Browsers would each guess, or refuse. */
async function sized(file: Blob): Promise<Blob> {
  const type = 'image/svg+xml'
  const svg = file.type.startsWith(type) && new DOMParser().parseFromString(await file.text(), type).documentElement
  if (!(svg instanceof SVGSVGElement && svg.viewBox.baseVal?.width && svg.viewBox.baseVal.height)) return file
  const box = svg.viewBox.baseVal
  const [width, height] = (['width', 'height'] as const).map((side) =>
    /^[\d.]+(px|pt|pc|mm|cm|in)?$/.test(svg.getAttribute(side) ?? '') ? svg[side].baseVal.value : undefined,
  )
  svg.setAttribute('width', `${width ?? (height ? (height * box.width) / box.height : box.width)}`)
  svg.setAttribute('height', `${height ?? (width ? (width * box.height) / box.width : box.height)}`)
  return width && height ? file : new Blob([new XMLSerializer().serializeToString(svg)], { type })
}
