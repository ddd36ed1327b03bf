// What most tests start from.
import { init, World, type Character, type Command, type Events, type Vec3, type WorldOptions } from 'amble3d';
import assert from 'node:assert/strict';

await init();

export const at = (x: number, y: number, z: number): Vec3 => ({ x, y, z });

/** A world with a floor at a height of 0, 200 m across. */
export function flatWorld(options?: WorldOptions): World {
  const world = new World(options);
  world.add({ kind: 'box', size: at(200, 2, 200) }, { position: at(0, -1, 0) });
  return world;
}

/** Holds a command for a while. Its presses are made once. */
export function hold(character: Character, seconds: number, command: Partial<Command> = {}): Events[] {
  return Array.from({ length: Math.round(seconds * character.settings.tick_rate) }, (_, tick) =>
    character.tick(tick === 0 ? command : { ...command, pressed: 0 }),
  );
}

export function assertNear(actual: number | undefined, expected: number, margin = 0.02): void {
  assert.ok(Math.abs((actual ?? NaN) - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);
}

export function assertAt(actual: Vec3 | null | undefined, expected: Vec3, margin?: number): void {
  for (const axis of ['x', 'y', 'z'] as const) assertNear(actual?.[axis], expected[axis], margin);
}
