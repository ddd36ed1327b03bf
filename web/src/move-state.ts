// What a move keeps in a character's state, and what it asks of the mover.
import { temporary } from './calls.js';
import { object } from './checks.js';
import { get, put } from './fields.js';
import { AmbleAnchor, AmbleDrive, AmbleMoveState } from './generated/c.js';
import { live, liveStruct } from './live.js';
import { c, readText } from './runtime.js';
import type { BodyId, Vec3 } from './values.js';

/** The name of a built-in move, or of one of the game's own. */
export type MoveName = 'fly' | 'mantle' | 'ladder' | 'swim' | 'hang' | 'dash' | 'wall' | 'slide' | (string & {});

/** A point that goes where a body goes: see `anchorAt`. */
export interface Anchor {
  /** With 0, the point is fixed in the world. */
  readonly body: BodyId;
  /** In the body's own axes. */
  readonly local: Vec3;
}

/** The move that has a character, and what it remembers until it lets go. The manual says what the built-in ones do. */
export interface MoveState {
  name: MoveName;
  /** That it has had the character, before this tick. */
  seconds: number;
  phase: number;
  /** Portals turn it. */
  direction: Vec3;
  anchor: Anchor;
  numbers: [number, number, number, number];
}

/** How the second half of a tick moves a character, beside its velocity. The first half starts it afresh. */
export interface Drive {
  /** To travel in this tick, on top of the velocity. */
  displacement: Vec3;
  /** A velocity that the gait ignores: a wind, or a current. */
  carry: Vec3;
  /** Multiplies gravity, 0 to 100. It starts at 1. */
  gravity: number;
  crouch: boolean;
  /** Whether it follows stairs and slopes down. It starts as true. */
  keepsToGround: boolean;
  /** Falls through the one-way floor that it stands on. */
  dropsThrough: boolean;
  /** Held by something other than the ground. The camera follows it, and the gait shows no fall. */
  supported: boolean;
  /** A body to hang from, which carries and turns the character as a platform does. */
  body: BodyId;
  /** Multiplies how fast walking steers and brakes it, 0 to 1. It starts at 1. */
  control: number;
  /** The normal of an upright plane through the character, which it may not leave. Zero for none. */
  plane: Vec3;
}

export const liveDrive = liveStruct<Drive>('drive', {
  displacement: live.vec3(AmbleDrive.displacement),
  carry: live.vec3(AmbleDrive.carry),
  gravity: live.f32(AmbleDrive.gravity),
  crouch: live.bool(AmbleDrive.crouch),
  keepsToGround: live.bool(AmbleDrive.keeps_to_ground),
  dropsThrough: live.bool(AmbleDrive.drops_through),
  supported: live.bool(AmbleDrive.supported),
  body: live.id(AmbleDrive.body),
  control: live.f32(AmbleDrive.control),
  plane: live.vec3(AmbleDrive.plane),
});

/** An id is a hash of the name, so one table serves every list of moves. */
export const moveNames = new Map<number, string>();

/** A move that only another program knows, as in a server's state, is called by its number. */
export function moveName(id: number): MoveName | null {
  if (id === 0) return null;
  const known = moveNames.get(id);
  if (known !== undefined) return known;
  const builtIn = c.amble_moves_name_of(c.amble_built_in_moves(), id);
  if (builtIn === 0) return String(id);
  moveNames.set(id, readText(builtIn));
  return moveName(id);
}

export function readAnchor(at: number): Anchor {
  return { body: get.id(at, AmbleAnchor.body), local: get.position(at, AmbleAnchor.local) };
}

export function writeAnchor(at: number, anchor: Anchor): void {
  put.position(at, AmbleAnchor.local, object(anchor, 'anchor').local, 'anchor.local');
  put.id(at, AmbleAnchor.body, anchor.body, 'anchor.body');
}

export function passAnchor(anchor: Anchor): number {
  const at = temporary(AmbleAnchor.sizeof);
  writeAnchor(at, anchor);
  return at;
}

export function readMoveState(at: number): MoveState | null {
  const name = moveName(get.u32(at, AmbleMoveState.id));
  if (name === null) return null;
  return {
    name,
    seconds: get.f32(at, AmbleMoveState.seconds),
    phase: get.i32(at, AmbleMoveState.phase),
    direction: get.vec3(at, AmbleMoveState.direction),
    anchor: readAnchor(at + AmbleMoveState.anchor),
    numbers: get.floats(at, AmbleMoveState.numbers, 4) as MoveState['numbers'],
  };
}
