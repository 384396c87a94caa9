import { fetched } from './files.ts'

const SAMPLE_RATE = 48_000

/** Loads an audio file, for `sound`. */
export function audio(url: string): Promise<AudioBuffer> {
  // An offline context needs no gesture.
  return fetched(url, 'audio that this browser can play', async (response) =>
    new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer()),
  )
}
