// Loads the WebAssembly module, of which there is one for each copy of the package.
import { AmbleError } from './checks.js';
import { packageVersion, type Functions } from './generated/c.js';

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  _initialize(): void;
}

/** Where `init` finds `amble.wasm`: its address, a response that holds it, its bytes, or the compiled module. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** The library's C functions. */
export let c: Exports;
/** All of its memory. It is replaced when that grows, so neither it nor a view of its buffer may be kept. */
export let heap: DataView;

/** What the library calls for a game's own moves and shots, with the address of the tick. */
export const callbacks: Partial<Record<'steer' | 'update' | 'compose' | 'isReady', (tick: number) => unknown>> = {};

let loading: Promise<void> | undefined;
let loaded = false;

/**
 * Loads the library. Await it once before anything else; a further call does nothing.
 * By default it takes the `amble.wasm` that is beside this module. `amble3d/amble-core.wasm` is a smaller one, which has
 * no crowds, directors or animators.
 */
export function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  loading ??= load(source ?? new URL('./amble.wasm', import.meta.url)).catch((cause: unknown) => {
    loading = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new AmbleError(`amble.wasm could not be loaded: ${reason}`, { cause });
  });
  return loading;
}

export function requireLoaded(): void {
  if (!loaded) throw new AmbleError('the library is not loaded: await init() first');
}

/** For what `amble-core.wasm` leaves out. `needed` is one of its functions. */
export function requireWhole(name: string, needed: keyof Functions): void {
  requireLoaded();
  if (!(needed in c)) throw new AmbleError(`${name} is not in amble-core.wasm: load amble.wasm instead`);
}

const decoder = new TextDecoder();

export function readText(address: number): string {
  let length = 0;
  while (heap.getUint8(address + length) !== 0) length++;
  return decoder.decode(new Uint8Array(heap.buffer, address, length));
}

async function load(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  const refreshHeap = () => (heap = new DataView(c.memory.buffer));
  const instance = await WebAssembly.instantiate(await compile(await source), {
    env: { emscripten_notify_memory_growth: refreshHeap },
    amble: {
      steer: (tick: number) => callbacks.steer?.(tick),
      update: (tick: number) => callbacks.update?.(tick),
      compose: (tick: number) => callbacks.compose?.(tick),
      isReady: (tick: number) => callbacks.isReady?.(tick),
    },
  });
  if (!instance.exports.amble_version) throw new Error("it is some other library's module");
  c = instance.exports as unknown as Exports;
  refreshHeap();
  c._initialize();
  // The structs of another release may be laid out differently.
  const version = readText(c.amble_version());
  if (version !== packageVersion) throw new Error(`it is of version ${version}, but the package is ${packageVersion}`);
  loaded = true;
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const found = typeof source === 'string' || source instanceof URL ? await read(source) : source;
  if (found instanceof ArrayBuffer || ArrayBuffer.isView(found)) return WebAssembly.compile(found as BufferSource);
  if (!(found instanceof Response)) throw new TypeError('init takes a URL, a Response, bytes or a compiled module');
  if (!found.ok) throw new Error(`${found.url} answered ${found.status}`);
  // A development server answers for a missing file with its front page.
  if (found.headers.get('content-type')?.includes('html')) throw new Error(`${found.url} is a web page`);
  return WebAssembly.compile(await found.arrayBuffer());
}

/** Node's `fetch` reads no files. Its file system is asked for in a way that bundlers leave alone. */
function read(place: string | URL): Promise<Response | Uint8Array> {
  interface Files {
    readFile(path: string | URL): Promise<Uint8Array>;
  }
  const host = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const files = host.process?.getBuiltinModule?.('node:fs/promises') as Files | undefined;
  const text = String(place);
  if (!files || /^(https?|data|blob):/.test(text)) return fetch(place);
  return files.readFile(text.startsWith('file:') ? new URL(text) : text);
}
