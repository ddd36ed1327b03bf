import { Button, Character, decodeCommand, encodeCommand, Player, RemoteCharacter } from 'amble3d';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Client, Server } from '../examples/ferry.js';
import { assertNear, at, flatWorld, hold } from './scene.js';

/** Hooks the mast, lets go over the deck, and walks to the star once the ferry is in. */
function steerBot({ player, level, history }: Client): void {
  const { x, z } = player.position;
  const ferry = level.ferryAt(history.length);
  const hasDocked = ferry === level.ferryAt(Infinity);
  const goal = hasDocked ? at(-x, 0, -30 - z) : at(2 - x, 0, ferry - z);
  player.look(player.yawAlong(goal), hasDocked ? 0 : 3);
  player.controls.setKey('mouse_left', history.length > 2 && history.length < 2.5 * player.settings.tick_rate);
  player.controls.setKey('w', hasDocked);
}

/** Plays the example at 60 frames a second, with 100 ms of delay each way and every third state lost. */
function playFerry(tickRate: number, meddle?: (server: Server, frame: number) => void) {
  const [server, client] = [new Server(tickRate), new Client(tickRate)];
  const delay = 6;
  const commands: Uint8Array[][] = [];
  const states: ReturnType<Server['receive']>[][] = [];
  const corrections: number[] = [];
  const seen = new Set<string | number | undefined>();
  for (let frame = 0; frame < 600 && !server.won; frame++) {
    steerBot(client);
    commands.push(client.frame(1 / 60));
    meddle?.(server, frame);
    states.push((commands[frame - delay] ?? []).map((command) => server.receive(command)));
    for (const state of states[frame - delay] ?? []) if (state.ticks % 3) corrections.push(client.receive(state));
    seen.add(server.character.activeMove?.name).add(server.character.ground.body);
  }
  assert.ok(server.won, `it ended at ${JSON.stringify(server.character.position)}`);
  assert.ok(seen.has('hook') && seen.has(server.level.deck));
  return corrections.filter((metres) => metres > 0);
}

for (const tickRate of [30, 60, 240]) {
  test(`at ${tickRate} Hz a client hooks a ferry, rides it and wins, and is never corrected`, () => {
    assert.deepEqual(playFerry(tickRate), []);
  });
}

test('a shove that only the server knows of is corrected once', () => {
  const corrections = playFerry(60, ({ character }, frame) => frame === 200 && character.launch(at(-3, 3, 0)));
  assert.equal(corrections.length, 1);
});

function stored(version: string): Buffer {
  const hex = readFileSync(new URL(`../../tests/stored/${version}/encodings.txt`, import.meta.url), 'ascii');
  return Buffer.from(hex.replace(/\s/g, ''), 'hex');
}

test('bytes that native releases wrote are read, and a command is written back the same', () => {
  using world = flatWorld();
  const player = new Player(world);
  const first = stored('version_1');
  const command = encodeCommand(decodeCommand(first));
  assert.equal(decodeCommand(first).held, Button.sprint | Button.crouch);
  assert.deepEqual(Buffer.from(command), first.subarray(0, command.length));
  player.restore(first.subarray(command.length));
  assertNear(player.position.z, 1.72902644, 1e-8);
  assert.equal(player.ground.body, 2 ** 32);

  const second = stored('version_2');
  const jumper = new Character(world);
  const used = jumper.restore(second);
  assert.equal(jumper.position.z, -2.3934583668597043);
  assert.equal(player.restore(second.subarray(used)), second.length - used);
  assert.equal(player.activeMove?.phase, 3);
});

test('a state that is cut short or has any byte changed is refused, and changes nothing', () => {
  using world = flatWorld();
  const character = new Character(world);
  const state = character.save();
  hold(character, 0.2, { moveY: 1 });
  const later = character.save();
  state.forEach((byte, index) => {
    assert.throws(() => character.restore(state.slice(0, index)), { name: 'AmbleError' });
    assert.throws(() => character.restore(state.with(index, byte ^ 0x10)), { name: 'AmbleError' });
  });
  assert.deepEqual(character.save(), later);
  character.restore(state.buffer);
  assert.deepEqual(character.save(), state);
});

test('a remote character is drawn smoothly from every third state', () => {
  using world = flatWorld();
  const walker = new Character(world);
  const remote = new RemoteCharacter(world);
  assert.equal(remote.figure(1), null);
  const drawn = Array.from({ length: 120 }, (_, tick) => {
    walker.tick({ moveY: 1 });
    if (tick % 3 === 0) remote.receive(walker.save(), tick);
    remote.tick();
    return remote.figure(1)!.position.z;
  });
  for (let tick = 60; tick < 120; tick++) assertNear(drawn[tick]! - drawn[tick - 1]!, -5 / 60, 0.005);
  assertNear(drawn.at(-1)! - walker.position.z, 5 * remote.settings.network.delay, 0.2);
});
