import * as amble from 'amble3d';
import { Animator, Character, Crowd, Director, Player, RemoteCharacter, WorldGroup, type MoveTick } from 'amble3d';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Dice } from './long-run/course.js';
import { assertNear, at, flatWorld, hold } from './scene.js';

/** One of each kind of thing that holds memory, all in one world. */
function oneOfEach() {
  const world = flatWorld();
  const crowd = new Crowd(world);
  const player = new Player(crowd, { profile: 'adventure' });
  crowd.add(player, { id: 1 });
  const director = new Director(player, [{ kind: 'orbit', distance: 4, height: 1 }]);
  const shape = world.store({ kind: 'sphere', radius: 1 });
  const [character, remote, animator] = [new Character(world), new RemoteCharacter(world), new Animator(player)];
  const { controls, settings, drive } = player;
  return { world, crowd, player, director, shape, character, remote, animator, controls, settings, drive };
}

/** Left out of the types, and so no game's to call. */
const internal = new Set([
  'constructor',
  'address',
  'read',
  'change',
  'beforeEnd',
  'end',
  'setUp',
  'idIn',
  'passFrame',
]);

/** A function for each getter, setter and method of an object. */
function usesOf(thing: object): { name: string; use: (...values: unknown[]) => unknown }[] {
  const uses = [];
  for (let type = thing; (type = Object.getPrototypeOf(type) as object) !== Object.prototype;) {
    for (const [name, parts] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      for (const part of Object.values(parts) as unknown[]) {
        if (typeof part === 'function' && !internal.has(name))
          uses.push({ name, use: part.bind(thing) as () => unknown });
      }
    }
  }
  return uses;
}

test("the library's refusals are exceptions in its own words", () => {
  using world = flatWorld();
  const refused = (message: RegExp) => ({ name: 'AmbleError', message });
  assert.throws(
    () => world.add({ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 1, 3] }),
    refused(/triangle 0 names vertex 3/),
  );
  assert.throws(() => world.add({ kind: 'sphere', radius: -1 }), refused(/radius/));
  assert.throws(() => world.moveBody(77, at(0, 0, 0)), refused(/body/));
  assert.throws(() => new amble.World({ up: 'z' }), amble.AmbleError);
});

test('a wrong argument is named', () => {
  using world = flatWorld();
  const player = new Player(world);
  assert.throws(() => player.place(at(0, NaN, 0)), /RangeError: position\.y must be a finite number, but is NaN/);
  assert.throws(() => player.tick({ move_y: 1 } as never), /TypeError: there is no 'move_y' in a command.*moveY/);
  assert.throws(() => player.controls.setKey('KeyW' as never, true), /keyOfCode/);
  assert.throws(() => new Player({} as never), /TypeError: world must be a World/);
  assert.throws(() => Object.assign(player.velocity, { y: 5 }), TypeError);
});

test('freeing a world frees all that is in it, and every later use says so', () => {
  const things = oneOfEach();
  const { settings } = things;
  things.world.free();
  things.world.free();
  for (const thing of Object.values(things)) {
    for (const { name, use } of usesOf(thing)) {
      if (name === 'freed') assert.equal(use(), true);
      else if (name !== 'free') assert.throws(() => use(0), { name: 'AmbleError', message: /freed/ }, name);
    }
  }
  assert.throws(() => settings.move.speed, /this Player was freed with its Crowd/);
  assert.throws(() => new Character(things.world), /this World has been freed/);
  assert.throws(() => new WorldGroup().add(things.world), /freed/);
});

test('what is freed is given back', () => {
  const nextAddress = () => {
    using probe = new amble.World();
    return (probe as unknown as { address: number }).address;
  };
  const churn = () => {
    const { world, player, director } = oneOfEach();
    player.setMoves([{ name: 'rest', steer: () => false }]);
    director.set(0, { kind: 'rail', points: [at(0, 2, 0), at(9, 2, 0)] });
    assert.throws(() => new Player(world, { moves: [{ name: 'a' }, { name: 'a' }] }));
    assert.throws(() => director.add({ kind: 'rail', points: [at(0, 0, 0)], distance: -1 }));
    world.free();
  };
  churn();
  const before = nextAddress();
  for (let round = 0; round < 500; round++) churn();
  assertNear(nextAddress(), before, 4096);
});

test("an exception in a move reaches the game's call, and the character goes on", () => {
  using world = flatWorld();
  const character = new Character(world, {
    moves: [{ name: 'faulty', steer: () => assert.fail('a bug in the game') }],
  });
  for (let tick = 0; tick < 2000; tick++) assert.throws(() => character.tick(), /a bug in the game/);
  character.setMoves([]);
  hold(character, 1, { moveY: 1 });
  assertNear(character.position.z, -4.65, 0.1);
});

test('a move cannot pull the world from under its tick, nor keep what it was lent', () => {
  using world = flatWorld();
  const character = new Character(world);
  for (const meddle of [() => world.free(), () => character.tick(), () => world.add({ kind: 'sphere', radius: 1 })]) {
    character.setMoves([{ name: 'meddler', update: meddle }]);
    assert.throws(() => character.tick(), /from inside a move or a shot/);
  }
  const kept: object[] = [];
  const keep = (tick: MoveTick) =>
    kept.push(tick, tick.character, tick.world, tick.drive, tick.memory, tick.rehearse());
  character.setMoves([{ name: 'hoarder', update: keep }]);
  character.tick();
  assert.equal(kept.length, 6);
  for (const { name, use } of kept.flatMap(usesOf)) {
    if (!['free', 'freed', 'settings'].includes(name)) assert.throws(() => use(0), /only lent/, name);
  }
});

test('any calls, with any arguments and in any order, give results or plain errors', () => {
  const dice = new Dice(1);
  const pick = <T>(items: T[]) => items[dice.roll(0, items.length - 1)]!;
  const numbers = [0, 1, 1, 2, -1, 0.5, 2 ** 32, 1e9, 3e38, -3e38, 1e-40, NaN, Infinity];
  const vector = () => at(pick(numbers), pick(numbers), pick(numbers));
  let results = 0;
  for (let round = 0; round < 60; round++) {
    const things = oneOfEach();
    const uses = Object.values(things).flatMap(usesOf);
    const values = [
      ...Array<() => unknown>(6).fill(() => pick(numbers)),
      ...Array<() => unknown>(3).fill(vector),
      () => pick([undefined, null, true, 'w', 'move.speed', 'arena', {}, [], 1n, new Uint8Array(9)]),
      () => pick(Object.values(things)),
      () => ({ a: vector(), b: vector(), radius: pick(numbers) }),
      () => ({ moveY: pick(numbers), held: dice.roll(0, 255) }),
      () => pick([{ kind: 'box', size: vector() }, { kind: 'room', eye: vector() }, { points: [vector(), vector()] }]),
    ];
    for (let call = 0; call < 1000; call++) {
      const { name, use } = pick(uses);
      try {
        if (name !== 'free' || call > 800) use(...Array.from({ length: dice.roll(0, 3) }, () => pick(values)()));
        results++;
      } catch (error) {
        assert.match(String(error), /^AmbleError|must |there is no|only/, `${name}: ${String(error)}`);
      }
    }
    things.world.free();
  }
  assert.ok(results > 10000);
  using world = flatWorld();
  assert.ok(hold(new Character(world, { position: at(0, 1, 0) }), 1).some((events) => events.landed));
});
