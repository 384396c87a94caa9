import { fetched } from './files.ts'

const SAMPLE_RATE = 48_000

/** Loads an audio file, for `sound`. An Ogg file in a browser that cannot decode it is silence, so the game still runs. */
export function audio(url: string): Promise<AudioBuffer> {
  return fetched(url, 'audio that this browser can play', async (response) => {
    const file = await response.blob()
    try {
      // An offline context needs no gesture.
      return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer())
    } catch (error) {
      if ((await file.slice(0, 4).text()) !== 'OggS') throw error
      console.warn(
        `Carom: ${url} will be silent, since this browser cannot decode it. Every browser plays MP3 and WAV.`,
      )
      return new AudioBuffer({ length: SAMPLE_RATE / 10, sampleRate: SAMPLE_RATE })
    }
  })
}
