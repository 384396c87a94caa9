import { linkOf, readLink, readView } from '../scene/link.ts'
import { DEFAULT_SCENE } from '../scene/presets.ts'
import type { Scene } from '../scene/shape.ts'
import type { View } from '../scene/view.ts'
import { element, setText } from './dom.ts'

/** Safari refuses more than 100 changes of address in 10 seconds. */
const THROTTLE_MILLISECONDS = 120

/** What an address holds. */
interface Shown {
  readonly scene: Scene
  readonly view: View
}

/** The scene and the view after the `#`. A link that is broken stays there until the scene is changed. */
export class Address {
  private written: Shown | undefined
  private isThrottled = false

  constructor(private readonly now: () => Shown) {
    // The end of a drag or a keystroke does not wait its turn, since a reload may come next.
    for (const type of ['pointerup', 'keyup']) window.addEventListener(type, () => this.hasChanged && this.write())
  }

  /** Gives the link's scene and view to `open`. If it is broken, it says so on the page, and gives the default scene. */
  read(open: (scene: Scene, view?: View) => void): void {
    const link = location.hash.slice(1)
    let linked: Parameters<typeof open> = [DEFAULT_SCENE]
    setText('problem', '')
    try {
      if (link) linked = [readLink(link), readView(link)]
    } catch (error) {
      setText('problem', `This link could not be opened. ${(error as Error).message} Here is the default scene.`)
    }
    open(...linked)
    this.written = this.now()
  }

  update(): void {
    if (this.isThrottled || !this.hasChanged) return
    if (isBroken()) this.pushHistory()
    this.write()
    this.isThrottled = true
    setTimeout(() => {
      this.isThrottled = false
      this.update()
    }, THROTTLE_MILLISECONDS)
  }

  /** Call it before something is thrown away, so that the browser's Back button brings that back. */
  pushHistory(): void {
    this.write()
    history.pushState(null, '')
    setText('problem', '')
  }

  private get hasChanged(): boolean {
    const { scene, view } = this.now()
    const { written = { scene, view } } = this
    if (scene === written.scene && view === written.view) return false
    return !isBroken() || linkOf(scene) !== linkOf(written.scene)
  }

  private write(): void {
    if (isBroken()) return
    this.written = this.now()
    history.replaceState(null, '', `#${linkOf(this.written.scene, this.written.view)}`)
  }
}

function isBroken(): boolean {
  return element('problem').textContent !== ''
}
