// A player's devices.
import { writeText } from './calls.js';
import { choice, finite, flag, notNegative } from './checks.js';
import { pass } from './fields.js';
import { AMBLE_PAD_LEFT_TRIGGER, AMBLE_PAD_RIGHT_TRIGGER } from './generated/c.js';
import type { Handle } from './handle.js';
import { buttons, readInput, type Input } from './input.js';
import { keyNumber, keyNumbered, type Key } from './keys.js';
import { c } from './runtime.js';
import type { BindingKey } from './settings.js';
import type { Vec3 } from './values.js';

const triggers = { pad_left_trigger: AMBLE_PAD_LEFT_TRIGGER, pad_right_trigger: AMBLE_PAD_RIGHT_TRIGGER };

/** Turns devices into a player's input, by its settings. Tell it what they do, as events or by polling. */
export class Controls {
  readonly #player: Handle;
  readonly #address: number;

  /** @internal */
  constructor(player: Handle, address: number) {
    this.#player = player;
    this.#address = address;
  }

  #change<T>(work: (controls: number) => T): T {
    return this.#player.change(() => work(this.#address));
  }

  /** Repeats are ignored. */
  setKey(key: Key, down: boolean): void {
    this.#change((at) => c.amble_controls_set_key(at, keyNumber(key), flag(down, 'down')));
  }

  /** Counts of travel, as an event's `movementX` and `movementY` give them. */
  moveMouse(right: number, down: number): void {
    this.#change((at) => c.amble_controls_move_mouse(at, finite(right, 'right'), finite(down, 'down')));
  }

  /** Notches of the wheel, away from the user. */
  scroll(notches: number): void {
    this.#change((at) => c.amble_controls_scroll(at, finite(notches, 'notches')));
  }

  /** A stick's raw reading, out of `controls.stick_range`. It holds until it is set again. */
  setMoveStick(right: number, up: number): void {
    this.#change((at) => c.amble_controls_set_move_stick(at, finite(right, 'right'), finite(up, 'up')));
  }

  setLookStick(right: number, up: number): void {
    this.#change((at) => c.amble_controls_set_look_stick(at, finite(right, 'right'), finite(up, 'up')));
  }

  /** How far a trigger is pulled, 0 to 1. */
  setTrigger(trigger: 'pad_left_trigger' | 'pad_right_trigger', pull: number): void {
    this.#change((at) => c.amble_controls_set_trigger(at, choice(trigger, 'trigger', triggers), finite(pull, 'pull')));
  }

  /** A gyro's reading over `seconds`: degrees a second, anticlockwise about right, up and toward the player. */
  addGyro(rate: Vec3, seconds: number): void {
    this.#change((at) => c.amble_controls_add_gyro(at, pass.vec3(rate, 'rate'), notNegative(seconds, 'seconds')));
  }

  /** For when a pad is unplugged: centres the sticks and lets go of its buttons. */
  releasePad(): void {
    this.#change((at) => c.amble_controls_release_pad(at));
  }

  /** For when the page loses focus: lets go of everything. */
  releaseAll(): void {
    this.#change((at) => c.amble_controls_release_all(at));
  }

  /** Ends the toggles of `Button.sprint`, `Button.crouch` or both, as a game may on a respawn. */
  releaseToggles(toggled: number): void {
    this.#change((at) => c.amble_controls_release_toggles(at, buttons(toggled)));
  }

  /** What the player has asked for in a frame of `seconds`. `update` calls this itself, unless it is given an input. */
  take(seconds: number): Input {
    return this.#change((at) => readInput(c.amble_controls_take_frame(at, notNegative(seconds, 'seconds'))));
  }

  /** How far the keys of a binding are pressed, 0 to 1. Only a trigger gives anything between. */
  amount(binding: BindingKey): number {
    return this.#player.read(() => c.amble_controls_amount(this.#address, writeText(binding, 'binding')));
  }

  /** For a menu that waits for a key to rebind: the first that was pressed in this frame. The game never sees it. */
  takeKey(): Key | undefined {
    return this.#change((at) => keyNumbered(c.amble_controls_take_key(at)));
  }
}
