/// <reference lib="esnext.disposable" preserve="true" />
// What every object that holds some of the library's memory shares: its lifetime.
import { call, requireIdle } from './calls.js';
import { AmbleError, wrongType } from './checks.js';

// Where there is no `using` yet, this is the symbol that compilers' stand-ins look for.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for('Symbol.dispose');

/** Something that holds memory until it is freed, by `free()` or at the end of a `using` block. */
export abstract class Handle {
  readonly #noun: string;
  readonly #address: number;
  #ended: string | undefined;
  #endings: Set<() => void> | undefined;

  /** @internal */
  constructor(noun: string, address: number, destroy?: () => void, owner?: Handle) {
    this.#noun = noun;
    this.#address = address;
    if (destroy) this.beforeEnd(destroy);
    if (owner) this.beforeEnd(owner.beforeEnd(() => this.end(`was freed with its ${owner.#noun}`)));
  }

  /** Whether it has been freed. Any other use of it is then an error. */
  get freed(): boolean {
    return this.#ended !== undefined;
  }

  /** Frees it, and all that was made in it or for it. A second call does nothing. */
  free(): void {
    if (this.freed) return;
    requireIdle(this.#noun);
    this.end('has been freed');
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal */
  get address(): number {
    if (this.#ended !== undefined) throw new AmbleError(`this ${this.#noun} ${this.#ended}`);
    return this.#address;
  }

  /** @internal Runs a call that leaves the library's objects as they are. */
  read<T>(work: (address: number) => T): T {
    return call(work, this.address);
  }

  /** @internal Runs any other call. */
  change<T>(work: (address: number) => T): T {
    const address = this.address;
    requireIdle(this.#noun);
    return call(work, address);
  }

  /** @internal Has `ending` run as this ends, before those that were added earlier. Returns what cancels that. */
  beforeEnd(ending: () => void): () => void {
    const endings = (this.#endings ??= new Set()).add(ending);
    return () => endings.delete(ending);
  }

  /** @internal `reason` goes on from "this Player". */
  end(reason: string): void {
    const endings = this.#endings;
    this.#endings = undefined;
    if (endings) for (const ending of [...endings].reverse()) ending();
    this.#ended ??= reason;
  }

  /** @internal For a constructor: if the rest of it fails, nothing is left behind. */
  setUp(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.end('could not be made');
      throw error;
    }
  }
}

/** The address of an argument, which must be of this class and alive. */
export function addressOf(value: unknown, type: { prototype: Handle }, name: string, wanted: string): number {
  if (Object.prototype.isPrototypeOf.call(type.prototype, value as object)) return (value as Handle).address;
  throw wrongType(value, name, wanted);
}
