import { Breakable, OneWay, Solid } from '../components/roles.ts'
import { Box, clamp, type Point } from '../geometry/box.ts'
import { hasCompound, piecePairs } from '../geometry/compound.ts'
import { contactPoint } from '../geometry/contact-point.ts'
import { copyOfPair, measure, overlaps, type Pair, SupportPoint } from '../geometry/pair.ts'
import { sweep } from '../geometry/sweep.ts'
import { LEAST_HALF_SIZE, TOUCH } from '../geometry/tolerances.ts'
import { landsOn } from '../physics/impact/one-way.ts'
import { faceTheApproach } from '../physics/response/ghost-edges.ts'
import type { Cell, TileGrid } from '../shapes/tile-shapes.ts'
import { FLAG } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, type Found, NO_FILTER, type SpatialSearch, searchFor } from './search.ts'

/** What a moving probe meets, after `fraction` of its move: the point where they touch, and the normal there. */
export interface CastHit {
  readonly entity: Entity
  /** Which tile, if that is a layer of them. */
  readonly tile?: Cell
  readonly fraction: number
  readonly x: number
  readonly y: number
  readonly normalX: number
  readonly normalY: number
}

interface CastFilter extends Filter {
  /** Only what would block a mover: solids, and a `OneWay` one only when it is landed on from above. */
  readonly blocking?: boolean
}

/** A shape that the probe meets. */
interface Candidate {
  readonly entity: Found
  /** Which two pieces, if either shape is not convex. */
  pieces: Pair | undefined
  readonly fraction: number
  readonly isCorner: boolean
  /** For a ray that starts on a corner and runs along an edge: which side of it the shape is on, as 1 or -1. Otherwise 0. */
  readonly side: number
}

/**
 * A cast as it goes: what it has met so far, and the fraction of the earliest. Fractions within `rounding` are tied.
 */
interface CastState {
  readonly search: SpatialSearch
  readonly move: Point
  readonly blocking: boolean
  readonly rounding: number
  readonly candidates: Candidate[]
  earliest: number
}

/** A long move is searched in pieces of about this many cells, so that an early hit saves searching the rest. */
const CELLS_PER_PIECE = 2
const MOST_PIECES = 256
const TILES_PER_PIECE = 4
/** A ray that starts on a surface is inside it by its own least size. It is tried again this much further on. */
const ON_SURFACE = 4 * LEAST_HALF_SIZE
const FURTHER_ON = 1e-3

const CAST_FIELDS = { ...FILTER_FIELDS, blocking: FLAG }
const box = new Box()
const point = new SupportPoint()

/** The first shape that a probe would meet on a straight move. A point makes it a ray. Nothing is moved. */
export function cast(
  world: World,
  probe: Probe,
  move: Readonly<Point>,
  filter: CastFilter = NO_FILTER,
): CastHit | undefined {
  const search = searchFor(world, probe, filter, CAST_FIELDS)
  const { blocking } = filter
  if (!Number.isFinite(move?.x) || !Number.isFinite(move?.y)) {
    throw new Error(`A move needs a finite x and y, but has ${shown([move?.x, move?.y])}.`)
  }
  const length = Math.sqrt(move.x * move.x + move.y * move.y)
  const rounding = length > 0 ? TOUCH / length : 0
  const state: CastState = { search, move, blocking: blocking === true, rounding, candidates: [], earliest: 1 }
  for (const grid of search.tiles.grids) meetTiles(state, grid)
  const pieces = clamp(Math.ceil(length / (CELLS_PER_PIECE * search.index.pieceSize)), 1, MOST_PIECES)
  for (let piece = 0; piece < pieces && piece / pieces <= state.earliest + rounding; piece++) {
    const { count, ids: near } = search.within(sweptBounds(search.bounds, move, piece / pieces, (piece + 1) / pieces))
    for (let index = 0; index < count; index++) consider(state, near[index])
  }
  const first = firstOf(search, state.candidates, rounding)
  return first && hitOf(search, first, move)
}

/** It searches only the part of the move that is over the layer, so its pieces stay short however long that is. */
function meetTiles(state: CastState, grid: TileGrid): void {
  const { search, move } = state
  const { tiles, bounds: probe } = search
  const { left, top, right, bottom } = tiles.boundsOf(grid)
  const from = Math.max(
    shareUntil(left - probe.right, right - probe.left, move.x),
    shareUntil(top - probe.bottom, bottom - probe.top, move.y),
    0,
  )
  const to = Math.min(
    -shareUntil(left - probe.right, right - probe.left, -move.x),
    -shareUntil(top - probe.bottom, bottom - probe.top, -move.y),
    1,
  )
  const roleSet = from <= to ? tiles.rolesIn(grid) : 0
  const cells = (to - from) * (Math.abs(move.x) / grid.tileWidth + Math.abs(move.y) / grid.tileHeight)
  const pieces = roleSet === 0 ? 0 : 1 + Math.floor(cells / TILES_PER_PIECE)
  const share = (to - from) / pieces
  for (let piece = 0; piece < pieces && from + piece * share <= state.earliest + state.rounding; piece++) {
    let at = tiles.count
    tiles.search(grid, roleSet, sweptBounds(probe, move, from + piece * share, from + (piece + 1) * share))
    for (; at < tiles.count; at++) consider(state, ~at)
  }
}

