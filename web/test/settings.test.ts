import { Character, describeSettings, Player, profileNames, type Profile } from 'amble3d';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse, stringify } from 'smol-toml';
import { assertNear, flatWorld, hold } from './scene.js';

const world = flatWorld();

test('a setting is a property, which takes effect at once', () => {
  const character = new Character(world);
  character.settings.move.speed = 7.3;
  assert.equal(character.settings.get('move.speed'), 7.3);
  hold(character, 2, { moveY: 1 });
  assertNear(character.velocity.z, -7.3);
});

test('a wrong setting is refused by the types, and by name when it runs', () => {
  const { settings } = new Character(world);
  const before = settings.toProfile();
  // @ts-expect-error: misspelt
  assert.throws(() => (settings.move.sped = 7), TypeError);
  // @ts-expect-error: misspelt
  assert.throws(() => settings.set('move.sped', 7), { name: 'AmbleError', message: /move\.sped/ });
  // @ts-expect-error: no such choice
  assert.throws(() => (settings.move.facing = 'north'), { name: 'AmbleError', message: /move\.facing.*travel/ });
  // @ts-expect-error: a string
  assert.throws(() => (settings.move.speed = '7'), { name: 'TypeError', message: /move\.speed must be a number/ });
  // @ts-expect-error: no such profile
  assert.throws(() => settings.load('racing'), { name: 'AmbleError', message: /racing/ });
  assert.throws(() => (settings.move.speed = -1), { name: 'AmbleError', message: /move\.speed/ });
  assert.throws(() => (settings.move.speed = NaN), { name: 'AmbleError', message: /move\.speed/ });
  assert.throws(() => settings.assign({ move: { speed: 9 }, body: { radius: 5 } }), { message: /body\.radius/ });
  assert.throws(() => settings.load({ version: 2 }), { message: /later release/ });
  assert.deepEqual(settings.toProfile(), before);
});

test('every built-in profile comes back exactly from a TOML file', () => {
  for (const profile of profileNames) {
    const written = new Character(world, { profile }).settings.toProfile();
    const read = new Character(world, { profile: parse(stringify(written)) }).settings.toProfile();
    assert.deepEqual(read, written);
  }
});

test('a profile file from the first release opens', () => {
  const text = readFileSync(new URL('../../tests/stored/version_1/profile.toml', import.meta.url), 'utf8');
  const { settings } = new Character(world, { profile: parse(text) as Profile });
  assert.deepEqual([settings.move.speed, settings.move.acceleration], [7.25, Infinity]);
});

test('the descriptions are of the settings in the manual', () => {
  const manual = readFileSync(new URL('../../docs/settings.md', import.meta.url), 'utf8');
  const keys = [...manual.matchAll(/^\| `([\w.]+)`/gm)].map(([, key]) => key);
  assert.deepEqual(
    describeSettings().map(({ key }) => key),
    keys,
  );
  assert.deepEqual(
    describeSettings()
      .find(({ key }) => key === 'move.facing')
      ?.choices.slice(0, 2),
    ['travel', 'view'],
  );
});

test('a game names a button of its own, and a player rebinds it', () => {
  const { controls, settings } = new Player(world, {
    profile: { buttons: { hook: 'h' }, button_names: { game_1: 'hook' } },
  });
  controls.setKey('j', true);
  settings.rebind('buttons.hook', controls.takeKey()!);
  assert.equal(settings.get('buttons.hook'), 'j');
});
