// The script of the sandboxed frame.
import stageStyle from '../../style/stage.css?inline'
import { create } from '../../view/element.ts'
import type { FromFrame, Setup, ToFrame } from '../messages.ts'
import frameStyle from './frame.css?inline'
import { Runner } from './runner.ts'

/** The frame's markup gives it to this script. */
declare const port: MessagePort

const send = (message: FromFrame): void => port.postMessage(message)
const canvas = create('canvas', { ariaLabel: 'The game' })
const controls = create('div', { id: 'controls' })
document.head.append(create('style', {}, stageStyle, frameStyle))
document.body.append(create('div', { id: 'screen' }, canvas), controls)

addEventListener('focus', () => document.activeElement === document.body && canvas.focus({ preventScroll: true }))

let runner: Runner | undefined
/** Loading code takes several turns, and two loads must not mix. */
let work = Promise.resolve()

port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
  if (data.type === 'ping') send({ type: 'pong' })
  else if (data.type === 'setup') setUp(data)
  else if (data.type === 'inspect') runner?.inspect(data.isWanted)
  else work = work.then(() => runner?.play(data.program, data.snapshot))
}

function setUp({ assets, buttons }: Setup): void {
  serve(assets)
  runner = new Runner({ canvas, controls, buttons, warn: (message) => send({ type: 'hint', message }) }, send)
}

/** The frame can load nothing, so `fetch` answers from the files that it was given. */
function serve(assets: Setup['assets']): void {
  const nativeFetch = fetch
  window.fetch = async (resource, options) => {
    const path = `${resource}`.replace(/^\.?\//, '')
    if (/^(data|blob):/.test(path)) return nativeFetch(resource, options)
    const file = assets.get(decodeURI(path))
    if (file) return new Response(file)
    throw new Error("The playground has no network: it can load only the game's own files, and data: URLs.")
  }
}

// A ResizeObserver's complaints come with no error, and are no fault of the game's.
addEventListener('error', ({ error }) => error === null || runner?.report(error))
addEventListener('unhandledrejection', ({ reason }) => runner?.report(reason))

// The engine's warnings about likely mistakes would otherwise be seen only in the console.
const nativeWarn = console.warn
console.warn = (...parts: unknown[]) => {
  nativeWarn(...parts)
  const [, message] = /^Carom: (.*)/s.exec(typeof parts[0] === 'string' ? parts[0] : '') ?? []
  if (message) send({ type: 'hint', message })
}
