// The link was made by release 0.1, and must never be made again.
import { readFileSync } from 'node:fs'
import { World } from '@carom/engine'
import { expect, test, vi } from 'vitest'
import { Editor } from '../src/editor.ts'
import { sandbox } from '../src/game.ts'
import { readLink } from '../src/scene/link.ts'

vi.spyOn(console, 'log').mockImplementation(() => {})

test('the released link opens whole, and runs to the same end', () => {
  const scene = readLink(readFileSync(new URL('release-0.1/link.txt', import.meta.url), 'utf8').trim())
  expect(scene).toMatchObject({ tool: 'sweep', frames: 40, selected: 1, fromX: 12, toY: 80 })
  expect(scene.shapes.map(({ name }) => name)).toEqual(['ramp & rail', 'bille é', 'gate', 'brick', 'ghost'])

  const editor = new Editor(new World(sandbox()), scene)
  editor.runOrPause()
  while (editor.frame < 40) {
    editor.world.step()
    editor.afterStep()
  }
  expect([editor.selected.x, editor.selected.y, editor.placed[3].strength]).toEqual([
    expect.closeTo(44.750602, 5),
    expect.closeTo(238.555288, 5),
    1,
  ])
})
