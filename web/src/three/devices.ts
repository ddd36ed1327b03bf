// A page's keys, mouse, pads and touch, for a player's controls.
import { keyOfCode, type BindingKey, type Controls, type Key } from '../index.js';
import { Pads } from './pads.js';
import { Touch, type TouchButton, type TouchOptions } from './touch.js';

type Setters = 'setKey' | 'setTrigger' | 'setMoveStick' | 'setLookStick' | 'moveMouse' | 'scroll';

/** What devices need of a `Player`. */
export interface DeviceTarget {
  readonly controls: Pick<Controls, Setters | 'releasePad' | 'releaseAll'>;
  readonly settings: { get(key: 'controls.stick_range'): number; get(key: BindingKey): string };
}

export interface DeviceOptions {
  /** Whether a click takes the pointer, as by default. Without that, or if the browser refuses, a drag looks round. */
  pointerLock?: boolean;
  /** The index of the one pad to read, or false for none. By default, whichever was last used. */
  pad?: number | false;
  /** False for no sticks and buttons on the screen. */
  touch?: TouchOptions | false;
}

/** `'keys'` is the mouse too. */
export type Device = 'keys' | 'pad' | 'touch';

const mouseButtons: Key[] = ['mouse_left', 'mouse_middle', 'mouse_right', 'mouse_back', 'mouse_forward'];
const scrollingKeys = /^(Space|Arrow|Page|Home|End)/;
/** In one notch of a wheel, by `deltaMode`: pixels, lines and pages. */
const notch = [100, 3, 1];

/** Whether a key is meant for a field or a button of the page. Only a field takes those that type. */
function isForPage(event: KeyboardEvent): boolean {
  const focused = event.composedPath()[0];
  if (event.defaultPrevented || event.metaKey) return true;
  if (!(focused instanceof HTMLElement)) return false;
  if (focused.isContentEditable || focused.matches('textarea, select, input:not([type=checkbox], [type=button])'))
    return true;
  return focused.matches('button, input, a[href], summary') && /^(Space|Enter)$/.test(event.code);
}

/** Listens to the window's keys, and to the mouse and fingers on an element. `update` it before each frame. */
export class Devices {
  readonly #target: DeviceTarget;
  readonly #element: HTMLElement;
  readonly #listening = new AbortController();
  readonly #pads: Pads | undefined;
  readonly #touch: Touch | undefined;
  #last: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  #enabled = true;
  #isDragging = false;

  constructor(target: DeviceTarget, element: HTMLElement, options: DeviceOptions = {}) {
    if (!(element instanceof HTMLElement)) throw new TypeError("element must be the renderer's canvas, or its holder");
    const { pointerLock = true, pad, touch = {} } = options;
    const { signal } = this.#listening;
    this.#target = target;
    this.#element = element;
    this.#pads = pad === false ? undefined : new Pads(target, pad);
    this.#touch = touch === false ? undefined : new Touch(target, element, touch, signal);
    this.#listenToKeys(signal);
    this.#listenToMouse(pointerLock, signal);
    addEventListener('blur', () => this.#releaseAll(), { signal });
    addEventListener('pointerdown', (event) => this.#use(event.pointerType === 'touch' ? 'touch' : 'keys'), {
      signal,
      capture: true,
    });
  }

  /** The one in use, for prompts. The sticks and buttons are on the screen while it is `'touch'`. */
  get last(): Device {
    return this.#last;
  }

  /** Whether the element has the pointer. */
  get locked(): boolean {
    return this.#element.ownerDocument.pointerLockElement === this.#element;
  }

  /** Turn it off for a menu: that lets go of everything, the pointer too. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (this.#enabled && !enabled) this.#releaseAll();
    if (!enabled && this.locked) document.exitPointerLock();
    this.#enabled = enabled;
    if (this.#touch) this.#touch.enabled = enabled;
  }

  /** Replaces the buttons on the screen, as when the player starts to swim. */
  setTouchButtons(buttons: readonly TouchButton[]): void {
    this.#touch?.setButtons(buttons);
  }

  /** Reads the pads, which have no events. */
  update(): void {
    if (this.#enabled && this.#pads?.poll()) this.#use('pad');
    this.#touch?.show(this.#enabled && this.#last === 'touch');
  }

  /** Stops listening for good. Call it before the player is freed. */
  dispose(): void {
    this.enabled = false;
    this.#listening.abort();
  }

  #use(device: Device): void {
    if (device === 'touch') this.#pads?.yield();
    else if (this.#last === 'touch') this.#touch?.liftAll(); // A latched button is about to be hidden.
    this.#last = device;
  }

  #releaseAll(): void {
    this.#isDragging = false;
    this.#touch?.liftAll();
    this.#target.controls.releaseAll();
  }

  #setKey(key: Key | undefined, down: boolean): void {
    if (key && this.#enabled) this.#target.controls.setKey(key, down);
  }

  #listenToKeys(signal: AbortSignal): void {
    const press = (event: KeyboardEvent) => {
      if (!this.#enabled || isForPage(event)) return;
      // With the pointer locked, crouching on Ctrl must not save the page or bookmark it.
      if (scrollingKeys.test(event.code) || (this.locked && event.code.startsWith('Key'))) event.preventDefault();
      this.#use('keys');
      this.#setKey(keyOfCode(event.code), true);
    };
    const release = (event: KeyboardEvent) => {
      if (event.key === 'Meta') this.#releaseAll(); // macOS reports no key that is let go while that is down.
      this.#setKey(keyOfCode(event.code), false);
    };
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', release, { signal, capture: true }); // A panel may keep its events to itself.
  }

  #listenToMouse(pointerLock: boolean, signal: AbortSignal): void {
    const element = this.#element;
    const press = (event: MouseEvent) => {
      if (!this.#enabled) return;
      if (this.locked) return this.#setKey(mouseButtons[event.button], true);
      this.#isDragging = true;
      // A browser refuses in a frame that lacks the permission, and just after Esc. The drag then does the looking.
      if (pointerLock) Promise.resolve(element.requestPointerLock?.()).catch(() => undefined);
    };
    const release = (event: MouseEvent) => {
      this.#isDragging = false;
      this.#setKey(mouseButtons[event.button], false);
    };
    const move = (event: MouseEvent) => {
      if (this.locked || this.#isDragging) this.#target.controls.moveMouse(event.movementX, event.movementY);
    };
    const scroll = (event: WheelEvent) => {
      if (!this.#enabled || event.ctrlKey) return; // That zooms the page.
      event.preventDefault();
      this.#target.controls.scroll(-event.deltaY / (notch[event.deltaMode] ?? 1));
    };
    element.addEventListener('mousedown', press, { signal });
    element.addEventListener('wheel', scroll, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => this.#enabled && event.preventDefault(), { signal });
    addEventListener('mouseup', release, { signal });
    addEventListener('mousemove', move, { signal });
  }
}
