// Characters that block each other.
import { call, checked, error, stamped } from './calls.js';
import { Character } from './character.js';
import { AmbleError, bits, onlyFields, whole } from './checks.js';
import { put } from './fields.js';
import { AmbleCrowdOptions } from './generated/c.js';
import { addressOf } from './handle.js';
import { addressOfWorld, AnyWorld } from './queries.js';
import { c, requireWhole } from './runtime.js';
import type { BodyId } from './values.js';

/** How the members of a crowd treat each other. With neither, each is a wall to the rest. */
export interface CrowdOptions {
  /** Those who meet share their momentum, by `body.mass`, so one can press through a throng. */
  shove?: boolean;
  /** Walkers step round each other, and make room for one ahead who is held up. */
  flow?: boolean;
}

export interface MemberOptions {
  /** It must be no other body's, here or in the world. It becomes the `self` of the character's filter. */
  id: BodyId;
  /** Bits for a `Filter`; at first 1. */
  layers?: number;
}

const checkOptions = onlyFields<CrowdOptions>("a crowd's options", 'shove', 'flow');
const checkMember = onlyFields<MemberOptions>("a member's options", 'id', 'layers');

/**
 * A world with characters added, so that those made in it block each other. `update` it before each round of ticks:
 * all then meet each other as they stood, and the order of their ticks changes nothing.
 */
export class Crowd extends AnyWorld {
  readonly #members = new Map<Character, { id: bigint; layers: number; stopWatching: () => void }>();
  readonly #ids = new Set<bigint>();

  constructor(world: AnyWorld, options: CrowdOptions = {}) {
    requireWhole('Crowd', 'amble_crowd_create');
    const crowd = call(() => checked(c.amble_crowd_create(addressOfWorld(world), 0, 0, error())));
    super('Crowd', crowd, () => c.amble_world_destroy(crowd), world);
    this.beforeEnd(() => this.#members.forEach((member) => member.stopWatching()));
    this.setUp(() => this.setOptions(options));
  }

  setOptions(options: CrowdOptions): void {
    this.change((crowd) => {
      checkOptions(options);
      const at = stamped(AmbleCrowdOptions);
      put.bool(at, AmbleCrowdOptions.shove, options.shove ?? false, 'shove');
      put.bool(at, AmbleCrowdOptions.flow, options.flow ?? false, 'flow');
      checked(c.amble_crowd_set_options(crowd, at, error()));
    });
  }

  /** Makes a character solid from the next `update`, until it is removed or freed. */
  add(character: Character, options: MemberOptions): void {
    this.change(() => {
      addressOf(character, Character, 'character', 'a Character or a Player');
      checkMember(options);
      const id = BigInt(whole(options.id, 'id', undefined, 1));
      const layers = bits(options.layers ?? 1, 'layers');
      if (this.#members.has(character)) throw new AmbleError('that character is already in the crowd');
      if (this.#ids.has(id)) throw new AmbleError(`the crowd already has a member with the id ${id}`);
      this.#ids.add(id);
      this.#members.set(character, { id, layers, stopWatching: character.beforeEnd(() => this.#forget(character)) });
    });
  }

  /** Takes a character out from the next `update`, and returns whether it was in. */
  remove(character: Character): boolean {
    return this.change(() => this.#forget(character));
  }

  #forget(character: Character): boolean {
    const member = this.#members.get(character);
    if (!member) return false;
    member.stopWatching();
    this.#ids.delete(member.id);
    return this.#members.delete(character);
  }

  /** Notes where every member stands now. */
  update(): void {
    this.change((crowd) => {
      c.amble_crowd_clear(crowd);
      for (const [character, { id, layers }] of this.#members) {
        checked(c.amble_crowd_add(crowd, character.address, id, layers, error()));
      }
    });
  }
}
