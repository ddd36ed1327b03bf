// A director stands beside a player. It chooses a shot, blends to it, shakes it, and last keeps it out of walls.
import { call, checked, decodeWith, encodeWith, error, stamped, type Bytes } from './calls.js';
import { array, finite, flag, object, onlyFields, positive, whole } from './checks.js';
import { readEvents, type Events } from './events.js';
import { get, put, wide } from './fields.js';
import { AMBLE_PLAYER_CAMERA, AmbleShake, AmbleShotStatus } from './generated/c.js';
import { addressOf, Handle } from './handle.js';
import { passCommand, readCommand, type Command, type Input } from './input.js';
import { Player } from './player.js';
import { c, readText, requireWhole } from './runtime.js';
import { HeldShot, readFraming, type Framing, type Shot } from './shots.js';
import type { BodyId, Vec3 } from './values.js';
import { readView, type View } from './views.js';

/** What a director is showing, for an overlay or a crosshair. */
export interface ShotStatus {
  /** The active one's index, or null for the player's own camera. */
  shot: number | null;
  /** The one before it, while `blend` is under 1. */
  from: number | null;
  /** The active one's share of the picture, 0 to 1. */
  blend: number;
  /** The active one's, or `'player'`. */
  name: string;
  /** Its zones, if it frames by them. */
  framing: Framing | null;
  /** The point that is framed, in this frame. */
  subject: Vec3;
  /** What is locked on to, or 0. */
  target: BodyId;
  /** Whether the stick still means what it did before a change of shot. */
  holdsHeading: boolean;
  otherShoulder: boolean;
}

/** A jolt of the view, which dies away. */
export interface Shake {
  /** The furthest that it turns the view, in degrees. The eye moves 2 cm for each. */
  strength: number;
  /** By default 0.4. */
  seconds?: number;
  /** Swings a second; by default 12. */
  frequency?: number;
  source?: Vec3;
  /** If given, the shake fades to nothing at this distance from `source`. */
  range?: number;
}

const checkShake = onlyFields<Shake>('a shake', 'strength', 'seconds', 'frequency', 'source', 'range');

/** Films one player, by up to 64 shots. With none, and the default settings, it shows what the player's `view` does. */
export class Director extends Handle {
  readonly #player: Player;
  readonly #shots: HeldShot[] = [];

