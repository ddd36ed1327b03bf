// A call into the library: its temporary memory, its errors, and the game's functions that run within it.
import { AmbleError, text, wrongType } from './checks.js';
import { AMBLE_ENCODED_BYTES, AmbleError as ErrorLayout, type Offset } from './generated/c.js';
import { c, heap, readText, requireLoaded } from './runtime.js';

// Temporaries are taken from a stack, and those that do not fit it from `malloc`.
const stackBytes = 16384;
let stackTop = 0;
let stackEnd = 0;
const spilled: number[] = [];

let errorAddress = 0;
let depth = 0;
let thrown: { error: unknown } | undefined;

/** Runs `work`, which may take temporaries, and then gives those back. */
export function call<T>(work: (address: number) => T, address = 0): T {
  if (errorAddress === 0) {
    requireLoaded();
    stackTop = allocate(stackBytes);
    stackEnd = stackTop + stackBytes;
    errorAddress = allocate(ErrorLayout.sizeof);
  }
  const top = stackTop;
  const spills = spilled.length;
  depth++;
  try {
    const result = work(address);
    if (thrown && depth === 1) throw thrown.error;
    return result;
  } finally {
    if (--depth === 0) thrown = undefined;
    stackTop = top;
    while (spilled.length > spills) c.free(spilled.pop() ?? 0);
  }
}

/** The library may be in the middle of a tick, and must find everything as it left it. */
export function requireIdle(noun: string): void {
  if (depth > 0) throw new AmbleError(`a ${noun} cannot be changed or freed from inside a move or a shot`);
}

/**
 * Runs a game's function for the library. An exception must not unwind the library's frames, so it waits until the
 * game's own call returns. No more of the game's functions run meanwhile.
 */
export function callBack(work: () => boolean): boolean {
  if (thrown) return false;
  try {
    return work();
  } catch (error) {
    thrown = { error };
    return false;
  }
}

/** Memory that lasts until it is given to `c.free`. It is not cleared. */
export function allocate(bytes: number): number {
  const address = bytes < 2 ** 31 ? c.malloc(Math.max(bytes, 1)) : 0;
  if (address === 0) throw new AmbleError(`there is no memory for ${bytes} bytes more`);
  return address;
}

/** Zeros that last until the end of this `call`. */
export function temporary(bytes: number): number {
  const rounded = Math.ceil(bytes / 8) * 8;
  let address = stackTop;
  if (address + rounded <= stackEnd) stackTop += rounded;
  else spilled.push((address = allocate(rounded)));
  for (let offset = 0; offset < rounded; offset += 8) heap.setFloat64(address + offset, 0);
  return address;
}

/** A temporary struct of the kind that starts with its size. */
export function stamped(layout: { sizeof: number; size: Offset<'u32'> }, take = temporary): number {
  const address = take(layout.sizeof);
  heap.setUint32(address + layout.size, layout.sizeof, true);
  return address;
}

/** An empty `AmbleError`, to pass to a function that can fail. */
export function error(): number {
  heap.setUint8(errorAddress, 0);
  return errorAddress;
}

/** Passes on what such a function returned, or throws what it said. */
export function checked<T>(result: T): T {
  if (!result && heap.getUint8(errorAddress) !== 0) throw new AmbleError(readText(errorAddress));
  return result;
}

const encoder = new TextEncoder();

/** Copies the contents of a typed array into the library's memory. */
export function copyIn(data: ArrayBufferView, take = temporary): number {
  const address = take(data.byteLength);
  new Uint8Array(heap.buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
  return address;
}

export function writeText(value: unknown, name: string, take = temporary): number {
  return copyIn(encoder.encode(text(value, name) + '\0'), take);
}

/** Bytes that were encoded, as a socket or a file gives them. */
export type Bytes = ArrayBuffer | ArrayBufferView;

/** Gives a temporary copy of some bytes to a function that reads them. */
export function decodeWith<T>(bytes: Bytes, read: (address: number, size: number) => T): T {
  const view = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!ArrayBuffer.isView(view)) throw wrongType(bytes, 'bytes', 'a Uint8Array or an ArrayBuffer');
  return checked(read(copyIn(view), view.byteLength));
}

/** Gives room to a function that encodes, and returns a copy of what it wrote. */
export function encodeWith(write: (address: number, capacity: number) => number): Uint8Array<ArrayBuffer> {
  const address = temporary(AMBLE_ENCODED_BYTES);
  const size = checked(write(address, AMBLE_ENCODED_BYTES));
  return new Uint8Array(heap.buffer, address, size).slice();
}

/** Memory that the library goes on pointing at, freed all at once. */
export class Kept {
  readonly #addresses: number[] = [];

  readonly take = (bytes: number): number => {
    const address = allocate(bytes);
    new Uint8Array(heap.buffer, address, bytes).fill(0);
    this.#addresses.push(address);
    return address;
  };

  free(): void {
    for (const address of this.#addresses.splice(0)) c.free(address);
  }
}
