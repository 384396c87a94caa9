import {
  Arc,
  Circle,
  cos,
  Fill,
  HitArea,
  Look,
  Material,
  OneWay,
  Outline,
  type Part,
  Polygon,
  Position,
  Rect,
  Rotation,
  Segment,
  Solid,
  sin,
  Velocity,
  type World,
} from '@carom/engine'
import { Flipper, Kicker, Lamp, Orbit, Plunger, Scores, ShooterLane, Target, TopLane } from './schema.ts'

export interface Point {
  readonly x: number
  readonly y: number
}

export const [WIDTH, HEIGHT] = [420, 720]
export const BALL_RADIUS = 8
const RAIL_RADIUS = 3
/** The top of the table is half a circle, and its sides hang from that. */
export const DOME = { x: 210, y: 262, radius: 200 }
const [LEFT, RIGHT] = [DOME.x - DOME.radius, DOME.x + DOME.radius]
/** The wall between the playfield and the shooter lane. */
const DIVIDER = RIGHT - 26
export const MIDDLE = (LEFT + DIVIDER) / 2
/** From the middle to either side of the playfield. */
const WALL = DIVIDER - MIDDLE
export const PLUNGER = { x: RIGHT - RAIL_RADIUS - BALL_RADIUS, y: 560, height: 12, travel: 40 }
export const ORBIT_RADIUS = 160
/**
 * A flipper's pivot is `offset` from the middle, and its angles are below the horizontal. The tips always leave room for
 * a ball, so they cannot pinch one.
 */
export const FLIPPER = { offset: 72, y: 632, length: 56, radius: 7, down: 0.5, up: -0.45 }
const KICK = { bumper: 380, sling: 360 }

export const COLORS = {
  cabinet: '#0b0720',
  field: '#1b1248',
  plastic: '#35217d',
  rail: '#7f8cff',
  pink: '#ff4f9a',
  cyan: '#3de8ff',
  gold: '#ffd23d',
  green: '#5dffa8',
  flipper: '#ff8a3d',
  ball: '#f2f6ff',
}

const STEEL = [Solid, Material({ bounce: 0.45 }), Fill({ color: COLORS.rail })]
/** It has almost no bounce, so that a shot which meets it at a slant follows it round. */
const GUIDE = [...STEEL, Material({ bounce: 0.1 })]
const PLASTIC = [...STEEL, Fill({ color: COLORS.plastic }), Outline({ color: COLORS.rail, width: 4 })]

/** -1 is the left of the table, and 1 the right. */
type Side = -1 | 1
/** A place on one side, by its distance from the middle. */
const on = (side: Side, offset: number, y: number): Point => ({ x: MIDDLE + side * offset, y })
const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
})
export const onDome = (radius: number, angle: number): Point => ({
  x: DOME.x + radius * cos(angle),
  y: DOME.y + radius * sin(angle),
})

/** A segment about its own middle, so that an effect can swell it in place. */
function line(from: Point, to: Point, radius = RAIL_RADIUS): Part[] {
  const [x, y] = [(to.x - from.x) / 2, (to.y - from.y) / 2]
  return [Position(between(from, to, 0.5)), Segment({ x1: -x, y1: -y, x2: x, y2: y, radius })]
}

function curve({ x, y }: Point, radius: number, start: number, end: number): Part[] {
  return [Position({ x, y }), Arc({ radius, start, end, thickness: 2 * RAIL_RADIUS })]
}

function sensor(place: Point): Part[] {
  return [Position(place), Circle({ radius: 5 }), HitArea, Look({ opacity: 0 })]
}

function buildCabinet(world: World): void {
  const gateAngle = -0.9
  const innerRadius = DIVIDER - DOME.x
  world.spawn(...curve(DOME, DOME.radius, -Math.PI, 0), ...GUIDE)
  world.spawn(...curve(DOME, innerRadius, gateAngle, 0), ...STEEL)
  for (const x of [LEFT, DIVIDER, RIGHT]) world.spawn(...line({ x, y: DOME.y }, { x, y: HEIGHT + 40 }), ...GUIDE)
  // The gate lets a ball up out of the shooter lane, and turns it away when it comes round again.
  const gate = line(onDome(innerRadius, gateAngle), onDome(DOME.radius, gateAngle), 2)
  world.spawn(...gate, ...STEEL, OneWay, Fill({ color: COLORS.gold }))

  const { x, y, height } = PLUNGER
  const tip = [Rect({ width: 16, height }), Solid, Material({ bounce: 0 }), Fill({ color: COLORS.pink })]
  world.spawn(Plunger, Position({ x, y }), Velocity, ...tip)
  world.spawn(ShooterLane, Position({ x, y }), Rect({ width: 18, height: 160 }), HitArea, Look({ opacity: 0 }))
}

/** The curved lane up the left side. Its mouth bends to face the right flipper. */
function buildOrbit(world: World): void {
  world.spawn(...curve(DOME, ORBIT_RADIUS, Math.PI, Math.PI + 0.85), ...STEEL)
  world.spawn(...curve({ x: LEFT + 100, y: 330 }, 100, Math.PI - 0.78, Math.PI), ...GUIDE)
  world.spawn(Orbit, ...sensor(onDome(DOME.radius - 18, Math.PI + 0.7)), Circle({ radius: 12 }))
}

