// The relay, alone in a process, which says how much CPU time it has used whenever it is asked.
import { startRelay } from '@carom/relay'

const { url } = await startRelay({ port: 0, rooms: 2000 })
process.on('message', () => process.send?.({ url, cpu: process.cpuUsage(), bytes: process.memoryUsage.rss() }))
process.on('disconnect', () => process.exit())
process.send?.({ url })
