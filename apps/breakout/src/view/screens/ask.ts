import { element, setText } from '../dom.ts'

/** Asks over the screen that is shown. Unlike `confirm`, a gamepad can answer it. Escape is no. */
export function ask(question: string, yes: string): Promise<boolean> {
  const dialog = element<HTMLDialogElement>('ask')
  setText('question', question)
  setText('yes', yes)
  dialog.showModal()
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      dialog.close()
      resolve(isYes)
    }
    element('yes').onclick = () => answer(true)
    element('no').onclick = () => answer(false)
    dialog.oncancel = () => answer(false)
  })
}