function buildTop(world: World): void {
  for (const offset of [-54, -18, 18, 54]) world.spawn(...line(on(1, offset, 124), on(1, offset, 152)), ...STEEL)
  for (const offset of [-36, 0, 36]) {
    const place = on(1, offset, 140)
    world.spawn(TopLane, ...sensor(place), Lamp(place), Scores({ feat: 'lane' }))
  }
  for (const place of [on(-1, 46, 212), on(1, 46, 212), on(1, 0, 270)]) {
    const body = [Position(place), Circle({ radius: 21 }), ...STEEL, Fill({ color: COLORS.pink })]
    world.spawn(Kicker({ speed: KICK.bumper }), Scores({ feat: 'bumper' }), ...body)
  }
}

function spawnTarget(world: World, label: string, from: Point, to: Point, lamp: Point): void {
  const body = [...line(from, to, 4), ...STEEL, Fill({ color: COLORS.gold })]
  world.spawn(Target, Scores({ feat: 'target' }), Lamp({ ...lamp, label }), ...body)
}

/** Five targets spell CAROM. Each stands on an island whose roof slopes, so that no ball can rest there. */
function buildTargets(world: World): void {
  const island = (...points: Point[]) => world.spawn(Position, Polygon({ points }), ...PLASTIC)
  const orbitWall = MIDDLE - (DOME.x - ORBIT_RADIUS)
  island(on(-1, orbitWall, 250), on(-1, 94, 292), on(-1, 136, 350), on(-1, orbitWall, 325))
  island(on(1, -18, 352), on(1, 0, 336), on(1, 18, 352))
  // Each side ends in a lip that turns a falling ball away from the outlane.
  const lip = (side: Side): Point[] => [on(side, 160, 402), on(side, 168, 436), on(side, 154, 466), on(side, WALL, 482)]
  island(on(-1, WALL, 380), ...lip(-1))
  island(onDome(DIVIDER - DOME.x, -0.2), on(1, 94, 292), on(1, 136, 350), ...lip(1), on(1, WALL, DOME.y))

  const bank = (side: Side, label: string, start: number): void => {
    const along = (share: number): Point => between(on(side, 94, 292), on(side, 136, 350), start + share)
    const lamp = { x: along(0.18).x - side * 21, y: along(0.18).y + 15 }
    spawnTarget(world, label, along(0), along(0.36), lamp)
  }
  bank(-1, 'C', 0.57)
  bank(-1, 'A', 0.07)
  spawnTarget(world, 'R', on(-1, 14, 353), on(1, 14, 353), on(1, 0, 378))
  bank(1, 'O', 0.07)
  bank(1, 'M', 0.57)
}

/** From the wall inwards: the outlane, the inlane, the slingshot and the flipper. */
function buildSide(world: World, side: Side): void {
  const { offset, y, length, radius, down, up } = FLIPPER
  /** Mirrors an angle that was measured on the left. */
  const facing = (angle: number): number => (side < 0 ? angle : Math.PI - angle)

  // The inlane's guide drops, bends, and ends flush with the top of the lowered flipper.
  const [guide, bend, step] = [152, 40, radius - RAIL_RADIUS]
  const foot = on(side, offset - step * sin(down), y - step * cos(down))
  const run = guide - bend + bend * sin(down) - (offset - step * sin(down))
  const knee = { x: foot.x + side * run, y: foot.y - (run * sin(down)) / cos(down) }
  const centre = on(side, guide - bend, knee.y - bend * cos(down))
  world.spawn(...line(on(side, guide, 500), on(side, guide, centre.y)), ...STEEL)
  world.spawn(...curve(centre, bend, facing(Math.PI / 2 + down), facing(Math.PI)), ...STEEL)
  world.spawn(...line(knee, foot), ...STEEL)
  world.spawn(...sensor(on(side, 136, 540)), Scores({ feat: 'inlane' }))
  world.spawn(...sensor(on(side, 170, 570)), Scores({ feat: 'outlane' }))

  const [top, heel, toe] = [on(side, 121, 503), on(side, 121, 566), on(side, 82, 588)]
  world.spawn(Position, Polygon({ points: [top, heel, toe] }), ...PLASTIC)
  const rubber = [...line(between(top, toe, 0.08), between(top, toe, 0.92)), ...STEEL, Fill({ color: COLORS.cyan })]
  world.spawn(Kicker({ speed: KICK.sling }), Scores({ feat: 'sling' }), ...rubber)

  const [rest, raised] = [facing(down), facing(up)]
  world.spawn(
    Flipper({ button: side < 0 ? 'left' : 'right', lift: side }),
    Position(on(side, offset, y)),
    Segment({ x1: 0, y1: 0, x2: length, y2: 0, radius }),
    Rotation({ angle: rest, min: Math.min(rest, raised), max: Math.max(rest, raised) }),
    Solid,
    Material({ bounce: 0.2, friction: 0.2 }),
    Fill({ color: COLORS.flipper }),
  )
}

export function buildTable(world: World): void {
  buildTargets(world)
  buildCabinet(world)
  buildOrbit(world)
  buildTop(world)
  buildSide(world, -1)
  buildSide(world, 1)
}
