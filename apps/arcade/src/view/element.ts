/** One that `index.html` is known to have. */
export const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind
