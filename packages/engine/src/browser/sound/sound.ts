import { between, checked, checkedOptions, FINITE, FLAG, OBJECT, type OptionRules } from '../../world/arguments.ts'
import { listed, shown } from '../../world/wording.ts'
import { checkPreset, type Preset, presetBuilder, randomPitch } from './presets.ts'
import { Speaker } from './speaker.ts'

interface VoiceOptions {
  /** From 0 to 1, or more to boost. */
  readonly volume?: number
  /** 2 is an octave up. */
  readonly pitch?: number
  /** From -1, left, to 1, right. */
  readonly pan?: number
}

/** A pan worked out from a place may be a little past the end, and the platform clamps it. */
const VOICE_OPTIONS: OptionRules<VoiceOptions> = { volume: between(0, 10), pitch: between(0.01, 100), pan: FINITE }

/** A game's sounds, by name. */
export class Sound<Name extends string = string> {
  private readonly lifetime = new AbortController()
  private readonly speaker = new Speaker(this.lifetime.signal, () => this.cutVoicesTo(0))
  private readonly master = new GainNode(this.speaker.context)
  private readonly musicVolume = new GainNode(this.speaker.context)
  private readonly buffers = new Map<Name, AudioBuffer>()
  /** Oldest first. */
  private readonly voices = new Set<AudioBufferSourceNode>()
  private tune: { readonly name: Name; readonly pitch: number; source?: AudioBufferSourceNode } | undefined
  private settings = { volume: 1, muted: false }

  constructor(
    private readonly sources: Readonly<Record<Name, Preset | AudioBuffer>>,
    private readonly mostVoices: number,
  ) {
    this.musicVolume.connect(this.master).connect(this.speaker.context.destination)
    for (const [name, source] of Object.entries(sources) as [Name, Preset | AudioBuffer][]) {
      if (source instanceof AudioBuffer) this.buffers.set(name, source)
      else void presetBuilder().then((build) => this.add(name, build(source)))
    }
  }

  /** Of everything, from 0 to 1. */
  get volume(): number {
    return this.settings.volume
  }

  set volume(volume: number) {
    checked('The volume', volume, between(0, 1))
    this.apply({ ...this.settings, volume })
  }

  get muted(): boolean {
    return this.settings.muted
  }

  set muted(muted: boolean) {
    checked('muted', muted, FLAG)
    this.apply({ ...this.settings, muted })
  }

  /** Plays an effect now, or not at all if the browser is keeping the page silent. Past the cap, the oldest is cut. */
  play(name: Name, options: VoiceOptions = {}): void {
    this.checkName(name)
    checkedOptions('play', options, VOICE_OPTIONS)
    const source = this.sources[name]
    const pitch = (options.pitch ?? 1) * (source instanceof AudioBuffer ? 1 : randomPitch(source))
    const voice = this.speaker.isAwake && !this.muted && this.start(name, { ...options, pitch }, false)
    if (!voice) return
    this.cutVoicesTo(this.mostVoices - 1)
    this.voices.add(voice)
    voice.addEventListener('ended', () => this.voices.delete(voice))
  }

  /** Loops a sound in place of the last, as soon as the browser allows. With no name, it ends the music. */
  music(name?: Name, options: Omit<VoiceOptions, 'pan'> = {}): void {
    if (name !== undefined) this.checkName(name)
    checkedOptions('music', options, { volume: VOICE_OPTIONS.volume, pitch: VOICE_OPTIONS.pitch })
    const { volume = 1, pitch = 1 } = options
    this.musicVolume.gain.value = volume
    const isSame = name === this.tune?.name
    if (!isSame) this.tune?.source?.stop()
    const source = isSame ? this.tune?.source : name === undefined ? undefined : this.start(name, {}, true)
    if (source) source.playbackRate.value = pitch
    this.tune = name === undefined ? undefined : { name, pitch, source }
  }

  /** Ends all sound for good, and removes the listeners. */
  stop(): void {
    this.cutVoicesTo(0)
    this.lifetime.abort()
  }

  private add(name: Name, buffer: AudioBuffer): void {
    this.buffers.set(name, buffer)
    if (this.tune?.name === name) this.tune.source = this.start(name, { pitch: this.tune.pitch }, true)
  }

  private start(
    name: Name,
    { volume = 1, pitch = 1, pan = 0 }: VoiceOptions,
    loop: boolean,
  ): AudioBufferSourceNode | undefined {
    const { context } = this.speaker
    const buffer = this.buffers.get(name)
    if (!buffer || this.lifetime.signal.aborted) return undefined
    const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch })
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(loop ? this.musicVolume : this.master)
    source.start()
    return source
  }

  private cutVoicesTo(count: number): void {
    for (const voice of this.voices) {
      if (this.voices.size <= count) return
      voice.stop()
      this.voices.delete(voice)
    }
  }

  private apply(settings: typeof this.settings): void {
    this.settings = settings
    this.master.gain.value = settings.muted ? 0 : settings.volume
  }

  private checkName(name: Name): void {
    if (Object.hasOwn(this.sources, name)) return
    throw new Error(`There is no sound ${shown(name)}. This game has: ${listed(Object.keys(this.sources))}.`)
  }
}

/** Makes a game's sounds from zzfx presets and loaded audio. At most `voices` effects play at once. */
export function sound<Name extends string>(
  sources: Readonly<Record<Name, Preset | AudioBuffer>>,
  options: { readonly voices?: number } = {},
): Sound<Name> {
  const { voices = 16 } = checkedOptions('sound', options, { voices: between(1, 256) })
  checked('What sound was given', sources, OBJECT)
  for (const [name, source] of Object.entries<Preset | AudioBuffer>(sources)) {
    if (!(source instanceof AudioBuffer)) checkPreset(name, source)
  }
  return new Sound(sources, voices)
}
