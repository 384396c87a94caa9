import type { Job } from './job.ts'
import { lanes } from './scenes.ts'

export const WORK = {
  /** Tries every ball against every line, and only where each step ends. */
  lanes(count: number, seed: number): Job {
    const { size, lines, balls } = lanes(count, seed)
    return {
      step() {
        for (const ball of balls) {
          ball.x += ball.vx / 60
          ball.y += ball.vy / 60
          if (ball.y < 0 ? ball.vy < 0 : ball.y > size[1] && ball.vy > 0) ball.vy = -ball.vy
          for (const { x1, y1, x2, y2 } of lines) {
            const alongX = x2 - x1
            const alongY = y2 - y1
            const share = ((ball.x - x1) * alongX + (ball.y - y1) * alongY) / (alongX * alongX + alongY * alongY)
            const dx = ball.x - x1 - alongX * Math.min(Math.max(share, 0), 1)
            const dy = ball.y - y1 - alongY * Math.min(Math.max(share, 0), 1)
            const squared = dx * dx + dy * dy
            if (squared >= ball.radius * ball.radius) continue
            const reflection = (2 * Math.min(ball.vx * dx + ball.vy * dy, 0)) / squared
            ball.vx -= reflection * dx
            ball.vy -= reflection * dy
          }
        }
      },
    }
  },
}
