import type { Picture } from '../../drawing/picture.ts'
import type { Point } from '../../geometry/box.ts'
import type { Input } from '../../world/input.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { Schema } from '../../world/schema.ts'
import { shown } from '../../world/wording.ts'
import type { World } from '../../world/world.ts'
import type { Viewport } from '../viewport.ts'
import { ActionBuffer } from './action-buffer.ts'
import { KEY_BINDING, listenToKeyboard } from './keyboard.ts'
import { listenToPointer, POINTER_BINDINGS } from './pointer.ts'
import { type Device, Station } from './station.ts'

const OF_DEVICE = /^Pad|^ScreenReader$/

/** Listens to every device of one game, and makes each step's input. */
export class InputReader {
  private readonly buffer = new ActionBuffer()
  private readonly station: Station
  private readonly pointerOnStage: () => Point | undefined
  private readonly polls: (() => void)[]
  private lastSent: { readonly place: Point; readonly inGame: Point } | undefined

  constructor(
    world: World,
    viewport: Viewport,
    private readonly devices: readonly Device[],
    isHalted: () => boolean,
    signal: AbortSignal,
  ) {
    const { controls, game } = kernelOf(world)
    this.checkBindings(game)
    this.useSchema(game)
    this.station = new Station(this.buffer, viewport.canvas, signal, (actions) => controls.checkActions(actions))
    listenToKeyboard(this.station)
    this.pointerOnStage = listenToPointer(this.station, (event) => viewport.toStage(event, world.size), isHalted)
    this.polls = devices.map((device) => device.connect(this.station, world))
  }

  checkBindings({ actions = {} }: Schema): void {
    for (const [action, bindings] of Object.entries(actions)) {
      const isKnown = (binding: string): boolean =>
        KEY_BINDING.test(binding) || POINTER_BINDINGS.includes(binding) || OF_DEVICE.test(binding)
      if (!Array.isArray(bindings) || !bindings.every(isKnown)) {
        const given = Array.isArray(bindings) ? bindings.filter((binding) => !isKnown(binding)) : bindings
        throw new Error(
          `Action "${action}" is bound to ${shown(given)}. Use codes like ["KeyA", "ArrowLeft", "ShiftLeft", "Pointer"].`,
        )
      }
      const orphan = bindings.find(
        (binding) => OF_DEVICE.test(binding) && !this.devices.some((device) => device.bindings?.test(binding)),
      )
      if (!orphan) continue
      const device = orphan.startsWith('Pad') ? 'gamepad' : 'screenReader'
      throw new Error(`No device has "${orphan}". Check the name, and give play() { devices: [${device}()] }.`)
    }
  }

  useSchema(schema: Schema): void {
    this.buffer.useSchema(schema)
  }

  press(action: string): void {
    this.station.checkActions([action])
    this.buffer.press([action])
  }

  dropPresses(): void {
    this.takeActions()
  }

  /** The pointer is seen through the picture that the player has before them. */
  take(picture: Picture): Input {
    const { lastSent } = this
    const place = this.pointerOnStage()
    if (!place) return this.takeActions()
    // The game slides by under a still pointer when the camera moves.
    const inGame = picture.toGame(place)
    const moved = place !== lastSent?.place || inGame.x !== lastSent.inGame.x || inGame.y !== lastSent.inGame.y
    this.lastSent = { place, inGame }
    return { ...this.takeActions(), pointer: moved ? { ...inGame, screenX: place.x, screenY: place.y } : undefined }
  }

  private takeActions(): Input {
    for (const poll of this.polls) poll()
    return this.buffer.take()
  }
}
