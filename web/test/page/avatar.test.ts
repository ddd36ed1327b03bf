import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Button, init, Player, screenPoint, type Input } from 'amble3d';
import { Avatar, placeCamera, SceneWorld, type AvatarOptions } from 'amble3d/three';
import * as THREE from 'three';

await init();

/** A model 100 units tall, each of whose clips raises its own gauge to 1. So a gauge reads that clip's weight. */
function setUp(names: string[], options?: AvatarOptions) {
  const scene = new THREE.Group().add(new THREE.Mesh(new THREE.BoxGeometry(20, 100, 20).translate(0, 50, 0)));
  const animations = names.map((name) => {
    scene.add(Object.assign(new THREE.Object3D(), { name }));
    return new THREE.AnimationClip(name, 1, [new THREE.NumberKeyframeTrack(`${name}.position[x]`, [0, 1], [1, 1])]);
  });
  const world = new SceneWorld(new THREE.Mesh(new THREE.BoxGeometry(500, 1, 500).translate(0, -0.5, 0)));
  const player = new Player(world);
  const avatar = new Avatar(player, { scene, animations }, options);
  /** Returns the heaviest clip at the end. */
  const play = (seconds: number, input: Partial<Input> = {}) => {
    let weights: number[] = [];
    for (let frame = 0; frame < 60 * seconds; frame++) {
      player.update(1 / 60, input);
      avatar.update(1 / 60);
      weights = names.map((name) => scene.getObjectByName(name)!.position.x);
      assert.ok(Math.abs(weights.reduce((sum, weight) => sum + weight) - 1) < 1e-3, 'the bind pose shows');
    }
    return names[weights.indexOf(Math.max(...weights))];
  };
  return { scene, player, avatar, play };
}

test('a model is as tall as the capsule, and faces the way that it walks', () => {
  const { scene, player, avatar, play } = setUp(['Idle']);
  assert.ok(Math.abs(new THREE.Box3().setFromObject(avatar).max.y - 1.8) < 1e-4);
  play(2, { moveX: 1 });
  assert.ok(avatar.position.distanceTo(player.position) < 0.1 && avatar.position.x > 8);
  assert.ok(scene.getWorldDirection(new THREE.Vector3()).x > 0.99);
});

test('it leans into a start', () => {
  const { avatar, play } = setUp(['Idle']);
  play(0.15, { moveY: 1 });
  assert.ok(avatar.up.clone().applyQuaternion(avatar.quaternion).z < -0.01);
});

test('clips are found by their names, and follow the gait and the moves', () => {
  const { player, play } = setUp([
    'Unarmed_Idle',
    'Idle',
    'Walking_Back',
    'Walking',
    'Running',
    'Jump',
    'Jump_Idle',
    'Crouch',
    'Dash',
  ]);
  player.settings.dash.enabled = true;
  assert.equal(play(1), 'Idle');
  assert.equal(play(1, { moveY: 0.3 }), 'Walking');
  assert.equal(play(1, { moveY: 1 }), 'Running');
  assert.equal(play(0.15, { moveY: 1, held: Button.dash }), 'Dash');
  play(1);
  assert.equal(play(0.2, { held: Button.jump }), 'Jump');
  assert.equal(play(0.35, { held: Button.jump }), 'Jump_Idle');
  assert.equal(play(1, { held: Button.crouch }), 'Crouch');
});

test('a role with no clip borrows one, and a clip may be named outright', () => {
  const { play } = setUp(['Breathe', 'Walk'], { clips: { idle: 'Breathe' } });
  assert.equal(play(1), 'Breathe');
  assert.equal(play(1, { moveY: 1, held: Button.sprint }), 'Walk');
  assert.throws(() => setUp(['Idle'], { clips: { run: 'Trot' } }), /no clip 'Trot' for run; it has Idle/);
  assert.throws(() => setUp(['Idle'], { clips: { sprint: 'Idle' } as never }), /no role 'sprint'/);
});

test('a placed camera shows each point where the view does', () => {
  const { player, play } = setUp(['Idle']);
  player.settings.camera.field_of_view = 75;
  play(1, { moveX: 1, lookX: 1, lookY: -0.3 });
  const camera = new THREE.PerspectiveCamera(50, 2);
  placeCamera(camera, player.view(2));
  const point = new THREE.Vector3(1, 0.5, -1).add(player.position);
  const wanted = screenPoint(player.view(2), point);
  const { x, y } = point.project(camera);
  assert.ok(wanted.depth > 0 && Math.hypot(x - wanted.x, y - wanted.y) < 1e-4);
});
