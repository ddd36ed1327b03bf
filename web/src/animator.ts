// What to play on a character beyond its gait, and where its feet and hands go, as plain numbers with no skeleton.
import { call, checked, error, stamped } from './calls.js';
import { Character } from './character.js';
import { finite, notNegative, onlyFields } from './checks.js';
import { get, pass, put } from './fields.js';
import { AmbleAnimatedMove, AmbleAnimation, AmbleAnimationOptions, AmbleHandholds, AmbleLeg } from './generated/c.js';
import { addressOf, Handle } from './handle.js';
import { readFeet, readHandhold, writeLeg, type Feet, type Handhold, type Leg } from './limbs.js';
import { moveName, type MoveName } from './move-state.js';
import { RemoteCharacter } from './remote.js';
import { c, requireWhole } from './runtime.js';
import { passFigure, readFigure, type Figure } from './views.js';

/** What a model has clips for, and how lively it is. */
export interface AnimationOptions {
  /**
   * The stride of its clips for going sideways, over that of the forward ones. By default it has none: its legs are
   * turned along their travel, and play in reverse to go backward.
   */
  sideStride?: number;
  /** The same for its backward clips; by default 1. */
  backStride?: number;
  /** Degrees, up to 45; by default 15. */
  maxLean?: number;
  /** Degrees, up to 90, of looking round before the feet follow; by default 60. */
  turnAngle?: number;
  /** Metres between the hands on a lip or a ladder; by default 0.4. */
  handSpacing?: number;
  /** Metres; by default 0.3. Rungs are at its multiples over the origin of the ladder's body. */
  rungSpacing?: number;
  /** Metres over the feet at which rungs are taken; by default 78% of `body.height`. */
  handHeight?: number;
}

/** A move as it is drawn. */
export interface AnimatedMove {
  name: MoveName;
  phase: number;
  /** 0 to 1. The gait has what the moves leave of 1. */
  weight: number;
  /** Since it began. */
  seconds: number;
  /** The move's `numbers[0]`, between ticks. */
  progress: number;
}

export interface Animation {
  /** Draw this in place of the character's own. It faces as the legs do, and its phase lets no foot skate. */
  figure: Figure;
  /** Yaw from the legs to where the character faces: turn the spine by it. */
  twist: number;
  /** Share the walk and the run among four clips by these. */
  forward: number;
  backward: number;
  left: number;
  right: number;
  /** Degrees, into starts, stops and turns. */
  leanForward: number;
  leanRight: number;
  /** Weights, over the idle, for turning on the spot. */
  turnLeft: number;
  turnRight: number;
  /** 0 to 1 through such a turn, and 0 outside one. */
  turnPhase: number;
  /** Rises and fades after one: up to 1, for 14 m/s. */
  landing: number;
  /** 0 to 1. */
  crouch: number;
  /** The move that has the character. */
  move: AnimatedMove | null;
  /** One that is fading out. */
  lastMove: AnimatedMove | null;
}

const optionFields = {
  sideStride: AmbleAnimationOptions.side_stride,
  backStride: AmbleAnimationOptions.back_stride,
  maxLean: AmbleAnimationOptions.max_lean,
  turnAngle: AmbleAnimationOptions.turn_angle,
  handSpacing: AmbleAnimationOptions.hand_spacing,
  rungSpacing: AmbleAnimationOptions.rung_spacing,
  handHeight: AmbleAnimationOptions.hand_height,
};
const optionNames = Object.keys(optionFields) as (keyof AnimationOptions)[];
const checkOptions = onlyFields<AnimationOptions>("an animator's options", ...optionNames);

type Drawn = { fraction?: number; figure?: Figure };
const checkDrawn = onlyFields<Drawn>("an update's options", 'fraction', 'figure');

function readAnimatedMove(at: number): AnimatedMove | null {
  const name = moveName(get.u32(at, AmbleAnimatedMove.id));
  if (name === null) return null;
  return {
    name,
    phase: get.i32(at, AmbleAnimatedMove.phase),
    weight: get.f32(at, AmbleAnimatedMove.weight),
    seconds: get.f32(at, AmbleAnimatedMove.seconds),
    progress: get.f32(at, AmbleAnimatedMove.progress),
  };
}

