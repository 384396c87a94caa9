import { Breakable, type Entity, HitArea, Name, Position, Rotation, Solid, Velocity, World } from '@carom/engine'
import { sandbox } from './game.ts'
import { DEGREE, Glow, Nudged, Steered, type schema } from './rules.ts'
import { partsOf } from './scene/parts.ts'
import {
  clampCoordinate,
  faultIn,
  type Scene,
  type Settings,
  type Shape,
  ShapeSchema,
  withDistinctNames,
} from './scene/shape.ts'

/** A shape of the scene as it is now in the world. */
export interface Placed extends Shape {
  readonly index: number
  readonly entity: Entity
}

/** An edit that was not made: why, and the shape that it would have given. */
export interface Refusal {
  readonly fault: string
  readonly shape: Shape
}

/** Keeps a scene and a world in step. An edit goes to both; running changes only the world, until a reset. */
export class Editor {
  /** Replaced at every edit, so that a change can be seen by comparing. */
  scene!: Scene
  /** How many frames have been run since the last reset. */
  frame = 0
  /** The last attempt, if it was refused and nothing has changed since. */
  refusal: Refusal | undefined
  private chosenCorner = 0
  /** Each shape's entity, unless it has been broken. */
  private entities: (Entity | undefined)[] = []
  private framesToRun = 0

  constructor(
    readonly world: World<typeof schema>,
    scene: Scene,
    private readonly onOpen?: () => void,
  ) {
    this.open(scene)
  }

  /** The shapes that are in the world, where they are now. */
  get placed(): Placed[] {
    return this.scene.shapes.flatMap((_, index) => this.place(index) ?? [])
  }

  get selected(): Placed | undefined {
    return this.place(this.scene.selected)
  }

  /** The selected shape as it is at the start. */
  get start(): Shape | undefined {
    return this.scene.shapes[this.scene.selected]
  }

  /** Which corner of the selected polygon the panel edits. */
  get corner(): number {
    return Math.min(this.chosenCorner, Math.max((this.start?.points.length ?? 0) - 1, 0))
  }

  set corner(corner: number) {
    this.chosenCorner = corner
  }

  get isRunning(): boolean {
    return this.framesToRun === Number.POSITIVE_INFINITY
  }

  /** Starts from a new world, so that even the ids are those of the copied code. */
  open(scene: Scene): void {
    const fresh = new World(sandbox(), { size: this.world.size })
    this.entities = scene.shapes.map((shape) => fresh.spawn(...partsOf(shape)))
    this.world.restore(fresh.snapshot())
    this.frame = 0
    this.run(0)
    // As new objects, the shapes lose any refused entry that a field still shows.
    this.update({ ...scene, shapes: scene.shapes.map((shape) => structuredClone(shape)) })
    this.onOpen?.()
  }

  runOrPause(): void {
    this.run(this.isRunning ? 0 : Number.POSITIVE_INFINITY)
  }

  step(): void {
    this.run(this.isRunning ? 1 : this.framesToRun + 1)
  }

  /** Returns a function that undoes it. */
  set(settings: Partial<Settings>): () => void {
    const former = formerIn(this.scene, settings)
    this.update(settings)
    return () => this.update(former)
  }

  add(shape: Shape): void {
    const { shapes } = this.scene
    this.entities.push(this.world.spawn(...partsOf(shape)))
    this.update({ shapes: [...shapes, shape], selected: shapes.length })
  }

  /**
   * Changes the selected shape. What is not named stays as the run has left it. Returns a function that undoes that, in
   * the scene and in the world, which may have had different values.
   */
  edit(changes: Partial<Shape>): () => void {
    const { selected: now, start } = this
    const isUnderWay = now !== undefined && this.isAwayFromStart(now)
    const hasTurned = now !== undefined && start !== undefined && now.angle !== start.angle
    this.changeInWorld(changes)
    // As with its place, the angle that a run has brought it to is not the one that it starts at.
    this.changeAtStart(hasTurned ? { ...changes, angle: start.angle } : changes, isUnderWay)
    return () => {
      this.changeInWorld(formerIn(now, changes))
      this.changeAtStart(formerIn(start, changes), false)
    }
  }

