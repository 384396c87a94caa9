const STYLE = `position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 40vh; margin: 0; padding: 1em; overflow: auto;
  background: #c00020; color: #fff; font: 1rem monospace; white-space: pre-line; overflow-wrap: anywhere`

let notice: HTMLElement | undefined

/** Puts an error across the top of the page, in place of the last. */
export function showNotice(error: unknown): void {
  hideNotice()
  notice = document.createElement('p')
  notice.setAttribute('role', 'alert')
  notice.dataset.caromNotice = ''
  notice.style.cssText = STYLE
  notice.textContent = error instanceof Error ? error.message : String(error)
  document.body.append(notice)
}

export function hideNotice(): void {
  notice?.remove()
}