/** The share of a move after which it is between two offsets. It is below zero if that was in the past. */
function shareUntil(low: number, high: number, move: number): number {
  if (move === 0) return low <= 0 && high >= 0 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY
  return (move > 0 ? low : high) / move
}

function consider(state: CastState, found: Found): void {
  const { search, blocking } = state
  if (blocking && !search.has(found, Solid) && !search.has(found, Breakable)) return
  const isLedge = blocking && search.has(found, OneWay)
  const pair = search.pairWith(found)
  pair.vx = state.move.x
  pair.vy = state.move.y
  if (!hasCompound(pair)) {
    note(state, meet(pair, found, isLedge), undefined)
    return
  }
  const pairs = piecePairs(pair)
  // A probe that is inside a ledge is passing through all of it.
  if (isLedge && pairs.some(overlaps)) return
  for (const pieces of pairs) note(state, meet(copyOfPair(pieces), found, isLedge), pieces)
}

function note(state: CastState, candidate: Candidate | undefined, pieces: Pair | undefined): void {
  if (!candidate || candidate.fraction > state.earliest + state.rounding) return
  candidate.pieces = pieces
  state.candidates.push(candidate)
  if (candidate.side === 0) state.earliest = Math.min(state.earliest, candidate.fraction)
}

function sweptBounds(bounds: Box, { x, y }: Point, from: number, to: number): Box {
  box.left = bounds.left + Math.min(x * from, x * to)
  box.right = bounds.right + Math.max(x * from, x * to)
  box.top = bounds.top + Math.min(y * from, y * to)
  box.bottom = bounds.bottom + Math.max(y * from, y * to)
  return box
}

function meet(pair: Pair, entity: Found, isLedge: boolean): Candidate | undefined {
  if (!isLedge && overlaps(pair)) {
    const side = pair.gap > -ON_SURFACE ? sideOnLeaving(pair) : 0
    return side === undefined ? undefined : { entity, pieces: undefined, fraction: 0, isCorner: false, side }
  }
  if (!(isLedge ? landsOn(pair) : sweep(pair)) || pair.time > 1) return undefined
  if (!isLedge && pair.radius === 0) advance(pair, pair.time)
  return { entity, pieces: undefined, fraction: pair.time, isCorner: pair.radius === 0 && pair.onSharpCorner, side: 0 }
}

/** For a probe that starts on a surface: 0 if it goes in, `undefined` if it leaves, and a side if it runs along it. */
function sideOnLeaving(pair: Pair): number | undefined {
  const length = Math.sqrt(pair.vx * pair.vx + pair.vy * pair.vy)
  if (length === 0) return undefined
  advance(pair, FURTHER_ON / length)
  const inwards = -(pair.vx * pair.normalX + pair.vy * pair.normalY) / length
  if (inwards > TOUCH || pair.gap < -ON_SURFACE) return 0
  return inwards < -TOUCH || pair.gap > 0 ? undefined : Math.sign(pair.vx * pair.normalY - pair.vy * pair.normalX)
}

function advance(pair: Pair, fraction: number): void {
  pair.x += pair.vx * fraction
  pair.y += pair.vy * fraction
  measure(pair)
}

/** At a seam, the side of one solid is met together with the corner of the next, and is the better answer. */
function firstOf(search: SpatialSearch, candidates: readonly Candidate[], rounding: number): Candidate | undefined {
  if (candidates.length === 1 && candidates[0].side === 0) return candidates[0]
  // A ray may run along a side, but not between two.
  const isInSeam = candidates.some(({ side }) => side > 0) && candidates.some(({ side }) => side < 0)
  const counted = candidates.filter(({ side }) => side === 0 || isInSeam)
  const earliest = counted.reduce((least, { fraction }) => Math.min(least, fraction), 1)
  return counted
    .filter(({ fraction }) => fraction <= earliest + rounding)
    .sort((a, b) => Number(a.isCorner) - Number(b.isCorner) || search.compare(a.entity, b.entity))[0]
}

function hitOf(search: SpatialSearch, { entity, pieces, fraction }: Candidate, move: Point): CastHit {
  const pair = pieces ?? search.pairWith(entity)
  pair.vx = move.x
  pair.vy = move.y
  advance(pair, fraction)
  if (pair.onSharpCorner) faceTheApproach(pair)
  const { x, y } = contactPoint(pair, PROBE, search.shapes, point)
  return search.withTile({ entity, fraction, x, y, normalX: pair.normalX, normalY: pair.normalY })
}