  /** Edits the selected shape if the result is valid. Otherwise it changes nothing, and leaves a `refusal`. */
  attempt(changes: Partial<Shape>): (() => void) | undefined {
    const { start, selected = start } = this
    if (!selected) return undefined
    const fault = faultIn(ShapeSchema, { ...start, ...changes })
    if (!fault) return this.edit(changes)
    this.refusal = { fault, shape: { ...selected, ...changes } }
    return undefined
  }

  deleteSelected(): void {
    const { shapes, selected } = this.scene
    const [entity] = this.entities.splice(selected, 1)
    if (entity) this.world.despawn(entity)
    this.update({ shapes: shapes.toSpliced(selected, 1), selected: Math.max(selected - 1, 0) })
  }

  afterStep(): void {
    const { world } = this
    this.entities = this.entities.map((entity) => (world.alive(entity) ? entity : undefined))
    for (const { fromX, fromY, toX, toY } of world.events(Nudged)) {
      const place = { x: clampCoordinate(toX), y: clampCoordinate(toY) }
      if (place.x !== toX || place.y !== toY) this.changeInWorld(place)
      this.changeAtStart(place, this.isAwayFromStart({ x: fromX, y: fromY }))
    }
    if (this.framesToRun === 0) return
    this.frame++
    this.run(this.framesToRun - 1)
  }

  private run(frames: number): void {
    this.framesToRun = frames
    this.world.state.phase = frames > 0 ? 'running' : 'paused'
  }

  private place(index: number): Placed | undefined {
    const { world } = this
    const [shape, entity] = [this.scene.shapes[index], this.entities[index]]
    if (!shape || !entity) return undefined
    const [position, velocity] = [world.read(Position), world.read(Velocity)]
    const radians = world.has(entity, Rotation) ? world.read(Rotation).angle[entity] : 0
    return {
      ...shape,
      index,
      entity,
      x: position.x[entity],
      y: position.y[entity],
      // The way to radians and back may round.
      angle: radians === shape.angle * DEGREE ? shape.angle : radians / DEGREE,
      ...(world.has(entity, Velocity) && { vx: velocity.x[entity], vy: velocity.y[entity] }),
      ...(world.has(entity, Breakable) && { strength: world.get(entity, Breakable).hits }),
    }
  }

  private isAwayFromStart({ x, y }: Pick<Shape, 'x' | 'y'>): boolean {
    return x !== this.start?.x || y !== this.start.y
  }

  private changeInWorld(changes: Partial<Shape>): void {
    const { world, selected: now } = this
    if (!now) return
    world.remove(now.entity, HitArea, Glow, Solid, Breakable, Velocity, Rotation)
    world.add(now.entity, ...partsOf({ ...now, ...changes }))
  }

  /** Where a run has taken a shape is not where it starts, so moving it from there lasts only until a reset. */
  private changeAtStart(changes: Partial<Shape>, isUnderWay: boolean): void {
    const { scene, start } = this
    if (!start) return
    const edited = { ...start, ...changes, ...(isUnderWay && { x: start.x, y: start.y }) }
    this.update({ shapes: scene.shapes.with(scene.selected, edited) })
  }

  private update(changes: Partial<Scene>): void {
    this.scene = { ...this.scene, ...changes }
    this.refusal = undefined
    const { world, selected } = this
    for (const [index, { name }] of withDistinctNames(this.scene.shapes).entries()) {
      const entity = this.entities[index]
      if (entity) world.add(entity, Name({ value: name }))
    }
    for (const entity of world.query(Steered)) world.remove(entity, Steered)
    if (selected) world.add(selected.entity, Steered({ stride: selected.stride }))
  }
}

/** The values that some changes replace. */
function formerIn<Fields extends object>(fields: Fields | undefined, changes: Partial<Fields>): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([field]) => field in changes)) as Partial<Fields>
}
