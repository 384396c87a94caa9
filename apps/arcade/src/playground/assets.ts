import paths from 'virtual:public-files'

/** A game's maps and images, by path. They are in the folder of `public/` that has its name. */
export async function assetsOf(name: string): Promise<Map<string, Blob>> {
  const fetched = async (path: string): Promise<[string, Blob]> => {
    const response = await fetch(path)
    if (!response.ok) throw new Error(`Could not load ${path}. The server answered ${response.status}.`)
    return [path, await response.blob()]
  }
  return new Map(await Promise.all(paths.filter((path) => path.startsWith(`${name}/`)).map(fetched)))
}
