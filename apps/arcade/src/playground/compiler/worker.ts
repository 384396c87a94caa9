import type { Export } from '../api.ts'
import { CodeError, type Files } from '../files.ts'
import { compile } from './compile.ts'

addEventListener('message', ({ data: { files, engine } }: MessageEvent<{ files: Files; engine: Export[] }>) => {
  try {
    postMessage({ modules: compile(files, engine) })
  } catch (error) {
    postMessage({ fault: error instanceof CodeError ? error.fault : { message: (error as Error).message } })
  }
})
postMessage('ready')
