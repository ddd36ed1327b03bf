// The module and the built-in models, from beside the page.
import { decodeText } from './decoders.js';
import create from './generated/playground.js';
import wasmUrl from './generated/playground.wasm?url';
import type { Module } from './module.js';

/** Told the share that has come, 0 to 1. */
export type Progress = (share: number) => void;

const modelUrls = import.meta.glob<string>('./generated/*.glbz', { query: '?url', import: 'default', eager: true });
const modelUrl = (name: string) => modelUrls[`./generated/${name}.glbz`];

/** Each file's size by its name, from the build: a host that compresses does not say how much will come. */
declare const DOWNLOAD_SIZES: Record<string, number>;

interface Download {
  name: string;
  url: string;
}

async function downloadAll(files: Download[], progress: Progress): Promise<Uint8Array<ArrayBuffer>[]> {
  const total = files.reduce((sum, { name }) => sum + (DOWNLOAD_SIZES[name] ?? 0), 0);
  let received = 0;
  const download = async ({ name, url }: Download) => {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, next) {
        progress(Math.min((received += chunk.length) / total, 1));
        next.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(url);
      if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
      const counted = response.body.pipeThrough(counter);
      const unpacked = name.endsWith('.glbz') ? counted.pipeThrough(new DecompressionStream('gzip')) : counted;
      return new Uint8Array(await new Response(unpacked).arrayBuffer());
    } catch (cause) {
      throw new Error(`${name} could not be downloaded: ${(cause as Error).message}`, { cause });
    }
  };
  return Promise.all(files.map(download));
}

/** What every level needs. */
const cast = ['character', 'pickup', 'portal'];
export const levelNames = Object.keys(modelUrls)
  .map((path) => path.replace(/.*\/|\.glbz$/g, ''))
  .filter((name) => !cast.includes(name));

const asDownload = (name: string): Download => ({ name: `${name}.glbz`, url: modelUrl(name) ?? '' });
const stored = new Set<string>();

function store(module: Module, name: string, bytes: Uint8Array): void {
  module.FS.mkdirTree('/built-in');
  module.FS.writeFile(`/built-in/${name}.glb`, bytes, { canOwn: true });
  stored.add(name);
}

/** With all that it needs to open this level. */
export async function loadModule(level: string, progress: Progress): Promise<Module> {
  const names = [level, ...cast];
  const files = [{ name: 'playground.wasm', url: wasmUrl }, ...names.map(asDownload)];
  const [wasmBinary = new Uint8Array(), ...models] = await downloadAll(files, progress);
  const module = await create({ wasmBinary, decodeText });
  models.forEach((bytes, index) => store(module, names[index] ?? '', bytes));
  return module;
}

export async function loadLevel(module: Module, name: string, progress: Progress): Promise<void> {
  if (stored.has(name)) return;
  for (const bytes of await downloadAll([asDownload(name)], progress)) store(module, name, bytes);
}
