import type { Level } from '../../levels/level.ts'
import type { Legend } from '../../levels/marks.ts'
import { thumbnailOf } from '../art/thumbnail.ts'
import { create } from '../dom.ts'

const waiting = new WeakMap<Element, () => string>()

/** A set may have thousands of levels, so a thumbnail is made only as it comes into view. */
const observer = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    target.replaceChildren(create('img', { src: waiting.get(target)?.(), alt: '' }))
    observer.unobserve(target)
  }
})

export function thumbnail(level: Level, legend: Legend, chapter = 0): HTMLElement {
  const frame = create('span', { className: 'thumbnail' })
  frame.dataset.chapter = `${chapter}`
  waiting.set(frame, () => thumbnailOf(level, legend))
  observer.observe(frame)
  return frame
}

/** Call before making the thumbnails of another list. */
export function dropThumbnails(): void {
  observer.disconnect()
}
