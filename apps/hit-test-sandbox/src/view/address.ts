import { linkOf, readLink } from '../scene/link.ts'
import { DEFAULT_SCENE } from '../scene/presets.ts'
import type { Scene } from '../scene/shape.ts'
import { element, say } from './dom.ts'

/** Browsers refuse more than 100 changes of address in 10 seconds. */
const REST_MILLISECONDS = 120

/** The scene after the `#`. A link that is broken stays there until the scene is changed. */
export class Address {
  private latest = DEFAULT_SCENE
  private written = DEFAULT_SCENE
  private isResting = false

  /** Says on the page if the link is broken, and gives the default scene then. */
  read(): Scene {
    let problem = ''
    try {
      this.latest = location.hash ? readLink(location.hash.slice(1)) : DEFAULT_SCENE
    } catch (error) {
      this.latest = DEFAULT_SCENE
      problem = `This link could not be opened. ${(error as Error).message} Here is the default scene.`
    }
    say('problem', problem)
    this.written = this.latest
    return this.latest
  }

  show(scene: Scene): void {
    this.latest = scene
    if (this.isResting || linkOf(scene) === linkOf(this.written)) return
    if (element('problem').textContent) this.mark()
    this.write()
    this.isResting = true
    setTimeout(() => {
      this.isResting = false
      this.show(this.latest)
    }, REST_MILLISECONDS)
  }

  /** Call it before something is thrown away, so that the browser's Back button brings that back. */
  mark(): void {
    if (!element('problem').textContent) this.write()
    history.pushState(null, '')
    say('problem', '')
  }

  private write(): void {
    this.written = this.latest
    history.replaceState(null, '', `#${linkOf(this.latest)}`)
  }
}
