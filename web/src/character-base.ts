// What can be read of any character, and done to it in the middle of a tick.
import { checked, error, temporary } from './calls.js';
import { finite } from './checks.js';
import { alone, get, pass, returnedVec3 } from './fields.js';
import { AmbleCapsule, AmbleCharacterState as State, AmbleSurface, type Offset } from './generated/c.js';
import { Handle } from './handle.js';
import { liveDrive, readMoveState, type Drive, type MoveState } from './move-state.js';
import { c } from './runtime.js';
import type { Capsule, Quat, Surface, Vec3 } from './values.js';
import { readGait, type Gait } from './views.js';

/**
 * A character as of its last tick. What it gives are copies: to change a velocity, assign a whole new one.
 * A move and a shot are given one of these, for as long as their call lasts.
 */
export abstract class CharacterBase extends Handle {
  get #state(): number {
    return c.amble_character_state(this.address);
  }

  /** Frozen, so that `velocity.y = 5` fails, where it would otherwise change only a copy. */
  #vector(field: Offset<'AmbleVec3'>): Vec3 {
    return Object.freeze(get.vec3(this.#state, field));
  }

  /** The capsule's lowest point. */
  get position(): Vec3 {
    return Object.freeze(get.position(this.#state, State.position));
  }

  /** Its own, apart from any ride. Set it for a knock-back; gravity still acts. */
  get velocity(): Vec3 {
    return this.#vector(State.velocity);
  }

  set velocity(velocity: Vec3) {
    this.change((at) => c.amble_character_set_velocity(at, pass.vec3(velocity, 'velocity')));
  }

  /** That of the platform on which it stands. */
  get rideVelocity(): Vec3 {
    return this.#vector(State.ride_velocity);
  }

  /** The last tick's whole displacement over its length. */
  get achievedVelocity(): Vec3 {
    return this.#vector(State.achieved_velocity);
  }

  /** The model's yaw. Setting it turns the model, and nothing else. */
  get facing(): number {
    return get.f32(this.#state, State.facing);
  }

  set facing(yaw: number) {
    this.change((at) => c.amble_character_set_facing(at, finite(yaw, 'facing')));
  }

  /** The opposite of its gravity, of length 1. Set, it turns by the shortest arc as soon as there is room. */
  get up(): Vec3 {
    return this.read((at) => Object.freeze(returnedVec3((result) => c.amble_character_up(result, at))));
  }

  set up(up: Vec3) {
    this.change((at) => checked(c.amble_character_set_up(at, pass.vec3(up, 'up'), error())));
  }

  /** Turns the space's up into the character's. Its yaws are about that up. */
  get tilt(): Quat {
    return Object.freeze(get.quat(this.#state, State.tilt));
  }

  /** Standing. False during coyote time. */
  get grounded(): boolean {
    return get.bool(this.#state, State.grounded);
  }

  /** On a slope that is too steep to stand on. */
  get sliding(): boolean {
    return get.bool(this.#state, State.sliding);
  }

  get crouching(): boolean {
    return get.bool(this.#state, State.crouching);
  }

  get flying(): boolean {
    return get.bool(this.#state, State.flying);
  }

  /** What it stands on or slides down. In the open air the body is 0. */
  get ground(): Surface {
    return get.surface(this.#state, State.ground);
  }

  /** Out of that surface. Zero in the open air. */
  get groundNormal(): Vec3 {
    return this.#vector(State.ground_normal);
  }

  /** The last wall that its velocity took it against in its last tick. */
  get wall(): Surface {
    return get.surface(this.#state, State.wall);
  }

  /** Out of that wall, or zero. */
  get wallNormal(): Vec3 {
    return this.#vector(State.wall_normal);
  }

  /** Seconds for which the stick and presses do nothing. */
  get controlLock(): number {
    return get.f32(this.#state, State.control_lock);
  }

  get gait(): Gait {
    return readGait(this.#state + State.gait);
  }

  /** The move that has it, or null while it walks, jumps or falls. */
  get activeMove(): MoveState | null {
    return readMoveState(get.u32(this.#state, State.move));
  }

  /** The volumes that hold any part of it, by rising id. */
  get volumes(): Surface[] {
    const state = this.#state;
    const count = get.i32(state, State.volume_count);
    return get.list(get.u32(state, State.volumes), count, AmbleSurface.sizeof, (at) => get.surface(at, alone));
  }

  /** Its shape, for queries. */
  get capsule(): Capsule {
    return this.read((character) => {
      const at = temporary(AmbleCapsule.sizeof);
      c.amble_character_capsule(at, character);
      const { a, b, radius } = AmbleCapsule;
      return { a: get.position(at, a), b: get.position(at, b), radius: get.f32(at, radius) };
    });
  }

  /** Assign to its fields between `steer` and `move`, or in a move. */
  get drive(): Drive {
    return liveDrive(this, c.amble_character_drive(this.address));
  }

  /** Throws it, as a spring or a blow does, and ends any move. For `controlLock` seconds nothing steers or brakes it. */
  launch(velocity: Vec3, controlLock = 0): void {
    this.change((at) => {
      checked(
        c.amble_character_launch(at, pass.vec3(velocity, 'velocity'), finite(controlLock, 'controlLock'), error()),
      );
    });
  }

  /** Gives back its jumps in the air, as landing does. */
  refillJumps(): void {
    this.change((at) => c.amble_character_refill_jumps(at));
  }

  /** The direction, of length 1, at a yaw and a pitch about its own up. */
  directionAt(yaw: number, pitch = 0): Vec3 {
    return this.read((at) =>
      returnedVec3((result) => c.amble_character_direction_at(result, at, finite(yaw, 'yaw'), finite(pitch, 'pitch'))),
    );
  }

  /** The yaw of a direction, about its own up. */
  yawAlong(direction: Vec3): number {
    return this.read((at) => c.amble_character_yaw_along(at, pass.vec3(direction, 'direction')));
  }
}
