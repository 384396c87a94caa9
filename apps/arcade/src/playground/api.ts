/** Something that the editor can complete. */
export interface Entry {
  readonly name: string
  /** Its parameters, or a component's fields. */
  readonly detail: string
  readonly about: string
}

export interface Export extends Entry {
  readonly module: string
  readonly isType: boolean
}

export interface Api {
  readonly exports: readonly Export[]
  /** By the name that the object has in a system. */
  readonly members: Readonly<Record<string, readonly Entry[]>>
}
