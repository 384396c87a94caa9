/** From one line of text to the next, as a share of its size. */
export const LINE_SPACING = 1.25

/** A word with the spaces before it. Chinese and Japanese break after any character, but not before a closing item. */
const WORD = /[ \t]*(?:[\u2e80-\u9fff][、。，！？」』）ー]*|[^ \t\u2e80-\u9fff]+)/g
/** A letter with all that is drawn as part of it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gu

/** A text's lines: those that it has, each broken to fit a width if that is above zero. */
export function linesOf(text: string, width: number, widthOf: (line: string) => number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    if (width === 0) return paragraph
    const lines = ['']
    const add = (piece: string): void => {
      const line = lines[lines.length - 1]
      if (line === '' || widthOf(line + piece) <= width) lines[lines.length - 1] += piece
      else lines.push(piece.trimStart())
    }
    for (const word of paragraph.match(WORD) ?? []) {
      if (widthOf(word.trimStart()) <= width) add(word)
      else for (const character of word.match(CHARACTER) ?? []) add(character)
    }
    return lines
  })
}

/** No text goes further than this from its place. Few characters are wider than twice their size, and none by much. */
export function textReach(text: string, size: number): number {
  return 2 * size * (text.length + 4)
}
