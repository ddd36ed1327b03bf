// What a game's own shot is given.
import { alone, get, pass, put } from './fields.js';
import { AmbleShotTick, AmbleViewpoint } from './generated/c.js';
import { readCommand, type Command } from './input.js';
import { live, liveNumbers, liveStruct, type Numbers } from './live.js';
import { LentCharacter, type Loan } from './loans.js';
import { c } from './runtime.js';
import type { BodyId, Quat, Vec3 } from './values.js';
import { readViewpoint, type Viewpoint } from './views.js';

const liveViewpoint = liveStruct<Viewpoint>('view', {
  eye: live.position(AmbleViewpoint.eye),
  target: live.position(AmbleViewpoint.target),
  fieldOfView: live.f32(AmbleViewpoint.field_of_view),
  roll: live.f32(AmbleViewpoint.roll),
});

type MemoryIndex = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;
const liveMemory = liveNumbers<MemoryIndex>('memory', 8);

/** What a shot is given after the player's tick, for as long as its call lasts. */
export class ShotTick {
  readonly #loan: Loan;

  /** @internal */
  constructor(loan: Loan) {
    this.#loan = loan;
  }

  get #at(): number {
    return this.#loan.address;
  }

  /** The answer: assign to its fields. It starts as the player's own camera, before walls. */
  get view(): Viewpoint {
    return liveViewpoint(this.#loan, this.#at + AmbleShotTick.view);
  }

  /** The way that stick up moves, if not into the picture. */
  get ahead(): Vec3 {
    return Object.freeze(get.vec3(this.#at, AmbleShotTick.ahead));
  }

  set ahead(direction: Vec3) {
    put.vec3(this.#at, AmbleShotTick.ahead, direction, 'ahead');
  }

  /** What the director is locked on to, or 0. */
  get target(): BodyId {
    return get.id(get.u32(this.#at, AmbleShotTick.target), alone);
  }

  set target(id: BodyId) {
    put.id(get.u32(this.#at, AmbleShotTick.target), alone, id, 'target');
  }

  /** Eight numbers of the shot's own, which are saved with the director. Zeros if `fresh`. */
  get memory(): Numbers<MemoryIndex> {
    return liveMemory(this.#loan, get.u32(this.#at, AmbleShotTick.memory));
  }

  /** The player's. It is only to be read. */
  get character(): LentCharacter {
    return new LentCharacter(this.#loan, get.u32(this.#at, AmbleShotTick.character), false);
  }

  get command(): Readonly<Command> {
    return readCommand(get.u32(this.#at, AmbleShotTick.command));
  }

  /** The tick's length. */
  get seconds(): number {
    return get.f64(this.#at, AmbleShotTick.seconds);
  }

  /** The point to watch: `camera.aim_height` over the feet, and lower in a crouch. */
  get subject(): Vec3 {
    return get.position(this.#at, AmbleShotTick.subject);
  }

  /** The camera's, of length 1. */
  get up(): Vec3 {
    return get.vec3(this.#at, AmbleShotTick.up);
  }

  /** The pose of the shot's `body`. */
  get carrier(): { position: Vec3; rotation: Quat } {
    const position = get.position(this.#at, AmbleShotTick.carrier_position);
    return { position, rotation: get.quat(this.#at, AmbleShotTick.carrier_rotation) };
  }

  /** The director's. */
  get aspect(): number {
    return get.f32(this.#at, AmbleShotTick.aspect);
  }

  /** Degrees by which the player has looked right since the last tick. */
  get lookX(): number {
    return get.f32(this.#at, AmbleShotTick.look_x);
  }

  get lookY(): number {
    return get.f32(this.#at, AmbleShotTick.look_y);
  }

  /** False for a shot that is blending out, or is only being asked whether it is ready. */
  get active(): boolean {
    return get.bool(this.#at, AmbleShotTick.active);
  }

  /** Whether this is its first tick. It should then start where it belongs. */
  get fresh(): boolean {
    return get.bool(this.#at, AmbleShotTick.fresh);
  }

  get otherShoulder(): boolean {
    return get.bool(this.#at, AmbleShotTick.other_shoulder);
  }

  /** Its `view` of the last tick, carried by its body. If `fresh`, the director's. */
  get last(): Readonly<Viewpoint> {
    return readViewpoint(this.#at + AmbleShotTick.last);
  }

  /** For a shot that has set its eye: turns the view no more than its `framing` needs to hold `point`. */
  panTo(point: Vec3): void {
    this.#loan.change((tick) => c.amble_pan_to(tick, pass.position(point, 'point')));
  }

  /** The same by moving the view, which keeps its direction and its distance from eye to target. */
  trackTo(point: Vec3): void {
    this.#loan.change((tick) => c.amble_track_to(tick, pass.position(point, 'point')));
  }
}
