import { shown } from '../world/wording.ts'
import type { TextContext } from './media.ts'
import { type Rows, TEXT, type TextColumns } from './rows.ts'
import { ALIGNS, type Align, VERTICAL_ALIGNS, type VerticalAlign } from './style.ts'
import { type Block, Typesetter } from './typesetter.ts'

/** The texts of a draw list. It is made for the first, so that a game with none does not download it. */
export class Texts implements TextColumns {
  count = 0
  readonly row: number[] = []
  readonly value: string[] = []
  readonly font: string[] = []
  readonly typesetter: Typesetter

  constructor(private readonly rows: Rows) {
    this.typesetter = new Typesetter(rows.media.textContext())
  }

  begin(): void {
    this.count = 0
    this.typesetter.forgetFont()
  }

  /** Gives the row that has been started a text as its form. */
  add(value: string, size: number, font: string, align: string, verticalAlign: string, width: number): void {
    const { rows, count } = this
    const across = ALIGNS.indexOf(align as Align)
    const down = VERTICAL_ALIGNS.indexOf(verticalAlign as VerticalAlign)
    if (across < 0) throw new Error(`Text aligns left, center or right, not ${shown(align)}.`)
    if (down < 0) throw new Error(`Text aligns top, middle or bottom, not ${shown(verticalAlign)}.`)
    this.row[count] = rows.row
    this.value[count] = value
    this.font[count] = font
    rows.setForm(TEXT, rows.addDetail(size, width, across, down), this.count++)
    rows.addDetails(2)
  }

  blockOf(detail: number, text: number): Block {
    const { details } = this.rows
    const lines = this.typesetter.lines(this.value[text], details[4 * detail], this.font[text], details[4 * detail + 1])
    return { lines, align: details[4 * detail + 2], vertical: details[4 * detail + 3] }
  }

  write(context: TextContext, detail: number, text: number, outline: number): void {
    const face = { font: this.font[text], size: this.rows.details[4 * detail], outline }
    this.typesetter.write(context, face, this.blockOf(detail, text))
  }
}

export function textsOf(rows: Rows): Texts {
  rows.texts ??= new Texts(rows)
  return rows.texts as Texts
}
