const WARM_UP_SHARE = 0.5

/** The mean of the middle half of the later times, since a browser's clock is too coarse for a median. */
export function typicalOf(times: readonly number[]): number {
  const sorted = times.slice(WARM_UP_SHARE * times.length).sort((a, b) => a - b)
  const middle = sorted.slice(sorted.length / 4, -sorted.length / 4)
  return middle.reduce((sum, time) => sum + time) / middle.length
}

/** Returns a function that runs the frame that was last asked for. */
export function takeOverFrames(): () => void {
  let frame: FrameRequestCallback = () => {}
  let timestamp = 0
  window.requestAnimationFrame = (callback) => {
    frame = callback
    return 0
  }
  return () => {
    // A little over a step, so that frames fall between steps.
    timestamp += 17
    frame(timestamp)
  }
}
