import { DRAWING_CALLS } from './drawing.ts'
import type { Calls } from './scene.ts'
import { SPATIAL_CALLS } from './spatial.ts'
import { TILE_CALLS } from './tiles.ts'
import { TIME_TRAVEL_CALLS } from './time-travel.ts'
import { WORLD_CALLS } from './world.ts'

/** The public calls that no scene beside a peer times. A system's name stands for a step of it over n entities. */
export const WORK: Calls = { ...WORLD_CALLS, ...SPATIAL_CALLS, ...TILE_CALLS, ...DRAWING_CALLS, ...TIME_TRAVEL_CALLS }
