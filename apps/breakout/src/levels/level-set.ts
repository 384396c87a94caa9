// LBreakout2's level-set format.
import { bricksOf, COLUMNS, type Level, nameOf, ROWS } from './level.ts'
import { BRICK_MARKS, POWER_MARKS } from './marks.ts'

/** A text's lines, read one at a time. */
class Lines {
  private readonly all: string[]
  private taken = 0

  constructor(text: string) {
    this.all = text.split(/\r\n|\r|\n/)
  }

  /** Skips blank lines, and returns the next without taking it. */
  peek(): string | undefined {
    while (this.all[this.taken]?.trim() === '') this.taken++
    return this.all[this.taken]?.trim()
  }

  take(what: string): string {
    const line = this.all[this.taken++]
    const isLast = this.taken === this.all.length && line === ''
    return line === undefined || isLast ? this.fail(`the file ends where ${what} should be`) : line
  }

  takeHeading(heading: string): void {
    this.peek()
    const line = this.take(`"${heading}"`).trim()
    if (line.toLowerCase() !== heading.toLowerCase())
      this.fail(
        `expected "${heading}", but found "${line.slice(0, 30)}"${this.isForeign ? '. It is not an LBreakout2 level set' : ''}`,
      )
  }

  private get isForeign(): boolean {
    return !this.all.some((line) => /^\s*bricks:/i.test(line))
  }

  fail(cause: string): never {
    throw new Error(`Line ${Math.min(this.taken, this.all.length)}: ${cause}.`)
  }
}

/** Reads a level set in LBreakout2's format. A fault is an error that gives its line. */
export function readLevels(text: string): Level[] {
  const lines = new Lines(text)
  const levels: Level[] = []
  do {
    // Sets that were pasted together have one each.
    if (/^version:/i.test(lines.peek() ?? '')) lines.take('the version')
    lines.takeHeading('Level:')
    const author = lines.take('the author').trim()
    const name = lines.take("the level's name").trim()
    const bricks = readGrid(lines, 'Bricks:', (mark) => BRICK_MARKS.has(mark))
    levels.push({ author, name, bricks, bonuses: readGrid(lines, 'Bonus:', () => true) })
  } while (lines.peek() !== undefined)
  return levels
}

function readGrid(lines: Lines, heading: string, isKnown: (mark: string) => boolean): string {
  lines.takeHeading(heading)
  let grid = ''
  for (let row = 1; row <= ROWS; row++) {
    const line = lines.take(`row ${row} of ${ROWS}`)
    if (/^(Level|Bricks|Bonus):/.test(line)) lines.fail(`"${heading}" needs ${ROWS} rows, but has ${row - 1}`)
    if (line.length < COLUMNS) lines.fail(`a row needs ${COLUMNS} characters, but this has ${line.length}`)
    const marks = line.slice(0, COLUMNS).replaceAll(' ', '.')
    const stray = [...marks].findIndex((mark) => mark !== '.' && !isKnown(mark))
    if (stray >= 0) lines.fail(`"${marks[stray]}" in column ${stray + 1} is not a kind of brick`)
    grid += marks
  }
  return grid
}

/** The reverse of `readLevels`. Every level is given a name and an author, since LBreakout2 shows both. */
export function writeLevels(levels: readonly Level[]): string {
  const rowsOf = (grid: string): string[] => grid.match(new RegExp(`.{${COLUMNS}}`, 'g')) ?? []
  const lines = levels.flatMap((level) => [
    ...['Level:', level.author.trim() || 'Anonymous', nameOf(level)],
    ...['Bricks:', ...rowsOf(level.bricks)],
    ...['Bonus:', ...rowsOf(level.bonuses)],
  ])
  return ['Version: 1.00', ...lines, ''].join('\n')
}

/** The characters that some bricks hold as a bonus, and that stand for none. */
export function unknownBonuses(levels: readonly Level[]): string[] {
  const marks = new Set(levels.flatMap(bricksOf).map(({ bonus }) => bonus))
  return [...marks].filter((mark) => mark !== '.' && !POWER_MARKS.has(mark)).sort()
}
