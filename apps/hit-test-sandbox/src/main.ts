import { Enter, type Entity, Name, overlapping } from '@carom/engine'
import { hotReload, play } from '@carom/engine/browser'
import { DIRECTIONS, Steered, sandbox } from './game.ts'

const playing = play(sandbox)
const { world, onStep, press } = playing
const output = document.querySelector('output')

function hitMessage(other: Entity): string {
  return `HIT: ${world.store(Name).value[other]}!`
}

onStep(() => {
  for (const { area, other } of world.events(Enter)) if (world.has(area, Steered)) console.log(hitMessage(other))
  const hits = world.query(Steered).flatMap((box) => overlapping(world, box))
  const text = hits.map(hitMessage).join(' ')
  if (output && output.value !== text) output.value = text
})

for (const direction of DIRECTIONS)
  document.getElementById(direction)?.addEventListener('click', () => press(direction))

if (import.meta.hot) {
  const reload = hotReload(playing)
  import.meta.hot.accept('./game.ts', (module) => reload(module?.sandbox))
}
if (new URLSearchParams(location.search).has('inspect')) {
  void import('@carom/engine/inspector').then(({ inspect }) => inspect(playing))
}
