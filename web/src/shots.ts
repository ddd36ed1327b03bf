// Shots: the ways in which a director can film a player. A shot says where the eye would like to be; blends, shake and
// walls come after it.
import { checked, error, Kept, stamped, writeText } from './calls.js';
import { array, choice, finite, flag, hasMethod, notNegative, object, onlyFields, wrongType } from './checks.js';
import { alone, get, pass, put } from './fields.js';
import * as abi from './generated/c.js';
import { AmbleFraming, AmbleRegion, AmbleShot, AmbleShotTick, AmbleTarget } from './generated/c.js';
import { buttons } from './input.js';
import { lend, Registry } from './loans.js';
import { c, callbacks } from './runtime.js';
import { ShotTick } from './shot-tick.js';
import type { BodyId, Vec3 } from './values.js';

/** Where a shot keeps its subject, measured as a `ScreenPoint` is. Zones reach this far each way from their centre. */
export interface Framing {
  /** While the subject is in the dead zone, the view is still. */
  deadX: number;
  deadY: number;
  /** In the soft zone the view eases after it. It never gets further out. */
  softX: number;
  softY: number;
  centreX: number;
  centreY: number;
  /** Of that easing, in 1/s. */
  rate: number;
}

/** Something to lock on to, or a member of a group. */
export interface Target {
  /** Any but 0, which is passed over. If the target is solid, its body's. */
  id: BodyId;
  /** Its middle. */
  position: Vec3;
  /** Around that, which is kept in the picture. */
  radius: number;
}

/** A box along the axes. */
export interface Region {
  min: Vec3;
  max: Vec3;
}

const lookings = {
  none: abi.AMBLE_LOOKING_NONE,
  immediate: abi.AMBLE_LOOKING_IMMEDIATE,
  delayed: abi.AMBLE_LOOKING_DELAYED,
};

/**
 * What any shot may say. It is ready while `enabled`, `volume`, `held` and `isReady` all allow it, and of those that are
 * ready the one with the highest priority is active. Lengths that are not places are metres, as in the settings.
 */
export interface ShotOptions {
  name?: string;
  enabled?: boolean;
  /** Ready from when the character's middle is in this volume, until none of it is. */
  volume?: BodyId;
  /** Ready while one of these `Button`s is down. */
  held?: number;
  /** Asked last, in every tick. */
  isReady?(tick: ShotTick): boolean;
  /** In a tie the active shot stays, or else the first is taken. */
  priority?: number;
  /** Seconds, into it and back; 0 is a cut. By default `camera.blend_time`. */
  blendTime?: number;
  /** Whether the mouse and the looking stick turn it: not at all, in the same frame, or a tick later. */
  looking?: keyof typeof lookings;
  /** If set, the eye is only kept out of solids. If not, a wall between it and the character draws it in. */
  mayLoseSight?: boolean;
  /** Whether the character faces along the view. */
  strafes?: boolean;
  /** By default `camera.field_of_view`. */
  fieldOfView?: number;
  framing?: Partial<Framing>;
  /** A body that carries the shot. Its places and angles are then in that body's axes. */
  body?: BodyId;
}

/** The manual describes each kind. A list of `targets` is read afresh in each tick, so it may change. */
export type Shot = ShotOptions &
  (
    | { kind: 'firstPerson' }
    | { kind: 'orbit'; distance: number; height: number }
    | { kind: 'aim'; held: number; distance?: number; height?: number; shoulder?: number }
    | { kind: 'lockOn'; targets: readonly Target[]; distance?: number }
    | { kind: 'room'; eye: Vec3 }
    | { kind: 'rail'; points: readonly Vec3[]; distance?: number }
    | { kind: 'confined'; regions: readonly Region[] }
    | { kind: 'group'; targets: readonly Target[] }
    | { kind: 'side'; yaw: number; distance: number; pitch?: number }
    | { kind: 'custom'; name: string; compose(tick: ShotTick): void }
  );

/** A shot of any kind, before it has been checked. */
interface AnyShot extends ShotOptions, Partial<Record<'distance' | 'height' | 'shoulder' | 'yaw' | 'pitch', number>> {
  kind: string;
  eye?: Vec3;
  points?: readonly Vec3[];
  regions?: readonly Region[];
  targets?: readonly Target[];
  compose?(tick: ShotTick): void;
}

