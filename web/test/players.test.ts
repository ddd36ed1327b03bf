import { Button, Character, Crowd, Director, keyOfCode, Player, type Move, type Target } from 'amble3d';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAt, assertNear, at, flatWorld, hold } from './scene.js';

test('keys walk a player as far at any frame rate, with the camera behind', () => {
  for (const frameRate of [24, 60, 144]) {
    using world = flatWorld();
    const player = new Player(world);
    player.controls.setKey(keyOfCode('KeyW')!, true);
    for (let frame = 0; frame < 2 * frameRate; frame++) player.update(1 / frameRate);
    assertAt(player.figure().position, at(0, 0, -9.55), 0.05);
    assert.ok(player.view(16 / 9).eye.z > player.position.z + 4);
  }
});

test('a tap that is shorter than a frame jumps, and the mouse turns the view', () => {
  using world = flatWorld();
  const player = new Player(world);
  player.update(0.1);
  player.controls.setKey('space', true);
  player.controls.setKey('space', false);
  player.controls.moveMouse(100, 0);
  assert.ok(player.update(1 / 30).jumped);
  assertNear(player.view(1).yaw, -100 * player.settings.controls.mouse_sensitivity);
});

test("a browser's codes name the keys that bindings do", () => {
  const codes = ['Digit1', 'ShiftLeft', 'ControlRight', 'ArrowUp', 'Space', 'F12', 'Numpad4', 'BracketLeft', 'Eject'];
  const keys = ['digit_1', 'left_shift', 'right_ctrl', 'up', 'space', 'f12', 'keypad_4', 'left_bracket', undefined];
  assert.deepEqual(codes.map(keyOfCode), keys);
});

test('a second player of a split screen ticks with the first, in its slow motion', () => {
  using world = flatWorld();
  const players = [new Player(world), new Player(world)] as const;
  players[0].setTimeScale(0.5);
  for (let frame = 0; frame < 100; frame++) {
    const due = players[0].beginFrame(0.01, { moveY: 1 });
    players[1].joinFrame(players[0], 0.01, { moveY: 1 });
    for (let tick = 0; tick < due; tick++) for (const player of players) player.tick(player.nextCommand());
  }
  assertNear(players[0].position.z, -2.15, 0.1);
  assert.deepEqual(players[1].figure(), players[0].figure());
});

test('a forecast says where a jump lands', () => {
  using world = flatWorld();
  const character = new Character(world);
  hold(character, 0.2);
  const leap = { moveY: 1, held: Button.jump, pressed: Button.jump };
  const { landing, path } = character.forecast(2, leap);
  assert.equal(path.length, 120);
  assert.ok(hold(character, landing!.seconds, leap).at(-1)?.landed);
  assert.deepEqual(character.position, landing!.position);
});

for (const rate of [30, 240]) {
  test(`at ${rate} Hz a crowd on a moving deck keeps apart and aboard, and runs the same after a rollback`, () => {
    using world = flatWorld();
    const deck = world.add({ kind: 'box', size: at(20, 1, 20) }, { position: at(0, 4.5, 0), moving: true });
    const crowd = new Crowd(world, { shove: true, flow: true });
    const members = Array.from({ length: 12 }, (_, index) => {
      const character = new Character(crowd, {
        profile: { tick_rate: rate },
        position: at((index % 4) * 2 - 3, 5, (index >> 2) * 2 - 2),
      });
      crowd.add(character, { id: index + 1 });
      character.board(deck);
      return character;
    });
    function huddle(from: number, to: number, order: Character[]) {
      for (let tick = from; tick < to; tick++) {
        const middle = at((8 * tick) / rate, 4.5, 0);
        world.moveBody(deck, middle);
        crowd.update();
        for (const member of order) {
          const { x, z } = member.position;
          member.tick({ moveY: 1, heading: crowd.yawAlong(at(middle.x - x, 0, -z)) });
        }
      }
      return members.map((member) => member.save());
    }

    const halfway = huddle(0, rate, members);
    const end = huddle(rate, 2 * rate, members);
    for (const [index, { position, ground }] of members.entries()) {
      assert.equal(ground.body, deck);
      assertAt(position, at(16, 5, 0), 2.5);
      for (const { position: other } of members.slice(0, index)) {
        assert.ok(Math.hypot(position.x - other.x, position.z - other.z) > 0.68);
      }
    }
    world.moveBody(deck, at((8 * (rate - 1)) / rate, 4.5, 0));
    members.forEach((member, index) => member.restore(halfway[index]!));
    assert.deepEqual(huddle(rate, 2 * rate, members.toReversed()), end);
  });
}

