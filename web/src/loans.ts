// What the library lends to a game's move or shot, for as long as its call lasts.
import { call, callBack } from './calls.js';
import { CharacterBase } from './character-base.js';
import { AmbleError } from './checks.js';
import { readEvents, type Events } from './events.js';
import { Handle } from './handle.js';
import { AnyWorld } from './queries.js';
import { c } from './runtime.js';
import { readSetting, type Settings } from './settings.js';

export const expired = 'was only lent for one call of a move or a shot';

/** The tick of a move or a shot, which may be changed where nothing else may. */
export class Loan extends Handle {
  override change<T>(work: (address: number) => T): T {
    return call(work, this.address);
  }
}

/** Calls a game's function with a loan of a tick, and then ends the loan. */
export function lend(tick: number, work: (loan: Loan) => boolean): boolean {
  const loan = new Loan('tick', tick);
  const answer = callBack(() => work(loan));
  loan.end(expired);
  return answer;
}

export class LentWorld extends AnyWorld {
  /** @internal */
  constructor(loan: Loan, address: number) {
    super('world', address);
    loan.beforeEnd(() => this.end(expired));
  }
}

/** The character of a move or a shot. It may be a copy that a forecast is running, so keep nothing about it outside. */
export class LentCharacter extends CharacterBase {
  readonly #mayChange: boolean;

  /** @internal */
  constructor(loan: Loan, address: number, mayChange: boolean) {
    super('character', address);
    this.#mayChange = mayChange;
    loan.beforeEnd(() => this.end(expired));
  }

  /** Its settings, which are only to be read. */
  get settings(): Pick<Settings, 'get'> {
    const get = (key: string) => this.read((at) => readSetting(c.amble_character_settings(at), key));
    return { get: get as Settings['get'] };
  }

  /** @internal */
  override change<T>(work: (address: number) => T): T {
    const address = this.address;
    if (!this.#mayChange) throw new AmbleError("a shot's character is only to be read");
    return call(work, address);
  }
}

/** A copy of a character, on which a move tries something out. The world stands still meanwhile. */
export class Rehearsal extends LentCharacter {
  /** The second half of a tick, by its velocity and its drive. */
  move(): Events {
    return this.change((at) => readEvents(c.amble_character_move(at)));
  }
}

/** The game's objects that the library holds, by the number that it keeps as their `user`. */
export class Registry<T> {
  readonly #items = new Map<number, T>();
  #last = 0;

  add(item: T): number {
    do this.#last = (this.#last + 1) >>> 0;
    while (this.#items.has(this.#last));
    this.#items.set(this.#last, item);
    return this.#last;
  }

  get(key: number): T | undefined {
    return this.#items.get(key);
  }

  delete(key: number): void {
    this.#items.delete(key);
  }
}