const commonFields = [
  ...(['kind', 'name', 'enabled', 'volume', 'held', 'isReady', 'priority', 'blendTime', 'looking'] as const),
  ...(['mayLoseSight', 'strafes', 'fieldOfView', 'framing', 'body'] as const),
];

const framingFields = {
  deadX: AmbleFraming.dead_x,
  deadY: AmbleFraming.dead_y,
  softX: AmbleFraming.soft_x,
  softY: AmbleFraming.soft_y,
  centreX: AmbleFraming.centre_x,
  centreY: AmbleFraming.centre_y,
  rate: AmbleFraming.rate,
};
const framingNames = Object.keys(framingFields) as (keyof Framing)[];
const checkFraming = onlyFields<Partial<Framing>>('a framing', ...framingNames);
const usualFraming = { softX: 0.7, softY: 0.6, rate: 5 }; // what C takes all zeros for

export function readFraming(at: number): Framing {
  return Object.fromEntries(framingNames.map((name) => [name, get.f32(at, framingFields[name])])) as never;
}

function writeRegion(at: number, region: Region, name: string): void {
  put.position(at, AmbleRegion.min, region.min, `${name}.min`);
  put.position(at, AmbleRegion.max, region.max, `${name}.max`);
}

function writeTarget(at: number, target: Target, name: string): void {
  put.id(at, AmbleTarget.id, target.id, `${name}.id`);
  put.position(at, AmbleTarget.position, target.position, `${name}.position`);
  put.f32(at, AmbleTarget.radius, target.radius, `${name}.radius`);
}

/** Has the library fill in a shot of its own. Returns the fields that only that kind has. */
function writeKind(at: number, shot: AnyShot, { take }: Kept): (keyof AnyShot)[] {
  const number = (name: 'distance' | 'height' | 'yaw') => finite(shot[name], name);
  const targets = () => pass.list(shot.targets, 'targets', AmbleTarget.sizeof, writeTarget, take);
  switch (shot.kind) {
    case 'firstPerson':
      c.amble_first_person_shot(at);
      return [];
    case 'orbit':
      c.amble_orbit_shot(at, number('distance'), number('height'));
      return ['distance', 'height'];
    case 'aim':
      c.amble_aim_shot(at, buttons(shot.held, 'held'));
      return ['distance', 'height', 'shoulder'];
    case 'lockOn':
      c.amble_lock_on_shot(at, ...targets());
      return ['targets', 'distance'];
    case 'room':
      c.amble_room_shot(at, pass.position(shot.eye as Vec3, 'eye'), 0n);
      return ['eye'];
    case 'rail':
      c.amble_rail_shot(at, ...pass.positions(shot.points, take), 0n);
      return ['points', 'distance'];
    case 'confined':
      c.amble_confined_shot(at, ...pass.list(shot.regions, 'regions', AmbleRegion.sizeof, writeRegion, take), 0n);
      return ['regions'];
    case 'group':
      c.amble_group_shot(at, ...targets());
      return ['targets'];
    case 'side':
      c.amble_side_shot(at, number('yaw'), number('distance'), 0);
      return ['yaw', 'distance', 'pitch'];
    case 'custom':
      for (const [name, value] of Object.entries(usualFraming)) {
        put.f32(at + AmbleShot.framing, framingFields[name as keyof Framing], value, name);
      }
      return ['compose'];
    default:
      throw wrongType(
        shot.kind,
        'kind',
        'firstPerson, orbit, aim, lockOn, room, rail, confined, group, side or custom',
      );
  }
}

