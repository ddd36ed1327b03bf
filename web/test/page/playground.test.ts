// The playground page. The tests with keys and a mouse go on in one page, since opening one is what takes the time.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import type { Page } from 'playwright-core';
import { parse } from 'smol-toml';
import { dracoFloor, meshoptFloor } from './compressed.js';
import { course } from './course.js';
import { drop, fingersOn, holding, newPage, root, site, until } from './site.js';

const folder = mkdtempSync(join(tmpdir(), 'amble-page-'));
after(() => rmSync(folder, { recursive: true }));

function file(name: string, contents: string | Uint8Array): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const courseFiles = [file('course/course.gltf', course().gltf), file('course/course.bin', course().bin)] as const;

function readingsOf(page: Page) {
  const text = (id: string) => page.evaluate((id) => document.getElementById(id)!.textContent, id);
  const place = async () => {
    const [x = NaN, y = NaN, z = NaN] = (await text('position')).split(/ +/).map(Number);
    return { x, y, z };
  };
  const playing = () => page.waitForSelector('[data-state=playing]');
  return {
    text,
    playing,
    says: (id: string, words: RegExp) =>
      until(
        () => text(id),
        (shown) => words.test(shown),
      ),
    reaches: (passes: (at: Awaited<ReturnType<typeof place>>) => boolean) => until(place, passes),
  };
}

/** The canvas's mean colour in a strip, from its top as shares of its height. It is read just after a frame. */
function colorOf(page: Page, top: number, bottom: number): Promise<number[]> {
  return page.evaluate(
    async ([top = 0, bottom = 0]) => {
      await new Promise(requestAnimationFrame);
      const view = document.querySelector('canvas')!;
      const copy = new OffscreenCanvas(view.width, view.height).getContext('2d')!;
      copy.drawImage(view, 0, 0);
      const { data } = copy.getImageData(0, top * view.height, view.width, (bottom - top) * view.height);
      const parts = [0, 1, 2].map((part) => data.filter((_, at) => at % 4 === part));
      return parts.map((values) => values.reduce((sum, value) => sum + value) / values.length);
    },
    [top, bottom],
  );
}

const page = await newPage();
const { text, says, reaches, playing } = readingsOf(page);
const restart = async () => {
  await page.keyboard.press('Backspace');
  await reaches(({ x, y, z }) => x === 0 && y === 0 && z === 0);
};

test('it shows progress, and then the archipelago under a sky', async () => {
  await page.route('**/archipelago*', async (route) => {
    await says('step', /Loading [1-9]\d%/);
    await route.continue();
  });
  await page.goto(`${site}?quality=lowest`);
  await playing();
  await says('all-stars', /\/ \d\d/);
  await says('profile', /Adventure/);
  const [[skyRed = 0, , skyBlue = 0], [, grassGreen = 0, grassBlue = 0]] = [
    await colorOf(page, 0, 0.1),
    await colorOf(page, 0.8, 1),
  ];
  assert.ok(skyBlue > skyRed + 20 && grassGreen > grassBlue + 40, [skyRed, skyBlue, grassGreen, grassBlue].join());
  await holding(page, 'w', () => says('speed', /5\.0/));
});

test("a dropped folder opens, with the tool's warnings, and its hint stays text", async () => {
  await drop(page, dirname(courseFiles[0]));
  await says('notices', /course.gltf: node 'Coin-pikcup'.*did you mean -pickup/);
  await says('hint', /^Press Space <img src=x> \{nothing\}$/);
  await says('all-stars', /\/ 2$/);
});

test('its stars, its portal and its lift work', async () => {
  await holding(page, 'w', () => says('stars', /2/));
  await reaches(({ x }) => x > 490);
  await says('found', /You found all 2/);
  await page.click('#again');
  await says('stars', /0/);
  await until(
    async () => {
      await holding(page, 's', () => page.waitForTimeout(200)); // The lift is a wall until it is down.
      return reaches(() => true);
    },
    ({ z }) => z > 5,
  );
  await reaches(({ y }) => y > 2.5);
  await says('move', /Walk/);
  await restart();
});

test('the panel tunes the game, and its file is opened again', async () => {
  await page.keyboard.press('Tab');
  await page.getByLabel('Speed', { exact: true }).first().fill('2.5');
  await page.keyboard.press('Enter');
  const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText('Download TOML').click()]);
  await holding(page, 'd', () => says('speed', /2\.5/));
  await saved.saveAs(join(folder, saved.suggestedFilename()));
  const path = join(folder, 'adventure.toml');
  assert.equal((parse(readFileSync(path, 'utf8')).move as { speed: number }).speed, 2.5);
  await page.getByText('Undo all changes').click();
  await holding(page, 'a', () => says('speed', /5\.0/));
  await drop(page, path);
  await says('profile', /adventure.toml/);
  await holding(page, 'd', () => says('speed', /2\.5/));
  await page.keyboard.press('Tab');
});

test('a bad file is named with its fault, and the game goes on', async () => {
  const character = readFileSync(join(root, 'build/web/models/character.glb'));
  const faults: [string, RegExp][] = [
    [file('cut.glb', character.subarray(0, 5000)), /cut.glb: .*(short|ends|bytes)/],
    [file('empty.obj', ''), /empty.obj: the file is empty/],
    [file('<b>photo.png', new Uint8Array([137, 80, 78, 71, 0, 0, 0, 0])), /<b>photo.png: not a glTF, GLB or OBJ/],
    [courseFiles[0], /course.gltf: .*course.bin/],
    [file('typo.toml', '[move]\nsped = 3\n'), /typo.toml.*2.*move.speed/],
  ];
  for (const [path, words] of faults) {
    await drop(page, path);
    await says('notices', words);
    await playing();
  }
  assert.deepEqual([await text('all-stars'), await text('profile')], ['/ 2', 'adventure.toml']);
  await restart();
});