  constructor(player: Player, shots: readonly Shot[] = []) {
    requireWhole('Director', 'amble_director_create');
    addressOf(player, Player, 'player', 'a Player');
    const director = call(() => checked(c.amble_director_create(player.whole, 0, 0, error())));
    super('Director', director, () => c.amble_director_destroy(director), player);
    this.#player = player;
    this.beforeEnd(() => this.#shots.forEach((shot) => shot.free()));
    this.setUp(() => array(shots, 'shots').forEach((shot) => this.add(shot)));
  }

  /** Adds a copy of a shot, and returns its index. */
  add(shot: Shot): number {
    return this.change((at) => this.#shots.push(new HeldShot(at, shot)) - 1);
  }

  /** Changes some fields of a shot: `{ enabled: false }`. If that fails, it stays as it was. */
  set(index: number, changes: Partial<Shot>): void {
    this.change(() => {
      const held = this.#shots[whole(index, 'index')];
      if (!held) throw new RangeError(`there is no shot ${index}: the director has ${this.#shots.length}`);
      const kind = object(changes, 'changes').kind ?? held.shot.kind;
      this.#replace(held, { ...(kind === held.shot.kind && held.shot), ...changes, kind });
    });
  }

  #replace(held: HeldShot, shot: HeldShot['shot']): void {
    this.#shots[held.index] = new HeldShot(this.address, shot, held.index);
    held.free();
  }

  #refreshTargets(): void {
    for (const held of this.#shots) if (!held.refreshTargets()) this.#replace(held, held.shot);
  }

  /** In place of the player's `update`: runs one frame of both. */
  update(seconds: number, input?: Partial<Input>): Events {
    return this.change((at) => {
      this.#refreshTargets();
      return readEvents(c.amble_director_update(at, ...this.#player.passFrame(seconds, input)));
    });
  }

  /** For a game that runs its own ticks: gives a command the heading of the picture. Tick and send what this returns. */
  adjust(command: Partial<Command>): Command {
    return this.change((at) => readCommand(c.amble_director_adjust(at, passCommand(command))));
  }

  /** Call after each tick of the player, with that tick's command; but not after a replay. */
  tick(command: Partial<Command>): void {
    this.change((at) => {
      this.#refreshTargets();
      c.amble_director_tick(at, passCommand(command));
    });
  }

  /** In place of the player's `view`. A `fraction` of 1 gives that of the last tick. */
  view(aspect: number, fraction?: number): View {
    return this.change((at) => {
      positive(aspect, 'aspect');
      if (fraction === undefined) return readView(c.amble_director_view(at, aspect));
      return readView(c.amble_director_view_at(at, aspect, finite(fraction, 'fraction')));
    });
  }

  status(): ShotStatus {
    return this.change((director) => {
      const at = c.amble_director_status(director);
      const shot = (index: number) => (index === AMBLE_PLAYER_CAMERA ? null : index);
      return {
        shot: shot(get.i32(at, AmbleShotStatus.shot)),
        from: shot(get.i32(at, AmbleShotStatus.from)),
        blend: get.f32(at, AmbleShotStatus.blend),
        name: readText(get.u32(at, AmbleShotStatus.name)),
        framing: get.bool(at, AmbleShotStatus.has_zones) ? readFraming(at + AmbleShotStatus.framing) : null,
        subject: get.position(at, AmbleShotStatus.subject),
        target: get.id(at, AmbleShotStatus.target),
        holdsHeading: get.bool(at, AmbleShotStatus.holds_heading),
        otherShoulder: get.bool(at, AmbleShotStatus.other_shoulder),
      };
    });
  }

  /** The width over the height of the picture that ticks frame for: at first 16 / 9. With a narrower one, set it. */
  setAspect(aspect: number): void {
    this.change((at) => c.amble_director_set_aspect(at, positive(aspect, 'aspect')));
  }

  /** Locks on to the `Target` that has this id, or with 0 lets go. */
  setTarget(id: BodyId): void {
    this.change((at) => c.amble_director_set_target(at, wide(id, 'id')));
  }

  /** Aims over the other shoulder, or the usual one. The view glides across. */
  setOtherShoulder(other: boolean): void {
    this.change((at) => c.amble_director_set_other_shoulder(at, flag(other, 'other')));
  }

  /** Four add up, and a fifth replaces the weakest. */
  shake(shake: Shake): void {
    this.change((director) => {
      checkShake(shake);
      const at = stamped(AmbleShake);
      put.f32(at, AmbleShake.strength, shake.strength, 'strength');
      for (const name of ['seconds', 'frequency', 'range'] as const)
        put.f32(at, AmbleShake[name], shake[name] ?? 0, name);
      if (shake.source !== undefined) put.position(at, AmbleShake.source, shake.source, 'source');
      checked(c.amble_director_shake(director, at, error()));
    });
  }

  /** Turns the view to behind the character at up to `camera.recentre_speed`, until a stick is touched. */
  recentre(): void {
    this.change((at) => c.amble_director_recentre(at));
  }

  /** Save the player too. The state names shots by index, so restore it to a director that has the same ones. */
  save(): Uint8Array<ArrayBuffer> {
    return this.read((at) => encodeWith((to, room) => c.amble_director_save(at, to, room, error())));
  }

  restore(bytes: Bytes): number {
    return this.change((at) => decodeWith(bytes, (from, size) => c.amble_director_restore(at, from, size, error())));
  }
}
