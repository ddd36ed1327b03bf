// Characters.
import { call, checked, decodeWith, encodeWith, error, stamped, temporary, type Bytes } from './calls.js';
import { CharacterBase } from './character-base.js';
import { finite, notNegative, onlyFields } from './checks.js';
import { readEvents, type Events } from './events.js';
import { alone, get, pass, wide } from './fields.js';
import { AmbleForecast, AmbleForecastPoint, AmblePosition } from './generated/c.js';
import { passCommand, type Command } from './input.js';
import { MoveList, type Move, type SidePath } from './moves.js';
import { addressOfWorld, type AnyWorld } from './queries.js';
import { c } from './runtime.js';
import { createSettings, type Profile, type ProfileName, type Settings } from './settings.js';
import type { BodyId, Filter, Surface, Vec3 } from './values.js';

export interface CharacterOptions {
  /** At first `'third_person'`. */
  profile?: ProfileName | Profile | Settings;
  /** Of the feet; at first the origin. */
  position?: Vec3;
  yaw?: number;
  /** What it collides with. */
  filter?: Filter;
  /** The game's own moves. */
  moves?: readonly Move[];
}

/** A place that a character will reach. */
export interface ForecastPoint {
  /** From now to the end of the tick in which it does. */
  seconds: number;
  position: Vec3;
}

export interface Forecast {
  /** The feet after each tick. */
  path: Vec3[];
  /** Its first. `speed` is downward. */
  landing: (ForecastPoint & { speed: number; surface: Surface }) | null;
  /** From which it stays at rest to the end. */
  stop: ForecastPoint | null;
  end: Vec3;
}

/** @internal A character in the library, and the whole of which it is part: itself, or a player. */
export interface Made {
  noun: string;
  character: number;
  whole: number;
  destroy: () => void;
}

const checkOptions = onlyFields<CharacterOptions>(
  "a character's options",
  'profile',
  'position',
  'yaw',
  'filter',
  'moves',
);
const longestForecast = 60; // seconds

function readForecastPoint(at: number): ForecastPoint | null {
  if (!get.bool(at, AmbleForecastPoint.found)) return null;
  return { seconds: get.f32(at, AmbleForecastPoint.seconds), position: get.position(at, AmbleForecastPoint.position) };
}

/** A capsule that commands move: an enemy, or a player on a server. It has the built-in moves that its settings enable. */
export class Character extends CharacterBase {
  /** @internal */
  readonly whole: number;
  #settings: Settings | undefined;
  #moves: MoveList | undefined;

  /** @internal */
  static make(world: number): Made {
    const character = checked(c.amble_character_create(world, 0, 0, error()));
    return { noun: 'Character', character, whole: character, destroy: () => c.amble_character_destroy(character) };
  }

  constructor(world: AnyWorld, options: CharacterOptions = {}) {
    checkOptions(options);
    const { profile, position, yaw, filter, moves } = options;
    const made = call(() => new.target.make(addressOfWorld(world)));
    super(made.noun, made.character, made.destroy, world);
    this.whole = made.whole;
    this.beforeEnd(() => this.#moves?.free());
    this.setUp(() => {
      c.amble_character_set_moves(made.character, c.amble_built_in_moves());
      if (profile !== undefined) this.settings.load(profile);
      if (filter !== undefined) this.setFilter(filter);
      if (moves !== undefined) this.setMoves(moves);
      this.place(position ?? { x: 0, y: 0, z: 0 }, yaw);
    });
  }

  get settings(): Settings {
    return this.read((at) => (this.#settings ??= createSettings(this, c.amble_character_settings(at))));
  }

  /** What it collides with. */
  setFilter(filter: Filter): void {
    this.change((at) => c.amble_character_set_filter(at, pass.filter(filter)));
  }

  /** Gives it the game's own moves, which are asked in order, and before the built-in ones. */
  setMoves(moves: readonly Move[]): void {
    this.#replaceMoves(moves, this.#moves?.path ?? null);
  }

  /** Holds it to a side-scroller's path, in place of the settings' plane; or with null, lets it go. */
  setPath(path: SidePath | null): void {
    this.#replaceMoves(this.#moves?.moves ?? [], path);
  }

  #replaceMoves(moves: readonly Move[], path: SidePath | null): void {
    this.change((at) => {
      const list = new MoveList(moves, path);
      c.amble_character_set_moves(at, list.address);
      this.#moves?.free();
      this.#moves = list;
    });
  }

  /** Starts afresh, at rest, with the feet at `position`. */
  place(position: Vec3, yaw = 0): void {
    this.change((at) => c.amble_character_place(at, pass.position(position, 'position'), finite(yaw, 'yaw')));
  }

  /** Goes through a portal: velocity and facing come along, turned by `turn` degrees of yaw. */
  teleport(position: Vec3, turn = 0): void {
    this.change((at) => c.amble_character_teleport(at, pass.position(position, 'position'), finite(turn, 'turn')));
  }

  /** After `place` or `teleport`: it travels with a body from where both are now, as if it had always been aboard. */
  board(body: BodyId): void {
    this.change((at) => checked(c.amble_character_board(at, wide(body, 'body'), error())));
  }

  /** One tick, as long as `tick_rate` says: `steer`, then `move`. */
  tick(command: Partial<Command> = {}): Events {
    return this.change((at) => readEvents(c.amble_character_tick(at, passCommand(command))));
  }

  /** The first half of a tick, which makes a velocity, a facing and a drive. */
  steer(command: Partial<Command> = {}): void {
    this.change((at) => c.amble_character_steer(at, passCommand(command)));
  }

  /** The second half, which moves by them. */
  move(): Events {
    return this.change((at) => readEvents(c.amble_character_move(at)));
  }

  /** All that decides how it goes on, as bytes that are the same as the native library's. */
  save(): Uint8Array<ArrayBuffer> {
    return this.read((at) => encodeWith((to, room) => c.amble_character_save(at, to, room, error())));
  }

  /**
   * Goes back to a saved state, a player's or a character's, and returns how many bytes that took: more may follow it.
   * Bytes that are damaged are refused, and change nothing.
   */
  restore(bytes: Bytes): number {
    return this.change((at) => decodeWith(bytes, (from, size) => c.amble_character_restore(at, from, size, error())));
  }

  /** After a server's state, runs again a command that the server has not seen. It leaves alone the view and the gait. */
  replay(command: Partial<Command>): void {
    this.change((at) => c.amble_character_replay(at, passCommand(command)));
  }

  /**
   * Runs a copy for `seconds`, up to a minute, with a command held: by default what a player holds now.
   * In a world that stays as it is, this is the real run, to the bit.
   */
  forecast(seconds: number, command?: Partial<Command>): Forecast {
    return this.change((character) => {
      const room = Math.ceil(Math.min(notNegative(seconds, 'seconds'), longestForecast) * this.settings.tick_rate) + 1;
      const path = temporary(room * AmblePosition.sizeof);
      const at = stamped(AmbleForecast);
      c.amble_character_forecast(character, command === undefined ? 0 : passCommand(command), seconds, path, room, at);
      const count = get.i32(at, AmbleForecast.path_count);
      const landing = readForecastPoint(at + AmbleForecast.landing);
      const speed = get.f32(at, AmbleForecast.landing_speed);
      return {
        path: get.list(path, count, AmblePosition.sizeof, (point) => get.position(point, alone)),
        landing: landing && { ...landing, speed, surface: get.surface(at, AmbleForecast.landing_surface) },
        stop: readForecastPoint(at + AmbleForecast.stop),
        end: get.position(at, AmbleForecast.end),
      };
    });
  }
}
