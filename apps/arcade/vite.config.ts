import { appConfig } from '../vite.app.ts'

export default appConfig(5175)
