// The built site on localhost, in Chromium, and what a user does to it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { preview } from 'vite';
import { launchChromium } from '../browser.js';

export const root = join(import.meta.dirname, '../../..');

/** It is served from a folder, as a site often is. */
const server = await preview({
  configFile: false,
  appType: 'mpa',
  base: '/some/folder/',
  build: { outDir: join(root, 'build/web/site') },
  preview: { host: '127.0.0.1', port: 0 },
});
export const site = server.resolvedUrls!.local[0]!;
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

/** `faults` gathers errors, WebGL's warnings, and whatever is asked of another host. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page & { faults: string[] }> {
  // Few pixels are drawn, since that is done in software.
  const small = { viewport: { width: 800, height: 600 }, deviceScaleFactor: 0.25, reducedMotion: 'reduce' } as const;
  const page = await browser.newPage({ ...small, ...options });
  const faults: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()),
  );
  page.on(
    'console',
    (line) => (line.type() === 'error' || /GL_INVALID|WebGL: /.test(line.text())) && faults.push(line.text()),
  );
  return Object.assign(page, { faults });
}

/** Waits for a reading to pass a test, and fails with the last one. */
export async function until<T>(read: () => Promise<T>, passes: (value: T) => unknown): Promise<T> {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const value = await read();
    if (passes(value)) return value;
    assert.ok(Date.now() < deadline, `${JSON.stringify(value)} never passed ${String(passes)}`);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

export async function holding(page: Page, key: string, during: () => Promise<unknown>): Promise<void> {
  await page.keyboard.down(key);
  await during();
  await page.keyboard.up(key);
}

/** As from a file manager. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

type Point = { x: number; y: number };

/** Fingers by number, which stay down until they are lifted. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, Point & { id: number }>();
  return {
    async put(id: number, { x, y }: Point) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.set(id, { id, x, y }).values()] });
    },
    async liftAll() {
      down.clear();
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
  };
}
