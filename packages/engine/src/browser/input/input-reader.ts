import type { Picture } from '../../drawing/picture.ts'
import type { Point } from '../../geometry/box.ts'
import type { Schema } from '../../world/game.ts'
import type { Input } from '../../world/input.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { World } from '../../world/world.ts'
import type { Viewport } from '../viewport.ts'
import { ActionBuffer } from './action-buffer.ts'
import { listenToKeyboard } from './keyboard.ts'
import { listenToPointer } from './pointer.ts'
import { type Device, Station } from './station.ts'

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
    signal: AbortSignal,
  ) {
    const { controls, game } = kernelOf(world)
    this.useSchema(game)
    this.station = new Station(this.buffer, viewport.canvas, signal, (actions) => controls.checkActions(actions))
    listenToKeyboard(this.station)
    this.pointerOnStage = listenToPointer(this.station, (event) => viewport.toStage(event, world.size))
    this.polls = devices.map((device) => device.connect(this.station))
  }

  useSchema(schema: Schema): void {
    for (const binding of Object.values(schema.actions ?? {}).flat()) {
      if (/^Pad/.test(binding) && !this.devices.some(({ bindings }) => bindings?.test(binding))) {
        throw new Error(`No device has "${binding}". Check the name, and give play() { devices: [gamepad()] }.`)
      }
    }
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
