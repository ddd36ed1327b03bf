// The packed tarball, installed in an empty project and used as a game would: from Node, and from a page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, createServer, preview } from 'vite';
import { launchChromium } from './browser.js';

const web = fileURLToPath(new URL('..', import.meta.url));
const pinnedHash = readFileSync(join(web, '../tests/portability/pinned_hash.txt'), 'utf8').trim();
const project = mkdtempSync(join(tmpdir(), 'amble game '));
const installed = join(project, 'node_modules/amble3d');
after(() => rmSync(project, { recursive: true }));

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: project, encoding: 'utf8' }).trim();
const write = (name: string, text: string) => writeFileSync(join(project, name), text);
const runModule = (code: string) => run(process.execPath, '--input-type=module', '--eval', code);

write('package.json', '{ "type": "module" }');
run('npm', 'install', '--offline', '--no-audit', run('npm', 'pack', '--loglevel=error', web));
cpSync(join(web, 'test/long-run'), join(project, 'source'), { recursive: true });
write(
  'source/main.ts',
  `
  import { init } from 'amble3d';
  import { longRun } from './index.js';
  await init();
  console.log(longRun());`,
);

/** The first thing that a page logs. */
async function logOf(address: string | undefined): Promise<string> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const logged = page.waitForEvent('console', { predicate: (message) => message.type() === 'log', timeout: 120_000 });
    const failed = new Promise<never>((_, reject) => page.on('pageerror', reject));
    return (await Promise.race([page.goto(address!).then(() => logged), failed])).text();
  } finally {
    await browser.close();
  }
}

test('it installs alone, with its licence and its README', () => {
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.'),
    ['amble3d'],
  );
  assert.deepEqual(readdirSync(installed), ['LICENSE', 'README.md', 'dist', 'package.json']);
});

test('the download is under 150 KB gzipped with the core module, and 210 KB with the whole', (t) => {
  const gzipped = (name: string) => gzipSync(readFileSync(join(installed, 'dist', name)), { level: 9 }).length;
  for (const [module, limit] of [
    ['amble-core.wasm', 150_000],
    ['amble.wasm', 210_000],
  ] as const) {
    const bytes = gzipped('index.js') + gzipped(module);
    t.diagnostic(`index.js and ${module}: ${bytes} bytes`);
    assert.ok(bytes < limit, `${bytes} bytes: see hot_sources in scripts/web.sh`);
  }
});

test("a strict TypeScript program compiles against it, and under Node reaches the native library's hash", () => {
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--outDir', 'compiled'];
  run(join(web, 'node_modules/.bin/tsc'), ...options, 'source/main.ts');
  assert.equal(
    run(process.execPath, 'compiled/main.js'),
    pinnedHash,
    'test/long-run must play as tests/portability does',
  );
});

test('the same program, bundled by Vite, reaches that hash in Chromium', async () => {
  write('index.html', '<script type="module" src="source/main.ts"></script>');
  const options = { root: project, logLevel: 'error', base: '/some/folder/' } as const;
  await build(options);
  const server = await preview({ ...options, preview: { port: 0 } });
  assert.equal(await logOf(server.resolvedUrls?.local[0]).finally(() => server.close()), pinnedHash);
});

const manual = readFileSync(join(web, '../docs/web.md'), 'utf8');
const [firstProgram = '', ...fragments] = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code!);
const firstResult = 'walked 4.5 m, seen from 2.4 m up';

test("the manual's programs run under Node", () => {
  assert.ok(readFileSync(join(installed, 'README.md'), 'utf8').includes(firstProgram));
  const blocks = fragments.filter((code) => !code.includes('?url')).map((code) => `{ ${code}; frame(0.1); }`);
  const prelude = "import { Button, Character, Crowd, Director } from 'amble3d'; function frame() {}";
  assert.equal(blocks.length, 3);
  assert.equal(runModule([prelude, firstProgram, ...blocks].join('\n')), firstResult);
});

test("its first runs from Vite's development server, with either module", async () => {
  const loadCore = fragments.find((code) => code.includes('?url'))!;
  for (const code of [firstProgram, firstProgram.replace('await init();', loadCore)]) {
    write('index.html', `<script type="module">${code}</script>`);
    const server = await (await createServer({ root: project, logLevel: 'error', server: { port: 0 } })).listen();
    assert.equal(await logOf(server.resolvedUrls?.local[0]).finally(() => server.close()), firstResult);
  }
});

test('and with no bundler, from an import map', async () => {
  write(
    'node_modules/amble3d/dist/index.html',
    `<script type="importmap">{ "imports": { "amble3d": "./index.js" } }</script>
     <script type="module">${firstProgram}</script>`,
  );
  const server = await preview({ root: installed, logLevel: 'error', preview: { port: 0 } });
  assert.equal(await logOf(server.resolvedUrls?.local[0]).finally(() => server.close()), firstResult);
});

test('the core module plays as the whole does, and says what it lacks', () => {
  const play = (module: string) =>
    runModule(`
      import * as amble from 'amble3d';
      await amble.init(import.meta.resolve('amble3d/${module}'));
      const world = new amble.World();
      world.add({ kind: 'sphere', radius: 9 }, { position: { x: 0, y: -9, z: 0 } });
      const player = new amble.Player(world, { profile: 'adventure' });
      for (let frame = 0; frame < 99; frame++) player.update(0.02, { moveY: 1, held: frame });
      console.log(player.save().join(), player.view(1).viewMatrix.join());
      for (const [name, argument] of [['Crowd', world], ['Director', player], ['Animator', player]]) {
        try { new amble[name](argument); } catch (error) { console.log(error.message); }
      }`).split('\n');
  const lacks = ['Crowd', 'Director', 'Animator'].map(
    (name) => `${name} is not in amble-core.wasm: load amble.wasm instead`,
  );
  assert.deepEqual(play('amble-core.wasm'), [...play('amble.wasm'), ...lacks]);
});

test('a library that is not loaded, or cannot be, says why, and may be loaded after', () => {
  const said = runModule(`
    import { init, version, World } from 'amble3d';
    try { new World(); } catch (error) { console.log(error.message); }
    const page = new Response('<html>', { headers: { 'content-type': 'text/html' } });
    const empty = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
    for (const source of ['missing.wasm', new Response('', { status: 404 }), page, empty, empty.slice(0, 5)]) {
      await init(source).catch((error) => console.log(error.message));
    }
    await init();
    console.log(version());`).split('\n');
  const expected = [
    /await init/,
    /missing\.wasm/,
    /404/,
    /is a web page/,
    /other library/,
    /not be loaded/,
    /^\d+\.\d+/,
  ];
  assert.equal(said.length, expected.length);
  expected.forEach((pattern, line) => assert.match(said[line]!, pattern));
});