test('a member that is removed or freed no longer blocks', () => {
  for (const leave of [(crowd: Crowd, one: Character) => crowd.remove(one), (_: Crowd, one: Character) => one.free()]) {
    using world = flatWorld();
    const crowd = new Crowd(world);
    const guard = new Character(crowd);
    crowd.add(guard, { id: 5 });
    crowd.update();
    assert.equal(crowd.castRay(at(0, 1, 5), at(0, 1, -5))?.surface.body, 5);
    leave(crowd, guard);
    crowd.update();
    assert.equal(crowd.castRay(at(0, 1, 5), at(0, 1, -5)), null);
  }
});

test("a move's cooldown is saved with the character, and a rehearsal moves nobody", () => {
  const blink: Move = {
    name: 'blink',
    update: ({ memory, seconds }) => (memory[0] = Math.max(memory[0] - seconds, 0)),
    steer(tick) {
      if (tick.memory[0] > 0 || !tick.takePress(Button.dash)) return false;
      const copy = tick.rehearse();
      copy.drive.displacement = at(0, 0, -3);
      if (copy.move().hit || !copy.grounded) return false;
      tick.drive.displacement = at(0, 0, -3);
      tick.memory[0] = 1;
      return true;
    },
  };
  using world = flatWorld();
  const first = new Character(world, { moves: [blink], position: at(0, 0, -95) });
  const second = new Character(world, { moves: [blink] });
  hold(first, 0.1);
  assert.equal(hold(first, 0.5, { pressed: Button.dash })[0]?.began, 'blink');
  second.restore(first.save());
  second.teleport(at(0, 0.01, 0));
  hold(second, 0.6, { pressed: Button.dash });
  assertNear(second.position.z, 0);
  hold(second, 0.1, { pressed: Button.dash });
  assertNear(second.position.z, -3);
  hold(first, 1);
  hold(first, 0.1, { pressed: Button.dash }); // that would be over the edge
  assertNear(first.position.z, -98);
});

test('a side-scroller keeps to its path', () => {
  using world = flatWorld();
  const character = new Character(world, { profile: 'side_scroller' });
  character.setPath({ points: [at(0, 0, 0), at(3, 0, 0), at(30, 0, -27)] });
  hold(character, 2, { moveX: 1 });
  assert.ok(character.position.x > 5);
  assertNear(character.position.z, 3 - character.position.x, 0.1);
});

test("a director blends to the game's own shot while that is ready, and restores what it saved", () => {
  using world = flatWorld();
  const player = new Player(world);
  const director = new Director(player);
  const index = director.add({
    kind: 'custom',
    name: 'overhead',
    isReady: ({ character }) => character.position.z < -2,
    compose({ view, subject }) {
      view.eye = at(subject.x, 12, subject.z + 3);
      view.target = subject;
    },
  });
  assert.equal(director.status().shot, null);
  for (let frame = 0; frame < 120; frame++) director.update(1 / 60, { moveY: 1 });
  assert.deepEqual([director.status().shot, director.status().name], [index, 'overhead']);
  const [saved, view] = [director.save(), director.view(1)];
  assertNear(view.eye.y, 12);
  director.set(index, { enabled: false });
  for (let tick = 0; tick < 60; tick++) director.tick({});
  assert.equal(director.status().name, 'player');
  director.restore(saved);
  assert.deepEqual(director.view(1), view);
});

test('a lock-on sees targets come into its list, and go', () => {
  using world = flatWorld();
  const targets: Target[] = [];
  const director = new Director(new Player(world), [{ kind: 'lockOn', targets }]);
  director.update(0.1, {});
  targets.push({ id: 9, position: at(1, 1, -6), radius: 0.5 });
  director.update(0.1, { held: Button.lock });
  assert.equal(director.status().target, 9);
  targets.pop();
  director.update(0.1, {});
  assert.equal(director.status().target, 0);
});
