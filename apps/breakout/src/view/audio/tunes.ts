import type { Tune } from './synth.ts'

export const TUNES = {
  meadow: {
    stepsPerMinute: 224,
    chords: 'C Am F G  C Am Dm G  F G Em Am  F G C C',
    melody: `
      E5 - G5 - C6 - G5 E5   | A5 - - G5 E5 - C5 -   | C5 F5 A5 - G5 F5 E5 F5 | D5 - - - G4 - . .
      E5 - G5 - C6 - D6 E6   | C6 - - B5 A5 - E5 -   | F5 - A5 - D6 - C6 A5   | B5 - - - G5 - . .
      A5 - A5 C6 - A5 F5 -   | G5 - G5 B5 - G5 D5 -  | E5 G5 B5 - A5 G5 E5 G5 | A5 - - - E5 - . .
      F5 A5 C6 - A5 - F5 A5  | G5 B5 D6 - B5 - A5 B5 | C6 - G5 - E5 - D5 E5   | C5 - - - . . . .`,
    bass: '0--0.02.',
    arpeggio: '01231212',
    drums: 'khshkksh',
  },
  harbour: {
    stepsPerMinute: 216,
    chords: 'Dm C Dm Am  F C Bb A  Bb F C Dm  Bb F A Dm',
    melody: `
      D5 - F5 A5 - F5   | G5 - E5 C5 - E5 | F5 E5 D5 A5 - D6 | C6 - - A5 - .
      A5 - C6 F6 - C6   | E6 - C6 G5 - E5 | F5 G5 A5 Bb5 - G5 | A5 - - E5 - .
      D6 - - Bb5 C6 D6  | C6 - A5 F5 - A5 | G5 - C6 E6 - C6  | D6 - - A5 - .
      Bb5 - D6 F6 - D6  | C6 - A5 F5 G5 A5 | E5 - A5 C#6 - E5 | D5 - - . . .`,
    bass: '0--2--',
    arpeggio: '.12.21',
    drums: 'k.hs.h',
  },
  fairground: {
    stepsPerMinute: 272,
    chords: 'F F C C  C C F F  Bb Bb F Dm  Gm C F F',
    melody: `
      C5 F5 A5 . G#5 A5 . F5   | C6 . A5 . F5 - . .    | E5 G5 Bb5 . A5 Bb5 . G5 | C6 . G5 . E5 - . .
      G5 F#5 G5 . C6 . E6 .    | D6 C6 Bb5 . G5 . E5 . | F5 . A5 C6 B5 C6 A5 .   | F5 - - . . F5 G5 A5
      Bb5 . D6 . F6 - D6 .     | Bb5 A5 Bb5 D6 F5 - . . | A5 . C6 . F6 - C6 .    | A5 G#5 A5 D6 F5 - . .
      G5 A5 Bb5 . D6 . Bb5 .   | G5 A5 Bb5 . E6 . C6 . | F6 . C6 A5 F5 . C5 .    | F5 - . . . . . .`,
    bass: '0.2.0.2.',
    arpeggio: '.1.2.1.3',
    drums: 'khshkhss',
  },
  clockwork: {
    stepsPerMinute: 248,
    chords: 'Em Em C B  Em G Am B  Am Em Am B  C Am B B',
    melody: `
      E5 . B5 . E5 . G5 F#5  | E5 . B4 . E5 . . .     | E5 . C6 . E5 . A5 G5   | F#5 . D#5 . B4 . . .
      E5 . B5 . E6 . D6 B5   | D6 . B5 . G5 . A5 B5   | C6 . A5 . E5 . F#5 G5  | F#5 - - . B5 . . .
      C6 B5 A5 . E6 - . A5   | B5 A5 G5 . E6 - . G5   | A5 G5 F#5 . C6 - . A5  | B5 . F#5 . D#5 . F#5 .
      G5 . E5 G5 C6 - . E6   | C6 . A5 C6 E6 - . C6   | B5 . D#6 . F#6 . D#6 . | B5 - - . . . . .`,
    bass: '0.0.3.02',
    arpeggio: '20302030',
    drums: 'khhhshhh',
  },
  peaks: {
    stepsPerMinute: 256,
    chords: 'Am F C G  Am F G G  F G Am C  Dm F E E',
    melody: `
      A4 - - E5 - - A5 -     | G5 - A5 - C6 - - -     | G5 - - E5 - - C5 E5    | D5 - - - - - . .
      A4 - - E5 - - B5 -     | C6 - A5 - F5 - A5 -    | B5 - - D6 - - B5 -     | G5 - - - - - . .
      C6 - - A5 - - C6 -     | D6 - - B5 - - D6 -     | E6 - - - C6 - A5 -     | G5 - - - E5 - G5 -
      F5 - - A5 - - D6 -     | C6 - - A5 - - F5 -     | E5 - G#5 - B5 - D6 -   | E6 - - - - - . .`,
    bass: '00.00.02',
    arpeggio: '02343232',
    drums: 'khhkshhs',
  },
  orbit: {
    stepsPerMinute: 208,
    chords: 'Bm G D A  Bm G Em F#  G A F#m Bm  G Em F# F#',
    melody: `
      F#5 - - - C#6 - D6 -   | B5 - - - - - F#5 -     | A5 - - - E6 - F#6 -    | E6 - C#6 - - - . .
      D6 - - C#6 B5 - F#5 -  | A5 - B5 - - - D5 -     | G5 - - F#5 E5 - B5 -   | A#5 - - - - - . .
      B5 - D6 - F#6 - - -    | E6 - C#6 - A5 - - -    | C#6 - A5 - F#5 - E5 -  | F#5 - - - - - . .
      D5 - G5 - B5 - D6 -    | E6 - - - B5 - G5 -     | F#5 - A#5 - C#6 - E6 - | C#6 - - - . . . .`,
    bass: '0--0--2-',
    arpeggio: '03254132',
    drums: 'k.hks.h.',
  },
  boss: {
    stepsPerMinute: 312,
    chords: 'Cm Cm Db Cm  Cm Cm Ab G  Fm Fm Cm Cm  Ab Db G G',
    melody: `
      C5 . C5 Eb5 . C5 F#5 G5 | . G5 F5 Eb5 C5 - . .  | Db5 . Db5 F5 . Db5 G5 Ab5 | G5 - Eb5 - C5 - . .
      C6 . C6 G5 . C6 Db6 C6  | . G5 Eb5 G5 C6 - . .  | Eb6 - C6 - Ab5 - C6 -     | B5 - - - D6 - . .
      C6 - - Ab5 - - F5 Ab5   | C6 Db6 C6 Ab5 F5 - . . | G5 - - Eb5 - - C5 Eb5    | G5 Ab5 G5 Eb5 C5 - . .
      Ab5 . C6 . Eb6 - C6 .   | Db6 . F6 . Db6 - Ab5 . | G5 B5 D6 B5 G5 B5 D6 F6  | D6 - B5 - G5 . G5 .`,
    bass: '00300302',
    arpeggio: '32023202',
    drums: 'khskkhss',
  },
} satisfies Record<string, Tune>

const jingle = (stepsPerMinute: number, chords: string, melody: string, drums = 'k...'): Tune => ({
  ...{ stepsPerMinute, chords, melody, drums },
  ...{ bass: '0---', arpeggio: '0123' },
})

/** Each chord lasts four steps. */
export const JINGLES = {
  entrance: jingle(640, 'G C', 'G4 B4 D5 G5 | C6 - - -'),
  cleared: jingle(560, 'C F G C', 'C5 E5 G5 C6 | A5 - F5 A5 | B5 - G5 B5 | E6 - - -', 'k.s.'),
  best: jingle(720, 'D A D', 'A5 D6 F#6 D6 | E6 . E6 . | F#6 - - -'),
  victory: jingle(
    420,
    'C F C G Ab Bb C C',
    'G5 . G5 C6 | A5 - F5 A5 | G5 - E5 G5 | D6 - B5 G5 | C6 - Eb6 C6 | D6 - F6 D6 | E6 - G6 E6 | C6 - - -',
    'khss',
  ),
  defeat: jingle(250, 'Am Dm E Am', 'E5 - C5 A4 | F5 - D5 A4 | B4 - G#4 - | A4 - - -', '....'),
}
