// The player in one piece.
import { checked, error } from './calls.js';
import { Character, type Made } from './character.js';
import { finite, notNegative, positive } from './checks.js';
import { Controls } from './controls.js';
import { readEvents, type Events } from './events.js';
import { pass, put } from './fields.js';
import { AmbleAimTarget } from './generated/c.js';
import { addressOf } from './handle.js';
import { passInput, readCommand, readInput, type Command, type Input } from './input.js';
import { c } from './runtime.js';
import type { BodyId, Filter, Vec3 } from './values.js';
import { passView, readFigure, readView, type Figure, type View } from './views.js';

/** A ball that a player may want to hit. */
export interface AimTarget {
  /** Its middle, where it is drawn. */
  position: Vec3;
  radius: number;
  velocity?: Vec3;
  /** Its own solid, which does not hide it. */
  id?: BodyId;
}

function writeAimTarget(at: number, target: AimTarget, name: string): void {
  put.position(at, AmbleAimTarget.position, target.position, `${name}.position`);
  put.f32(at, AmbleAimTarget.radius, target.radius, `${name}.radius`);
  if (target.velocity !== undefined) put.vec3(at, AmbleAimTarget.velocity, target.velocity, `${name}.velocity`);
  put.id(at, AmbleAimTarget.body, target.id ?? 0, `${name}.id`);
}

/** A character with controls, a clock and a camera. In each frame, `update` it and draw its `figure` from its `view`. */
export class Player extends Character {
  readonly controls: Controls = new Controls(this, c.amble_player_controls(this.whole));

  /** @internal */
  static override make(world: number): Made {
    const whole = checked(c.amble_player_create(world, 0, 0, error()));
    const character = c.amble_player_character(whole);
    return { noun: 'Player', character, whole, destroy: () => c.amble_player_destroy(whole) };
  }

  /** @internal The input and the length of a frame, as the library's functions take them. */
  passFrame(seconds: number, input: Partial<Input> | undefined): [input: number, seconds: number] {
    notNegative(seconds, 'seconds');
    if (input !== undefined) return [passInput(input), seconds];
    return [c.amble_controls_take_frame(c.amble_player_controls(this.whole), seconds), seconds];
  }

  /** Runs one frame of `seconds`, and returns the events of all its ticks. With no `input`, its controls give that. */
  update(seconds: number, input?: Partial<Input>): Events {
    return this.change(() => readEvents(c.amble_player_update(this.whole, ...this.passFrame(seconds, input))));
  }

  /**
   * Instead of `update`, to move platforms, a crowd or a network in step: turns the view, and returns how many ticks are
   * due. For each, give the `nextCommand` to `tick`.
   */
  beginFrame(seconds: number, input?: Partial<Input>): number {
    return this.change(() => c.amble_player_begin_frame(this.whole, ...this.passFrame(seconds, input)));
  }

  /** Instead of that, for each further player of a split screen, once `leader` has begun: the same ticks are due. */
  joinFrame(leader: Player, seconds: number, input?: Partial<Input>): void {
    this.change(() => {
      addressOf(leader, Player, 'leader', 'a Player');
      c.amble_player_join_frame(this.whole, ...this.passFrame(seconds, input), leader.whole);
    });
  }

  nextCommand(): Command {
    return this.change(() => readCommand(c.amble_player_next_command(this.whole)));
  }

  /** The character for this frame. */
  figure(): Figure {
    return this.read(() => readFigure(c.amble_player_figure(this.whole)));
  }

  /** The camera for this frame. `aspect` is the picture's width over its height. */
  view(aspect: number): View {
    return this.read(() => readView(c.amble_player_view(this.whole, positive(aspect, 'aspect'))));
  }

  /** Turns the view at once. */
  look(yaw: number, pitch: number): void {
    this.change(() => c.amble_player_look(this.whole, finite(yaw, 'yaw'), finite(pitch, 'pitch')));
  }

  /** Eases to this multiple of the eye's distance, within `camera.min_zoom` and `camera.max_zoom`. */
  setZoom(zoom: number): void {
    this.change(() => c.amble_player_set_zoom(this.whole, finite(zoom, 'zoom')));
  }

  /** Seconds of the game in each second of a frame: under 1 is slow motion, and 0 a pause. Looking keeps its speed. */
  setTimeScale(scale: number): void {
    this.change(() => c.amble_player_set_time_scale(this.whole, notNegative(scale, 'scale')));
  }

  /** What the camera collides with. */
  setCameraFilter(filter: Filter): void {
    this.change(() => c.amble_player_set_camera_filter(this.whole, pass.filter(filter)));
  }

  /**
   * Before a frame: slows the looking stick near a target that the last `view` shows, and follows that target.
   * Returns the input to use, and the target if it gave any help.
   */
  assistAim<Target extends AimTarget>(
    seconds: number,
    input: Partial<Input>,
    view: View,
    targets: readonly Target[],
  ): { input: Input; target: Target | null } {
    return this.read(() => {
      const frame = [passInput(input), notNegative(seconds, 'seconds')] as const;
      const list = pass.list(targets, 'targets', AmbleAimTarget.sizeof, writeAimTarget);
      const index = c.amble_player_assist_aim(this.whole, ...frame, passView(view), ...list);
      return { input: readInput(frame[0]), target: targets[index] ?? null };
    });
  }
}
