import { appConfig } from '../vite.app.ts'

export default appConfig(5175, ['index.html', 'bouncing-ball.html', 'classic-breakout.html'])
