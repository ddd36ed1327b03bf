// The example of docs/three.md, as it stands there, in a page with no bundler.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { PlayerControls } from 'amble3d/three';
import { course } from './course.js';
import { holding, newPage, root, site, until } from './site.js';

declare const controls: PlayerControls;
declare const pad: { axes: number[]; buttons: { pressed: boolean; value: number }[]; connected: boolean };

const example = /```js\n(.*?)```/s.exec(readFileSync(join(root, 'docs/three.md'), 'utf8'))![1]!;
const imports = {
  amble3d: './web/dist/index.js',
  'amble3d/three': './web/dist/three.js',
  three: './web/node_modules/three/build/three.module.js',
  'three/addons/': './web/node_modules/three/examples/jsm/',
};
const html = `<!doctype html><link rel="icon" href="data:,"><body><input>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">
import * as THREE from 'three';
const renderer = new THREE.WebGLRenderer();
const scene = new THREE.Scene().add(new THREE.HemisphereLight());
const camera = new THREE.PerspectiveCamera(50, 2);
document.body.append(renderer.domElement);
${example}
const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
const pad = { index: 0, connected: false, axes: [0, 0, 0, 0], buttons };
navigator.getGamepads = () => [pad, null];
Object.assign(window, { controls, pad, renderer });
</script>`;

test("the manual's walking character", async (t) => {
  assert.equal(example.split('\n').filter((line) => line && !line.startsWith('import')).length, 10);
  const page = await newPage();
  const bodies: Record<string, string | Buffer> = {
    'level.glb': course().gltf,
    'course.bin': Buffer.from(course().bin),
  };
  await page.route(`${site}**`, (route) => {
    const name = route.request().url().slice(site.length);
    if (name === '') return route.fulfill({ contentType: 'text/html', body: html });
    if (name in bodies) return route.fulfill({ body: bodies[name] });
    return route.fulfill({ path: join(root, name === 'hero.glb' ? 'build/web/models/character.glb' : name) });
  });
  await page.goto(site);
  await until(
    () => page.evaluate(() => 'controls' in window),
    (isReady) => isReady || assert.deepEqual(page.faults, []),
  );

  const read = () =>
    page.evaluate(() => {
      const { player, avatar, camera, devices } = controls;
      const { x, z } = player.velocity;
      const [speed, yaw] = [Math.round(10 * Math.hypot(x, z)) / 10, player.view(2).yaw];
      return { ...avatar.position, speed, yaw, away: camera.position.distanceTo(avatar.position), last: devices.last };
    });
  const reaches = (passes: (now: Awaited<ReturnType<typeof read>>) => boolean) => until(read, passes);

  await t.test('walks and jumps by the keys, with the camera behind it', async () => {
    await holding(page, 'w', () => reaches(({ z, away }) => z < -2 && away > 4 && away < 7));
    await holding(page, 'Space', () => reaches(({ y }) => y > 0.5));
  });

  await t.test('leaves a field its keys, and lets go of all when the window loses the focus', async () => {
    await holding(page, 'd', async () => {
      await reaches(({ speed }) => speed === 5);
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await reaches(({ speed }) => speed === 0);
    });
    await page.focus('input');
    await holding(page, 'a', () => page.waitForTimeout(200));
    assert.deepEqual([await page.inputValue('input'), (await read()).speed], ['a', 0]);
  });

  await t.test('looks by the mouse, once a click has taken it', async () => {
    await page.mouse.click(100, 100);
    await page.waitForFunction(() => controls.devices.locked);
    await page.mouse.move(200, 100, { steps: 2 });
    await reaches(({ yaw }) => Math.abs(yaw + 12) < 0.1);
  });

  await t.test('takes a pad, and stops when that is pulled out', async () => {
    await page.evaluate(() => Object.assign(pad, { connected: true, axes: [1, 0, 0, 0] }));
    await reaches(({ speed, last }) => speed === 5 && last === 'pad');
    await page.evaluate(() => (pad.buttons[6] = { pressed: true, value: 1 }));
    await reaches(({ speed }) => speed === 8);
    await page.evaluate(() => (pad.connected = false));
    await reaches(({ speed }) => speed === 0);
  });

  await t.test('leaves nothing behind', async () => {
    await page.evaluate('renderer.setAnimationLoop(null); controls.dispose()');
    await page.keyboard.press('w');
    await page.mouse.click(100, 100);
    assert.deepEqual(await page.evaluate(() => [controls.avatar.parent, document.adoptedStyleSheets.length]), [
      null,
      0,
    ]);
  });

  assert.deepEqual(page.faults, []);
});
