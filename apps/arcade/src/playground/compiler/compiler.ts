import api from 'virtual:engine-api'
import { CodeError, type Fault, type Files } from '../files.ts'
import type { Modules } from '../messages.ts'

const MOST_SECONDS = 5

/** Compiles in a worker, one game at a time. Some short texts take for ever to parse, and must not freeze the editor. */
export class Compiler {
  private worker: Promise<Worker> | undefined
  private queue: Promise<unknown> = Promise.resolve()

  compile(files: Files): Promise<Modules> {
    const compiled = this.queue.then(() => this.ask(files))
    this.queue = compiled.catch(() => {})
    return compiled
  }

  private async ask(files: Files): Promise<Modules> {
    const worker = await (this.worker ?? this.startWorker())
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        worker.terminate()
        this.worker = undefined
        reject(new Error(`The code could not be compiled in ${MOST_SECONDS} seconds. Is something nested very deeply?`))
      }, 1000 * MOST_SECONDS)
      worker.onmessage = ({ data }: MessageEvent<{ modules: Modules; fault?: Fault }>) => {
        clearTimeout(timer)
        if (data.fault) reject(new CodeError(data.fault))
        else resolve(data.modules)
      }
      worker.postMessage({ files, engine: api.exports })
    })
  }

  private startWorker(): Promise<Worker> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    this.worker = new Promise((resolve, reject) => {
      worker.onmessage = () => resolve(worker)
      worker.onerror = () => {
        this.worker = undefined
        reject(new Error('The compiler could not be loaded. The next edit tries again.'))
      }
    })
    return this.worker
  }
}
