import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, Player } from 'amble3d';
import { SceneWorld } from 'amble3d/three';
import * as THREE from 'three';

await init();

const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
const slab = () => new THREE.Mesh(new THREE.BoxGeometry(8, 1, 8).translate(0, -0.5, 0), material);
const under = (world: SceneWorld, x: number) => world.castRay({ x, y: 50, z: 0 }, { x, y: -50, z: 0 });

test('a ray meets what three.js draws, under any scale, mirror or shear, and after any change', () => {
  THREE.MathUtils.seededRandom(7);
  const random = (size: number) => size * (2 * THREE.MathUtils.seededRandom() - 1);
  const vector = (size: number) => new THREE.Vector3(random(size), random(size), random(size));
  const shuffle = (node: THREE.Object3D) => {
    node.position.copy(vector(3));
    node.rotation.setFromVector3(vector(Math.PI));
    node.scale.fromArray([...vector(1)].map((part) => part + Math.sign(part)));
    node.updateMatrix();
    return node;
  };
  const partial = new THREE.IcosahedronGeometry();
  partial.setDrawRange(9, 30);
  const quantized = new THREE.BoxGeometry(2, 2, 2);
  const corners = Int16Array.from(quantized.getAttribute('position').array, (part) => 32767 * part);
  quantized.setAttribute('position', new THREE.BufferAttribute(corners, 3, true));
  const instances = new THREE.InstancedMesh(new THREE.ConeGeometry(), material, 6);
  const meshes = [partial, quantized, quantized].map((geometry) => new THREE.Mesh(geometry, material));
  const root = new THREE.Group().add(...meshes, instances);
  using world = new SceneWorld(root);

  let hits = 0;
  for (let round = 0; round < 12; round++) {
    if (round % 3 === 0) root.traverse(shuffle);
    root.position.copy(vector(1));
    instances.count = 6 - (round % 4);
    for (let index = 0; index < 6; index++) instances.setMatrixAt(index, shuffle(new THREE.Object3D()).matrix);
    instances.instanceMatrix.needsUpdate = true;
    instances.computeBoundingSphere();
    world.step();
    for (let ray = 0; ray < 100; ray++) {
      const from = vector(1).setLength(60);
      const direction = vector(5).sub(from).normalize();
      const [wanted] = new THREE.Raycaster(from, direction).intersectObject(root);
      const found = world.castRay(from, from.clone().addScaledVector(direction, 120));
      assert.equal(!found, !wanted, `round ${round}, ray ${ray}`);
      if (!found || !wanted) continue;
      assert.ok(wanted.point.distanceTo(found.point) < 0.01);
      assert.deepEqual(world.meshOf(found.surface.body), { mesh: wanted.object, instance: wanted.instanceId ?? 0 });
      hits++;
    }
  }
  assert.ok(hits > 200, `${hits} hits`);
});

for (const [tickRate, frameRate] of [
  [60, 60],
  [30, 144],
  [240, 50],
  [60, 23],
] as const) {
  /** How far ahead of its platform a rider is drawn, in each of the frames after it has settled. */
  const ride = (byClip: boolean) => {
    const platform = Object.assign(slab(), { name: 'Platform' });
    const track = new THREE.VectorKeyframeTrack('Platform.position', [0, 10], [0, 0, 0, 30, 0, 0]);
    const animations = byClip ? [new THREE.AnimationClip('Go', 10, [track])] : [];
    using world = new SceneWorld(new THREE.Group().add(platform), { animations });
    const player = new Player(world, { profile: { tick_rate: tickRate } });
    const leads = Array.from({ length: 2 * frameRate }, (_, frame) => {
      const seconds = (1 + 0.3 * Math.sin(frame)) / frameRate;
      if (!byClip) platform.position.x += 3 * seconds;
      world.update(player, seconds);
      return player.figure().position.x - platform.position.x;
    });
    assert.ok(platform.position.x > 5.5);
    return leads.slice(frameRate);
  };

  test(`a rider keeps its place on a platform, at ${tickRate} ticks and ${frameRate} uneven frames a second`, () => {
    for (const byClip of [true, false]) {
      const leads = ride(byClip);
      assert.ok(Math.max(...leads) - Math.min(...leads) < 0.001, `it shakes, by clip: ${byClip}`);
      assert.ok(Math.abs(leads[0]!) < (byClip ? 3 : 6) / tickRate + 0.001, `it is ${leads[0]} m out`);
    }
  });
}

test('a body comes to rest just where its mesh does, and a mesh of no size has none', () => {
  const platform = slab();
  using world = new SceneWorld(platform);
  const player = new Player(world, { position: { x: 100, y: 0, z: 0 } });
  const body = world.bodyOf(platform);
  platform.position.y = 2;
  for (let frame = 0; frame < 8; frame++) world.update(player, 1 / 200);
  assert.ok(Math.abs(under(world, 0)!.point.y - 2) < 1e-4);
  platform.scale.setScalar(0);
  world.step();
  assert.ok(!under(world, 0));
  platform.scale.setScalar(2);
  world.step();
  assert.equal(under(world, 7)?.surface.body, body);
});

test('each tick of a frame is reported', () => {
  using world = new SceneWorld(slab());
  const player = new Player(world, { position: { x: 0, y: 0.2, z: 0 } });
  const landings: boolean[] = [];
  for (let frame = 0; frame < 5; frame++) world.update(player, 0.1, (events) => landings.push(events.landed));
  assert.equal(landings.length, 30);
  assert.equal(landings.filter(Boolean).length, 1);
});

test('the game says which meshes are solid, and of what', () => {
  const [ice, ghost, hidden] = [slab(), slab(), slab()];
  ghost.position.x = 20;
  hidden.position.x = 40;
  hidden.visible = false;
  const solid = (mesh: THREE.Mesh) => (mesh === ice ? { material: 3 } : mesh !== ghost);
  using world = new SceneWorld(new THREE.Group().add(ice, ghost, hidden, new THREE.Mesh()), { solid });
  assert.deepEqual(
    [0, 20, 40].map((x) => under(world, x)?.surface.material),
    [3, undefined, 0],
  );
});

test('adding and removing an object leaves no memory in use', () => {
  using world = new SceneWorld();
  const cycle = () => {
    const object = slab();
    world.addObject(object);
    assert.ok(under(world, 0));
    world.removeObject(object);
    assert.ok(!under(world, 0));
    return world.memoryUsed;
  };
  assert.equal(cycle(), Array.from({ length: 20 }, cycle).at(-1));
});

test('a bad mesh is named, and then none is added', () => {
  using world = new SceneWorld();
  const broken = Object.assign(slab(), { name: 'Bridge' });
  broken.geometry.getAttribute('position').setX(0, NaN);
  assert.throws(() => world.addObject(new THREE.Group().add(slab(), broken)), /mesh 'Bridge': /);
  assert.ok(!under(world, 0));
  assert.throws(() => world.addObject(new THREE.BatchedMesh(1, 3)), /BatchedMesh/);
  assert.throws(() => world.addObject({ scene: slab() } as never), /must be an Object3D/);
});
