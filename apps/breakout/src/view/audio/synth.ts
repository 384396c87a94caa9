// Turns a written tune into sound. Each voice is one oscillator whose pitch and level follow its notes.

/** In a voice, each word is one step: a note such as `F#5`, `-` to hold the last, or `.` for a rest. `|` is only a bar line. */
export interface Tune {
  readonly stepsPerMinute: number
  readonly melody: string
  /** One for each bar, such as `Bb` or `F#m`. */
  readonly chords: string
  /** A bar of each, a character a step. A digit is a note of the chord, counted up from its root. */
  readonly bass: string
  readonly arpeggio: string
  /** A bar of `k` for the kick, `s` for the snare and `h` for the hi-hat. */
  readonly drums: string
}

interface Note {
  readonly step: number
  readonly steps: number
  readonly hertz: number
}

interface Timbre {
  readonly wave: OscillatorType | 'noise'
  readonly level: number
  /** The seconds in which a note dies away to about a third. */
  readonly decay: number
  readonly filter: BiquadFilterOptions
  readonly echo?: number
  /** The hertz that each note falls to, as a drum's does. */
  readonly drop?: number
}

const SAMPLE_RATE = 24_000
const TAIL_SECONDS = 1
const SEMITONES = 'C.D.EF.G.A.B'
const TIMBRES = {
  melody: { wave: 'square', level: 0.085, decay: 0.5, filter: { frequency: 2400 }, echo: 0.28 },
  arpeggio: { wave: 'triangle', level: 0.1, decay: 0.14, filter: { frequency: 3000 }, echo: 0.3 },
  bass: { wave: 'sawtooth', level: 0.17, decay: 0.4, filter: { frequency: 520 } },
  k: { wave: 'sine', level: 0.36, decay: 0.06, filter: { frequency: 400 }, drop: 45 },
  s: { wave: 'noise', level: 0.17, decay: 0.045, filter: { type: 'bandpass', frequency: 2200, Q: 0.6 } },
  h: { wave: 'noise', level: 0.06, decay: 0.015, filter: { type: 'highpass', frequency: 7000 } },
} satisfies Record<string, Timbre>

/** A silent buffer of a tune's length, for `render` to fill. One that does not loop has room for its last echo. */
export function bufferFor(tune: Tune, loops: boolean): AudioBuffer {
  const seconds = (wordsOf(tune.melody).length * 60) / tune.stepsPerMinute + (loops ? 0 : TAIL_SECONDS)
  return new AudioBuffer({ length: Math.round(seconds * SAMPLE_RATE), sampleRate: SAMPLE_RATE })
}

export async function render(tune: Tune, into: AudioBuffer): Promise<void> {
  const context = new OfflineAudioContext(1, into.length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE)
  const chords = wordsOf(tune.chords)
  const ofChords = (bar: string, octave: number): (number | string)[] =>
    chords.flatMap((chord) => [...bar].map((mark) => (/\d/.test(mark) ? chordNote(chord, octave, Number(mark)) : mark)))
  const ofDrum = (drum: string): (number | string)[] =>
    [...tune.drums.repeat(chords.length)].map((mark) => (mark === drum ? 50 : '.'))
  const voices = {
    melody: wordsOf(tune.melody).map((word) => (/\d/.test(word) ? noteOf(word) : word)),
    arpeggio: ofChords(tune.arpeggio, 4),
    bass: ofChords(tune.bass, 2),
    k: ofDrum('k'),
    s: ofDrum('s'),
    h: ofDrum('h'),
  }
  for (const [voice, steps] of Object.entries(voices)) {
    scheduleVoice(context, TIMBRES[voice as keyof typeof voices], notesOf(steps), 60 / tune.stepsPerMinute)
  }
  const samples = (await context.startRendering()).getChannelData(0)
  // What rings on past the end belongs at the start of the next lap.
  for (let at = into.length; at < samples.length; at++)
    samples[at - into.length] = (samples[at - into.length] ?? 0) + (samples[at] ?? 0)
  into.copyToChannel(samples, 0)
}

function scheduleVoice(
  context: OfflineAudioContext,
  timbre: Timbre,
  notes: readonly Note[],
  stepSeconds: number,
): void {
  const { wave, level, decay, filter, echo = 0, drop } = timbre
  const source = wave === 'noise' ? noiseIn(context) : new OscillatorNode(context, { type: wave })
  const pitch = source instanceof OscillatorNode ? source.frequency : undefined
  const envelope = new GainNode(context, { gain: 0 })
  for (const { step, steps, hertz } of notes) {
    const start = step * stepSeconds
    pitch?.setValueAtTime(hertz, start)
    if (drop) pitch?.setTargetAtTime(drop, start + 0.002, decay / 2)
    envelope.gain.setTargetAtTime(level, start, 0.002)
    envelope.gain.setTargetAtTime(0, start + 0.01, decay)
    envelope.gain.setTargetAtTime(0, start + (steps - 0.15) * stepSeconds, 0.012)
  }
  const voice = source.connect(new BiquadFilterNode(context, filter)).connect(envelope)
  voice.connect(context.destination)
  const delay = new DelayNode(context, { delayTime: 3 * stepSeconds, maxDelayTime: 2 })
  if (echo > 0)
    voice
      .connect(delay)
      .connect(new GainNode(context, { gain: echo }))
      .connect(context.destination)
  source.start()
}

function noiseIn(context: OfflineAudioContext): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE })
  buffer.copyToChannel(
    Float32Array.from({ length: SAMPLE_RATE }, () => 2 * Math.random() - 1),
    0,
  )
  return new AudioBufferSourceNode(context, { buffer, loop: true })
}

/** From steps that are MIDI note numbers, holds and rests. */
function notesOf(steps: readonly (number | string)[]): Note[] {
  return steps.flatMap((note, step) => {
    let end = step + 1
    while (steps[end] === '-') end++
    return typeof note === 'number' ? { step, steps: end - step, hertz: 440 * 2 ** ((note - 69) / 12) } : []
  })
}

function noteOf(name: string, octave = Number(name.at(-1))): number {
  const accidental = name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0
  return 12 * (octave + 1) + SEMITONES.indexOf(name.charAt(0)) + accidental
}

function chordNote(chord: string, octave: number, degree: number): number {
  const intervals = [0, chord.endsWith('m') ? 3 : 4, 7]
  return noteOf(chord, octave + Math.floor(degree / 3)) + (intervals[degree % 3] ?? 0)
}

function wordsOf(voice: string): string[] {
  return voice.match(/[^\s|]+/g) ?? []
}
