import * as v from 'valibot'
import { create } from '../view/element.ts'
import { FromFrame, type ToFrame } from './messages.ts'

/** It can run code, and load nothing. The sandbox itself keeps it from storage, cookies, windows and forms. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  ...['img', 'media', 'font', 'connect'].map((kind) => `${kind}-src blob: data:`),
].join('; ')

const MARKUP = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>The edited game</title>
<body><script>addEventListener('message', ({ data, ports }) => Function('port', data)(ports[0]), { once: true })</script>`

const PING_MS = 1000
const MOST_UNANSWERED_PINGS = 8

export interface SandboxOptions {
  /** The frame's own code, with the engine. */
  readonly script: string
  /** For the inspector's recordings. Code from someone else could use it to pass off any file as the site's. */
  readonly mayDownload: boolean
  readonly onMessage: (message: FromFrame) => void
  /** Where the frame has a process of its own, the page outlives a hang in it, and calls this. */
  readonly onHang: () => void
}

/** A frame with no origin, which is the only place where edited and shared code runs. */
export class Sandbox {
  private readonly frame: HTMLIFrameElement
  private readonly port: MessagePort
  private readonly watchdog: number
  private unanswered = 0

  constructor(parent: HTMLElement, { script, mayDownload, onMessage, onHang }: SandboxOptions) {
    const { port1, port2 } = new MessageChannel()
    this.port = port1
    this.frame = create('iframe', { title: 'The edited game', allow: 'gamepad *; autoplay *' })
    this.frame.sandbox.value = mayDownload ? 'allow-scripts allow-downloads' : 'allow-scripts'
    this.frame.srcdoc = MARKUP
    const hand = (): void => this.frame.contentWindow?.postMessage(script, '*', [port2])
    this.frame.addEventListener('load', hand, { once: true })
    parent.append(this.frame)

    port1.onmessage = ({ data }) => {
      const { success, output } = v.safeParse(FromFrame, data)
      if (success && output.type === 'pong') this.unanswered = 0
      else if (success) onMessage(output)
    }
    this.watchdog = window.setInterval(() => {
      if (++this.unanswered > MOST_UNANSWERED_PINGS) onHang()
      else this.send({ type: 'ping' })
    }, PING_MS)
  }

  /** Messages wait in the port until the frame has loaded. */
  send(message: ToFrame): void {
    this.port.postMessage(message)
  }

  focus(): void {
    this.frame.focus()
  }

  remove(): void {
    clearInterval(this.watchdog)
    this.port.close()
    this.frame.remove()
  }
}
