import { lengthened } from '../../geometry/columns.ts'

/**
 * Many lists of ids. A list is one number: 0 if it is empty, the id if it has just one, and otherwise minus the index
 * of a link, which is an id followed by the rest of the list. Most cells therefore need no link at all.
 */
export class CellLists {
  items = new Int32Array(2)
  private end = 2
  private spare = 0

  clear(): void {
    this.end = 2
    this.spare = 0
  }

  /** Returns the list with an id added. */
  with(list: number, id: number): number {
    if (list === 0) return id
    const link = this.spare || this.end
    if (this.spare !== 0) this.spare = this.items[link + 1]
    else this.end += 2
    if (this.end > this.items.length) this.items = lengthened(this.items, this.end)
    this.items[link] = id
    this.items[link + 1] = list
    return -link
  }

  /** Returns the list less an id that is in it. Order does not matter, so the first id takes the removed one's place. */
  without(list: number, id: number): number {
    if (list > 0) return 0
    const { items } = this
    let link = -list
    while (items[link] !== id && items[link + 1] < 0) link = -items[link + 1]
    items[items[link] === id ? link : link + 1] = items[-list]

    const rest = items[1 - list]
    items[1 - list] = this.spare
    this.spare = -list
    return rest
  }
}
