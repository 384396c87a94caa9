/** One that `index.html` is known to have. */
export const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties)
  created.append(...children)
  return created
}

export function say(id: string, text: string): void {
  // A status that is written again would be read out again.
  if (element(id).textContent !== text) element(id).textContent = text
}

/** False if the link had to be shown in place of being copied. */
export async function copyLink(link: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link)
    return true
  } catch {
    // A page that is not on https has no clipboard.
    prompt('Send this link:', link)
    return false
  }
}
