// Game pads, by the W3C's standard layout.
import type { Key } from '../index.js';
import type { DeviceTarget } from './devices.js';

// prettier-ignore
const buttons = [
  'pad_south', 'pad_east', 'pad_west', 'pad_north', 'pad_left_shoulder', 'pad_right_shoulder',
  'pad_left_trigger', 'pad_right_trigger', 'pad_back', 'pad_start', 'pad_left_stick', 'pad_right_stick',
  'pad_up', 'pad_down', 'pad_left', 'pad_right', 'pad_guide',
] as const satisfies Key[];

/** A stick that reads more than this has been pushed, and is not drifting. */
const pushed = 0.4;

const isInUse = (pad: Gamepad) =>
  pad.buttons.some(({ pressed }) => pressed) || pad.axes.slice(0, 4).some((axis) => Math.abs(axis) > pushed);

/** Reads the pad of one index, or else whichever was last used. */
export class Pads {
  #current: number | undefined;

  constructor(
    private readonly target: DeviceTarget,
    private readonly only: number | undefined,
  ) {}

  /** Returns whether the pad is in use. */
  poll(): boolean {
    // A page that is not served securely has no `getGamepads`.
    const all = navigator.getGamepads?.() ?? [];
    const pads = all.filter((pad): pad is Gamepad => !!pad?.connected && pad.index === (this.only ?? pad.index));
    const current = pads.find(({ index }) => index === this.#current);
    const pad = current && isInUse(current) ? current : (pads.find(isInUse) ?? current);
    if (this.#current !== undefined && pad?.index !== this.#current) this.target.controls.releasePad();
    this.#current = pad?.index;
    if (pad) this.#read(pad);
    return pad !== undefined && isInUse(pad);
  }

  /** Leaves the sticks to a finger, until a pad is used again. */
  yield(): void {
    if (this.#current !== undefined) this.target.controls.releasePad();
    this.#current = undefined;
  }

  #read(pad: Gamepad): void {
    const { controls, settings } = this.target;
    const range = settings.get('controls.stick_range');
    const axis = (index: number) => range * (pad.axes[index] ?? 0);
    controls.setMoveStick(axis(0), -axis(1));
    controls.setLookStick(axis(2), -axis(3));
    buttons.forEach((key, index) => {
      const button = pad.buttons[index];
      if (key === 'pad_left_trigger' || key === 'pad_right_trigger') controls.setTrigger(key, button?.value ?? 0);
      else controls.setKey(key, button?.pressed ?? false);
    });
  }
}
