import { BODY_WORK } from './bodies.ts'
import { ENTITY_WORK } from './entities.ts'
import { LAYER_WORK } from './layer.ts'
import { LEVEL_WORK } from './level.ts'
import { PIECE_WORK } from './pieces.ts'

export const WORK = { ...BODY_WORK, ...ENTITY_WORK, ...LAYER_WORK, ...LEVEL_WORK, ...PIECE_WORK }
