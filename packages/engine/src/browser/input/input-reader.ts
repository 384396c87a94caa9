import type { Picture } from '../../drawing/picture.ts'
import type { Point } from '../../geometry/box.ts'
import type { Input, PlayerInput } from '../../world/input.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { Schema } from '../../world/schema.ts'
import { shown } from '../../world/wording.ts'
import type { World } from '../../world/world.ts'
import type { Viewport } from '../viewport.ts'
import { ActionBuffer } from './action-buffer.ts'
import { boundActions } from './bindings.ts'
import { type Device, InputContext } from './input-context.ts'
import { KEY_BINDING, listenToKeyboard } from './keyboard.ts'
import { listenToPointer, POINTER_BINDINGS } from './pointer.ts'

const OF_DEVICE = /^Pad|^ScreenReader$/

/** Listens to every device of one game, and makes each step's input. */
export class InputReader {
  private readonly buffer = new ActionBuffer()
  private readonly context: InputContext
  private readonly pointerOnStage: () => Point | undefined
  private readonly polls: (() => void)[]
  /** The player who has the pointer: the first with one of its buttons. */
  private pointerOwner = 0
  private lastSent: { readonly place: Point; readonly inGame: Point } | undefined

  constructor(
    world: World,
    viewport: Viewport,
    private readonly devices: readonly Device[],
    isHalted: () => boolean,
    signal: AbortSignal,
  ) {
    const { players, game } = kernelOf(world)
    this.checkBindings(game)
    this.useSchema(game)
    this.context = new InputContext(this.buffer, viewport.canvas, signal, (actions) =>
      players.at(0).checkActions(actions),
    )
    listenToKeyboard(this.context)
    this.pointerOnStage = listenToPointer(this.context, (event) => viewport.toStage(event, world.size), isHalted)
    this.polls = devices.map((device) => device.connect(this.context, world))
  }

  checkBindings({ actions = {}, players = 1 }: Schema): void {
    for (const [action, lists] of Object.entries(actions)) {
      const isEachPlayers = Array.isArray(lists) && lists.length <= players && lists.every(Array.isArray)
      const bindings = (isEachPlayers ? lists.flat() : lists) as string[]
      const isKnown = (binding: string): boolean =>
        typeof binding === 'string' &&
        (KEY_BINDING.test(binding) || POINTER_BINDINGS.includes(binding) || OF_DEVICE.test(binding))
      if (!Array.isArray(bindings) || !bindings.every(isKnown)) {
        const given = Array.isArray(bindings) ? bindings.filter((binding) => !isKnown(binding)) : bindings
        throw new Error(
          `Action "${action}" is bound to ${shown(given)}. Use codes like ["KeyA", "ArrowLeft", "ShiftLeft", "Pointer"], or a list for each player: the game has players: ${players}.`,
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
    this.pointerOwner = boundActions(schema).find(([binding]) => POINTER_BINDINGS.includes(binding))?.[2] ?? 0
  }

  press(action: string): void {
    this.context.checkActions([action])
    this.buffer.press([action])
  }

  dropPresses(): void {
    this.takeActions()
  }

  take(picture: Picture): Input {
    const pointer = this.takePointer(picture)
    const players = this.takeActions()
    if (pointer) players[this.pointerOwner] = { ...players[this.pointerOwner], pointer }
    return players.length > 1 ? { players } : players[0]
  }

  /** The pointer is seen through the picture that the player has before them. */
  private takePointer(picture: Picture): Input['pointer'] {
    const { lastSent } = this
    const place = this.pointerOnStage()
    if (!place) return undefined
    // The game slides by under a still pointer when the camera moves.
    const inGame = picture.toGame(place)
    const moved = place !== lastSent?.place || inGame.x !== lastSent.inGame.x || inGame.y !== lastSent.inGame.y
    this.lastSent = { place, inGame }
    return moved ? { ...inGame, screenX: place.x, screenY: place.y } : undefined
  }

  private takeActions(): PlayerInput[] {
    for (const poll of this.polls) poll()
    return this.buffer.take()
  }
}
