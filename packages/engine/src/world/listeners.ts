import { checked, FUNCTION } from './arguments.ts'

/** Returns a function that removes it. */
export function addListener<Listener>(listener: Listener, listeners: Set<Listener>): () => void {
  listeners.add(checked('A listener', listener, FUNCTION))
  return () => void listeners.delete(listener)
}