function readAnimation(at: number): Animation {
  return {
    figure: readFigure(get.u32(at, AmbleAnimation.figure)),
    twist: get.f32(at, AmbleAnimation.twist),
    forward: get.f32(at, AmbleAnimation.forward),
    backward: get.f32(at, AmbleAnimation.backward),
    left: get.f32(at, AmbleAnimation.left),
    right: get.f32(at, AmbleAnimation.right),
    leanForward: get.f32(at, AmbleAnimation.lean_forward),
    leanRight: get.f32(at, AmbleAnimation.lean_right),
    turnLeft: get.f32(at, AmbleAnimation.turn_left),
    turnRight: get.f32(at, AmbleAnimation.turn_right),
    turnPhase: get.f32(at, AmbleAnimation.turn_phase),
    landing: get.f32(at, AmbleAnimation.landing),
    crouch: get.f32(at, AmbleAnimation.crouch),
    move: readAnimatedMove(at + AmbleAnimation.move),
    lastMove: readAnimatedMove(at + AmbleAnimation.last_move),
  };
}

/** Follows one character from frame to frame. It only reads the character. */
export class Animator extends Handle {
  readonly #subject: Character | RemoteCharacter;

  constructor(subject: Character | RemoteCharacter, options: AnimationOptions = {}) {
    requireWhole('Animator', 'amble_animator_create');
    const type = subject instanceof RemoteCharacter ? RemoteCharacter : Character;
    addressOf(subject, type, 'subject', 'a Character, a Player or a RemoteCharacter');
    const animator = call(() => checked(c.amble_animator_create(0, 0, error())));
    super('Animator', animator, () => c.amble_animator_destroy(animator), subject);
    this.#subject = subject;
    this.setUp(() => this.setOptions(options));
  }

  /** Replaces all of them. One that is past its range is refused by the call that reads it. */
  setOptions(options: AnimationOptions): void {
    this.change((animator) => {
      checkOptions(options);
      const at = stamped(AmbleAnimationOptions);
      for (const name of optionNames) {
        const value = options[name];
        const noAngle = value === 0 && (name === 'maxLean' || name === 'turnAngle'); // C takes 0 for the default
        put.f32(at, optionFields[name], noAngle ? -1 : notNegative(value ?? 0, name), name);
      }
      c.amble_animator_set_options(animator, at);
    });
  }

  /**
   * Call once a frame of `seconds`, after the ticks. For a remote character, give the `fraction` of its figure.
   * For one with no player, give a `figure` between its ticks, or it is drawn as the last one left it.
   */
  update(seconds: number, drawn: Drawn = {}): Animation {
    return this.change((at) => {
      checkDrawn(drawn);
      const { fraction = 1, figure } = drawn;
      const subject = this.#subject.address;
      notNegative(seconds, 'seconds');
      const animation =
        this.#subject instanceof RemoteCharacter
          ? c.amble_animator_update_remote(at, subject, finite(fraction, 'fraction'), seconds, error())
          : c.amble_animator_update(at, subject, figure === undefined ? 0 : passFigure(figure), seconds, error());
      return readAnimation(checked(animation));
    });
  }

  /** Call after that, with up to 8 legs as the clips pose them. `lowering` takes the pelvis further down: a crouch. */
  placeFeet(legs: readonly Leg[], lowering = 0): Feet {
    return this.change((at) => {
      const [first, count] = pass.list(legs, 'legs', AmbleLeg.sizeof, writeLeg);
      const feet = c.amble_animator_place_feet(at, first, count, finite(lowering, 'lowering'), error());
      return readFeet(checked(feet), count);
    });
  }

  /** The same for the holds of `'hang'`, `'mantle'` and `'ladder'`, hand over hand. */
  placeHands(): { left: Handhold; right: Handhold } {
    return this.change((animator) => {
      const at = checked(c.amble_animator_place_hands(animator, error()));
      return { left: readHandhold(at + AmbleHandholds.left), right: readHandhold(at + AmbleHandholds.right) };
    });
  }
}
