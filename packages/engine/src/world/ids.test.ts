import { addComponent, addEntity, createRelation, removeEntity, withAutoRemoveSubject } from 'bitecs'
import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { loadGame, Position, saveGame } from '../index.ts'

test("bitECS's addEntity fails at once, and leaves the ids in order", async () => {
  const { world, run } = scene()
  world.despawn(world.spawn())
  for (const seconds of [0, 0.1, 0]) {
    run(seconds)
    expect(() => addEntity(world)).toThrow('Use world.spawn()')
    world.spawn(Position)
  }
  await loadGame(world, await saveGame(world))
  expect(world.query(Position)).toEqual([1, 2, 3])
})

test("bitECS's removeEntity is despawn, inside a step and out", () => {
  const hashes = [removeEntity, (world, e) => world.despawn(e)].map((remove) => {
    const { world, ball, run } = scene([(world) => remove(world, 2)])
    for (const x of [1, 2, 3]) ball([x, 0])
    remove(world, 1)
    run(1 / 60)
    world.restore(world.snapshot())
    expect(world.query()).toEqual([3])
    return world.hash()
  })
  expect(hashes[0]).toBe(hashes[1])
})

test('what a relation takes along is despawned too', () => {
  const { world } = scene()
  const [parent, child] = [world.spawn(Position), world.spawn(Position)]
  addComponent(world, child, createRelation(withAutoRemoveSubject)(parent))
  world.despawn(parent)
  world.restore(world.snapshot())
  expect(world.query()).toEqual([])
})
