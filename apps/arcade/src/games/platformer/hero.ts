import {
  Character,
  type Entity,
  GravityScale,
  Look,
  overlapsOf,
  type PlacedTile,
  Position,
  Rect,
  Sprite,
  type System,
  tileAt,
  Velocity,
  type World,
} from '@carom/engine'
import { Crate, Cue, Hero, Ladders, type Platformer } from './schema.ts'

const RUN_SPEED = 112
const PUSH_SPEED = 56
const ACCELERATION = { ground: 1100, air: 800 }
const CLIMB_SPEED = 70
/** Sideways on a ladder: slow enough to leave time for a leap. */
const LEAN_SPEED = 30
/** The share of its distance from a ladder's middle that a climber makes up in a second. */
const LADDER_PULL = 20
const JUMP_SPEED = 330
const TOP_FALL_SPEED = 360
/** How much heavier a rising hero is once jump is let go. */
const CUT_JUMP_GRAVITY = 3
/** A jump is forgiven for coming this long after leaving the ground, or this long before landing. */
const COYOTE_SECONDS = 0.1
const JUMP_BUFFER_SECONDS = 0.12

/** How the page cuts up hero.png. */
export const HERO_SHEET = {
  cell: [16, 20],
  tags: {
    idle: { from: 0, to: 1, fps: 2 },
    walk: { from: 2, to: 5, fps: 12 },
    jump: { from: 6, to: 6 },
    fall: { from: 7, to: 7 },
    push: { from: 8, to: 9, fps: 6 },
    climb: { from: 10, to: 11, fps: 7 },
    hang: { from: 10, to: 10 },
    hurt: { from: 12, to: 12 },
  },
} as const

function isPushing(world: World<Platformer>, hero: Entity): boolean {
  const { x, y } = world.get(hero, Position)
  const hands = { x: x + Math.sign(world.axis('walk')) * (world.get(hero, Rect).width / 2 + 2), y }
  return world.get(hero, Character).grounded && overlapsOf(world, hands, { among: [Crate] }).length > 0
}

export const run: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  const { x } = world.get(hero, Velocity)
  const most = ACCELERATION[world.get(hero, Character).grounded ? 'ground' : 'air'] * world.dt
  const change = (isPushing(world, hero) ? PUSH_SPEED : RUN_SPEED) * world.axis('walk') - x
  world.set(hero, Velocity, { x: x + Math.max(-most, Math.min(change, most)) })
}

export const climb: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  const { x, y } = world.get(hero, Position)
  const feet = y + world.get(hero, Rect).height / 2
  const rungAt = (y: number): PlacedTile | undefined => tileAt(world, world.one(Ladders), { x, y })
  const wasClimbing = world.get(hero, Hero).isClimbing
  // A climber who is half over the top goes the rest of the way unasked.
  const way = world.axis('climb') || (wasClimbing && !rungAt(y) ? -1 : 0)
  const rung = way > 0 ? rungAt(feet + 1) : (rungAt(y) ?? rungAt(feet - 0.01))
  // Not early in a jump, or the hero could never leap off with up held.
  const grabs = way !== 0 && world.get(hero, Velocity).y > -JUMP_SPEED / 2
  const holdsOn = wasClimbing && !world.get(hero, Character).grounded
  const isClimbing = rung !== undefined && (grabs || holdsOn)

  world.set(hero, Hero, { isClimbing })
  // Down also drops through a plank, as at the top of a ladder.
  world.set(hero, Character, { drop: way > 0 && (isClimbing || world.pressed('down')) })
  if (isClimbing) {
    const across = way === 0 ? LEAN_SPEED * world.axis('walk') : LADDER_PULL * (rung.x - x)
    world.set(hero, Velocity, { x: across, y: CLIMB_SPEED * way })
  } else if (wasClimbing) world.set(hero, Velocity, { y: 0 })
}

export const jump: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  const { grounded, airTime } = world.get(hero, Character)
  const { jumpWanted, hasJumped, isClimbing } = world.store(Hero)
  jumpWanted[hero] = world.pressed('jump') ? JUMP_BUFFER_SECONDS : Math.max(0, jumpWanted[hero] - world.dt)
  // After a stomp it has landed, but is on its way up again.
  if (grounded && world.get(hero, Velocity).y >= 0) hasJumped[hero] = false

  const hasFooting = isClimbing[hero] || (airTime <= COYOTE_SECONDS && !hasJumped[hero])
  if (jumpWanted[hero] === 0 || !hasFooting) return
  if (isClimbing[hero]) world.set(hero, Velocity, { x: RUN_SPEED * world.axis('walk') })
  launch(world, hero, JUMP_SPEED)
  world.emit(Cue, { name: 'jump', ...world.get(hero, Position) })
}

export function launch(world: World, hero: Entity, speed: number): void {
  world.set(hero, Velocity, { y: -speed })
  world.set(hero, Hero, { jumpWanted: 0, hasJumped: true, isClimbing: false })
}

/** Gravity is what holds a climber still and cuts a jump short. */
export const weighHero: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  const { y } = world.get(hero, Velocity)
  const { isClimbing, hasJumped } = world.get(hero, Hero)
  const isCut = hasJumped && y < 0 && !world.held('jump')
  world.set(hero, GravityScale, { value: isClimbing ? 0 : isCut ? CUT_JUMP_GRAVITY : 1 })
  world.set(hero, Velocity, { y: Math.min(y, TOP_FALL_SPEED) })
}

function poseOf(world: World<Platformer>, hero: Entity): keyof typeof HERO_SHEET.tags {
  if (world.get(hero, Hero).isClimbing) return world.axis('climb') === 0 ? 'hang' : 'climb'
  if (!world.get(hero, Character).grounded) return world.get(hero, Velocity).y < 0 ? 'jump' : 'fall'
  if (world.axis('walk') === 0) return 'idle'
  return isPushing(world, hero) ? 'push' : 'walk'
}

export const poseHero: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  world.set(hero, Sprite, { tag: poseOf(world, hero) })
  if (world.axis('walk') !== 0) world.set(hero, Look, { scaleX: Math.sign(world.axis('walk')) })
}
