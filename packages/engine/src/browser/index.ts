export { type Playing, play } from './play.ts'