/** Writes what the game gave over what the shot's kind began with. */
function writeOptions(at: number, shot: AnyShot, { take }: Kept): void {
  const { name, enabled = true, volume = 0, body = 0, held, priority, blendTime, looking, fieldOfView, framing } = shot;
  if (name !== undefined) put.pointer(at, AmbleShot.name, writeText(name, 'name', take));
  put.bool(at, AmbleShot.disabled, !flag(enabled, 'enabled'), 'enabled');
  put.id(at, AmbleShot.volume, volume, 'volume');
  put.id(at, AmbleShot.body, body, 'body');
  if (held !== undefined) put.u16(at, AmbleShot.held, held, 'held');
  if (priority !== undefined) put.i32(at, AmbleShot.priority, priority, 'priority');
  if (blendTime !== undefined) {
    put.f32(at, AmbleShot.blend_time, notNegative(blendTime, 'blendTime'), 'blendTime');
    put.bool(at, AmbleShot.cuts, blendTime === 0, 'blendTime');
  }
  if (looking !== undefined) put.u8(at, AmbleShot.looking, choice(looking, 'looking', lookings), 'looking');
  if (shot.mayLoseSight !== undefined) put.bool(at, AmbleShot.may_lose_sight, shot.mayLoseSight, 'mayLoseSight');
  if (shot.strafes !== undefined) put.bool(at, AmbleShot.strafes, shot.strafes, 'strafes');
  if (fieldOfView !== undefined) put.f32(at, AmbleShot.field_of_view, fieldOfView, 'fieldOfView');
  for (const field of ['distance', 'height', 'shoulder', 'yaw', 'pitch'] as const) {
    if (shot[field] !== undefined) put.f32(at, AmbleShot[field], shot[field], field);
  }
  if (framing === undefined) return;
  checkFraming(framing);
  for (const field of framingNames) {
    if (framing[field] !== undefined) put.f32(at + AmbleShot.framing, framingFields[field], framing[field], field);
  }
}

const registry = new Registry<AnyShot>();
const shotOf = (tick: number) => registry.get(get.u32(get.u32(tick, AmbleShotTick.shot), AmbleShot.user));

function compose(tick: number): void {
  lend(tick, (loan) => {
    shotOf(tick)?.compose?.(new ShotTick(loan));
    return true;
  });
}

function isReady(tick: number): boolean {
  return lend(tick, (loan) => flag(shotOf(tick)?.isReady?.(new ShotTick(loan)), 'the answer of isReady'));
}

/** A shot as a director holds it, with all that the library points at. */
export class HeldShot {
  readonly shot: AnyShot;
  readonly index: number;
  readonly #kept = new Kept();
  readonly #key: number;
  readonly #address: number;

  /** Adds it to a director, or puts it in the place of the one at `index`. */
  constructor(director: number, shot: AnyShot, index?: number) {
    Object.assign(callbacks, { compose, isReady });
    this.shot = { ...object(shot, 'shot') };
    this.#address = stamped(AmbleShot, this.#kept.take);
    this.#key = registry.add(this.shot);
    try {
      this.#write();
      if (index === undefined) {
        const added = this.#kept.take(Int32Array.BYTES_PER_ELEMENT);
        checked(c.amble_director_add(director, this.#address, added, error()));
        this.index = get.i32(added, alone);
      } else {
        checked(c.amble_director_set_shot(director, index, this.#address, error()));
        this.index = index;
      }
    } catch (failure) {
      this.free();
      throw failure;
    }
  }

  #write(): void {
    const { shot } = this;
    const at = this.#address;
    onlyFields<AnyShot>('this shot', ...commonFields, ...writeKind(at, shot, this.#kept))(shot);
    writeOptions(at, shot, this.#kept);
    const hasCondition = hasMethod(shot, 'isReady');
    if (hasCondition && get.u32(at, AmbleShot.is_ready) !== 0) {
      throw new TypeError(`a ${shot.kind} shot says for itself when it is ready, so it takes no isReady`);
    }
    put.pointer(at, AmbleShot.user, this.#key);
    c.amble_web_bind_shot(at, hasMethod(shot, 'compose'), hasCondition);
  }

  /** Copies in the targets as they are now. Returns false, having done nothing, if their count has changed. */
  refreshTargets(): boolean {
    if (this.shot.targets === undefined) return true;
    const targets = array(this.shot.targets, 'targets');
    if (targets.length !== get.i32(this.#address, AmbleShot.count)) return false;
    pass.list(targets, 'targets', AmbleTarget.sizeof, writeTarget, () => get.u32(this.#address, AmbleShot.targets));
    return true;
  }

  free(): void {
    this.#kept.free();
    registry.delete(this.#key);
  }
}