test('a profile is read as editors save it', async () => {
  const saved = [
    ['utf16le', '\uFEFF', 3],
    ['latin1', '', 4],
    ['utf8', '\uFEFF', 6],
  ] as const;
  for (const [encoding, mark, speed] of saved) {
    await drop(page, file('Mine.TOML', Buffer.from(`${mark}# Zoë's\r\n[move]\r\nspeed = ${speed}\r\n`, encoding)));
    await playing();
    await holding(page, speed === 4 ? 'a' : 'd', () => says('speed', new RegExp(`${speed}\\.0`)));
  }
  await restart();
});

test('the menu chooses a profile, and a click takes the mouse to look', async () => {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'First person' }).click();
  await page.waitForSelector('#crosshair');
  await page.mouse.click(20, 400);
  await says('prompts', /MouseLook/);
  await page.mouse.move(770, 400, { steps: 5 }); // A quarter turn to the right.
  await holding(page, 'w', () => reaches(({ x, z }) => x > 2 && Math.abs(z) < 0.5));
  await page.evaluate(() => document.exitPointerLock());
  await page.getByRole('button', { name: 'Third person' }).click();
});

test('a compressed level opens, at any scale, and a damaged one is refused', async () => {
  const floors = { draco: dracoFloor(folder, 7), meshopt: await meshoptFloor(9) };
  await drop(page, file('damaged.gltf', floors.draco.replace(/(base64,.{20}).{16}/, `$1${'/'.repeat(16)}`)));
  await says('notices', /damaged.gltf: .*compressed data/);
  await drop(page, file('draco.gltf', floors.draco));
  await reaches(({ y }) => y === 7);
  await drop(page, file('meshopt.gltf', floors.meshopt));
  await reaches(({ y }) => y === 9);
  await page.click('#tune');
  await page.getByText('This page').click();
  await page.getByLabel('Level scale').fill('2');
  await page.keyboard.press('Enter');
  await reaches(({ y }) => y === 18);
});

test('a character is picked in the menu, and the highest quality draws', async () => {
  await page.setInputFiles('#picker', file('hero.glb', readFileSync(join(root, 'build/web/models/character.glb'))));
  await says('notices', /Opened hero.glb/);
  await page.click('#pause');
  await page.getByText('Play as the fox').click();
  await playing();
  await page.getByLabel('Quality').selectOption('high');
  const [red = 0, , blue = 0] = await colorOf(page, 0, 0.1);
  assert.ok(blue > red + 20, `${red}, ${blue}`);
});

test('all that raised no error, and asked nothing of another host', async () => {
  await page.close();
  assert.deepEqual(page.faults, []);
});

test("by touch, at a phone's size", async () => {
  const page = await newPage({ viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true });
  const { says, reaches, playing } = readingsOf(page);
  const fingers = await fingersOn(page);
  const middleOf = async (label: string) => {
    const { x, y, width, height } = (await page.locator('.amble-button', { hasText: label }).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  await page.goto(`${site}?level=arena&quality=lowest`);
  await playing();
  await page.setInputFiles('#picker', [...courseFiles]);
  await says('hint', /^Press Jump /);
  await page.getByLabel('Close').tap();

  await page.tap('#pause');
  await page.getByRole('button', { name: 'N64 follow' }).tap(); // Its sticks read up to 80.
  await page.waitForSelector('.amble-touch', { state: 'visible' });
  await fingers.put(1, { x: 100, y: 500 });
  await fingers.put(1, { x: 100, y: 400 });
  await says('stars', /1/);
  await fingers.liftAll();
  await page.tap('#pause');
  await page.getByRole('button', { name: 'Third person' }).tap();
  await page.tap('#pause');
  await page.tap('#restart');
  await reaches(({ x, z }) => x === 0 && z === 0);

  await fingers.put(1, { x: 340, y: 300 });
  await fingers.put(1, { x: 126, y: 300 }); // A quarter turn to the left.
  await fingers.liftAll();
  await fingers.put(1, await middleOf('Sprint'));
  await fingers.liftAll();
  await fingers.put(1, { x: 100, y: 500 });
  await fingers.put(1, { x: 100, y: 400 });
  await says('speed', /8\.0/);
  await fingers.put(2, await middleOf('Jump'));
  await reaches(({ x, y, z }) => x < -1 && y > 0.5 && Math.abs(z) < 1);
  await fingers.liftAll();
  await says('speed', /0\.0/);

  await page.tap('#tune');
  const [panel, jump] = [
    (await page.locator('#panel').boundingBox())!,
    await until(
      () => middleOf('Jump'),
      ({ y }) => y < 400,
    ),
  ];
  assert.ok(jump.y < panel.y && panel.width === 360);
  assert.deepEqual(page.faults, []);
  await page.close();
});

test('without WebGL, or with a file of the site missing, it says so', async () => {
  const page = await newPage();
  const { says } = readingsOf(page);
  await page.route('**/playground*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await says('failure', /playground.wasm could not be downloaded: the server answered 404/);
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.reload();
  await says('failure', /needs WebGL 2/);
  assert.ok(await page.isVisible('#failure'));
  await page.close();
});
