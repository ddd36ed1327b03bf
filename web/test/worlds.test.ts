import { Character, Player, screenPoint, World, WorldGroup, type Shape } from 'amble3d';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAt, assertNear, at, flatWorld, hold } from './scene.js';

const square = [-1, 1, -1, -1, 1, 1, 1, 1, 1, 1, 1, -1];
const ball = (y: number, radius: number) => ({ a: at(0, y, 0), b: at(0, y, 0), radius });

test('every kind of shape is solid where it is placed', () => {
  const metreHigh: Shape[] = [
    { positions: square, indices: [0, 1, 2, 0, 2, 3] },
    { kind: 'mesh', positions: new Float64Array(square), indices: new Uint16Array([0, 1, 2, 0, 2, 3]) },
    { positions: new Float32Array([9, 9, 9, -1, 1, -1, 0, 1, 2, 2, 1, -1]).subarray(3) },
    { kind: 'heightField', heights: [1, 1, 1, 1], columns: 2, rows: 2 },
    { kind: 'box', size: at(2, 2, 2) },
    { kind: 'sphere', radius: 1 },
    { kind: 'capsule', radius: 0.5, height: 2 },
    { kind: 'hull', positions: [...square, 0, -1, 0] },
  ];
  for (const shape of metreHigh) {
    using world = new World();
    const body = world.add(shape, { position: at(5, 2, 0), material: 7 });
    const hit = world.castRay(at(5.01, 9, 0.01), at(5.01, 0, 0.01));
    assertNear(hit?.point.y, 3);
    assert.deepEqual(hit?.surface, { body, material: 7 });
    world.removeBody(body);
    assert.equal(world.castRay(at(5.01, 9, 0.01), at(5.01, 0, 0.01)), null);
  }
});

test('casts and overlaps measure a floor, and heed a filter', () => {
  using world = flatWorld();
  assertNear(world.castBall(at(0, 5, 0), at(0, -5, 0), 1)?.fraction, 0.4);
  assertAt(world.castCapsule({ a: at(-1, 3, 0), b: at(1, 3, 0), radius: 1 }, at(0, -4, 0))?.normal, at(0, 1, 0));
  assert.deepEqual([world.capsuleFits(ball(1.1, 1)), world.capsuleFits(ball(0.9, 1))], [true, false]);
  assertNear(world.findOverlaps(ball(0.75, 1))[0]?.depth, 0.25);
  assert.equal(world.castRay(at(0, 5, 0), at(0, -5, 0), { ignoredLayers: 1 }), null);
  assert.notEqual(world.castRay(at(0, 5, 0), at(0, -5, 0), { ignoredLayers: ~1 }), null);
});

test('a query gives all that it finds, however many', () => {
  using world = new World();
  const pebble = world.store({ kind: 'box', size: at(0.1, 0.1, 0.1) });
  for (let id = 1; id <= 100; id++) {
    world.add(pebble, { id });
    world.add(pebble, { id: id + 100, volume: true });
  }
  assert.equal(world.findOverlaps(ball(0.5, 1)).length, 100);
  assert.equal(world.findVolumes(ball(0.5, 1)).length, 100);
});

test('the crosshair is on what a gun would hit', () => {
  using world = flatWorld();
  const view = new Player(world).view(2);
  const aim = world.findAim(view, at(0.3, 1, 0), 100);
  const { x, y } = screenPoint(view, aim.point);
  assertAt(at(x, y, aim.hit!.point.y), at(0, 0, 0));
});

test('materials carry, throw and are swum', () => {
  using world = new World();
  const properties = [{ belt: at(2, 0, 0) }, { bounce: 3 }, { water: true }];
  const [carried, thrown, swimmer] = properties.map((surface, material) => {
    world.setMaterial(material, surface);
    const position = at(0, -5, material * 20);
    world.add({ kind: 'box', size: at(10, 10, 10) }, { position, material, volume: 'water' in surface });
    return new Character(world, { profile: 'adventure', position: at(0, 0.01, position.z) });
  });
  hold(carried!, 1);
  assertNear(carried!.position.x, 2, 0.2);
  assert.ok(hold(thrown!, 0.2).some((events) => events.bounced));
  assert.ok(hold(swimmer!, 1).some((events) => events.began === 'swim'));
});

test('a part of a level leaves its group as it is freed', () => {
  using group = new WorldGroup();
  const part = flatWorld({ idRange: 1 });
  group.add(part);
  const character = new Character(group);
  hold(character, 0.5);
  assert.ok(character.grounded);
  part.free();
  hold(character, 0.5);
  assert.ok(character.position.y < -2);
});

test('ids stay exact after two million bodies have come and gone', () => {
  using world = new World();
  const bullet = world.store({ kind: 'sphere', radius: 1 });
  for (let count = 0; count < 2 ** 21; count++) world.removeBody(world.add(bullet));
  const body = world.add(bullet);
  assert.ok(Number.isSafeInteger(body));
  assert.equal(world.castRay(at(0, 5, 0), at(0, 0, 0))?.surface.body, body);
});

test('a mesh that makes the memory grow leaves all else in place', () => {
  using world = flatWorld();
  const character = new Character(world, { position: at(1, 0, 2) });
  const { drive } = character;
  const side = 600;
  world.add({ kind: 'heightField', heights: new Float32Array(side * side).fill(9), columns: side, rows: side });
  world.add({ positions: Float32Array.from({ length: 9e5 }, (_, i) => 500 + ((i * i) % 97)) });
  assert.deepEqual(character.position, at(1, 0, 2));
  assert.equal(drive.gravity, 1);
  assertNear(world.castRay(at(400, 20, 30), at(400, 0, 30))?.point.y, 9);
});
