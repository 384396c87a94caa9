/** Something to time. `prepare` runs before each step, and its time is left out. A step that gives a promise is awaited. */
export interface Job {
  step(): unknown
  prepare?(): void
}

/** Steps until a pile has landed or a crowd has gathered. */
export function settled(job: Job): Job {
  for (let step = 0; step < 600; step++) {
    job.prepare?.()
    job.step()
  }
  return job
}
