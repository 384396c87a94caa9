import type { View } from '../../drawing/picture.ts'
import type { Point } from '../../geometry/box.ts'
import type { Input } from '../../world/input.ts'
import { listenToKeyboard } from './keyboard.ts'
import { listenToPointer } from './pointer.ts'
import type { Device, Station } from './station.ts'

/** Connects every device. Returns a function that takes a step's input, with the pointer seen through a view. */
export function connectControls(
  station: Station,
  devices: readonly Device[],
  toStage: (event: PointerEvent) => Point | undefined,
): (view: View) => Input {
  const { buffer } = station
  for (const binding of buffer.bindings.keys()) {
    if (binding.startsWith('Pad') && !devices.some(({ bindings }) => bindings?.test(binding))) {
      throw new Error(`No device has "${binding}". Check the name, and give play() { devices: [gamepad()] }.`)
    }
  }
  listenToKeyboard(station)
  const pointerOnStage = listenToPointer(station, toStage)
  const polls = devices.map((device) => device.connect(station))
  let last: { place: Point | undefined; view: View | undefined } = { place: undefined, view: undefined }

  return (view) => {
    for (const poll of polls) poll()
    const place = pointerOnStage()
    const { left, top, zoom } = view
    // The game slides by under a still pointer when the camera moves.
    const moved = place !== last.place || left !== last.view?.left || top !== last.view.top || zoom !== last.view.zoom
    last = { place, view }
    return {
      ...buffer.take(),
      pointer: place && moved ? { x: left + place.x / zoom, y: top + place.y / zoom } : undefined,
    }
  }
}
