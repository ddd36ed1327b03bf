// Sticks and buttons on the screen. A stick appears under the finger: on the left to move, and on the right to look.
import type { BindingKey, Key } from '../index.js';
import type { DeviceTarget } from './devices.js';

export interface TouchButton {
  label: string;
  /** It presses the first key of this binding, such as `'bindings.jump'`. With no key it is not shown. */
  binding: BindingKey;
  /** A tap holds it down until the next, which leaves the thumb free to jump. */
  latches?: boolean;
}

export interface TouchOptions {
  /** Up to six. The first is the largest, and nearest to the thumb. By default: jump, sprint and crouch. */
  buttons?: readonly TouchButton[];
  /** Whether a finger on the right drags the view, as by default, or holds a stick that turns it. */
  look?: 'drag' | 'stick';
}

const defaultButtons: TouchButton[] = [
  { label: 'Jump', binding: 'bindings.jump' },
  { label: 'Sprint', binding: 'bindings.sprint', latches: true },
  { label: 'Crouch', binding: 'bindings.crouch' },
];

/** CSS pixels from a stick's middle to its full reading. */
const stickReach = 44;
/** Counts of a mouse for each CSS pixel of a drag: half of a phone's width is then about a quarter turn. */
const dragCounts = 3.5;

// `:where` gives these no weight, so that any rule of the page's own wins.
const styles = `
:where(.amble-touch) { position: fixed; pointer-events: none; user-select: none; -webkit-user-select: none;
  font: 600 12px system-ui, sans-serif; color: #fff; }
:where(.amble-touch[hidden], .amble-touch [hidden]) { display: none !important; }
:where(.amble-stick, .amble-knob, .amble-button) { position: absolute; box-sizing: border-box; border-radius: 50%; }
:where(.amble-stick, .amble-button) { background: #121a2659; border: 2px solid #fff7; }
:where(.amble-stick) { width: 112px; height: 112px; margin: -56px; left: 84px; top: calc(100% - 92px); opacity: .7; }
:where(.amble-stick.look) { left: calc(100% - 84px); }
:where(.amble-stick.look:not(.held)) { opacity: 0; }
:where(.amble-stick.held) { opacity: 1; }
:where(.amble-knob) { width: 50px; height: 50px; inset: 0; margin: auto; background: #fffc; }
:where(.amble-button) { width: 56px; height: 56px; display: grid; place-items: center; pointer-events: auto;
  touch-action: none; -webkit-tap-highlight-color: transparent; -webkit-touch-callout: none; }
:where(.amble-button.held) { background: #fffc; color: #121a26; }
:where(.amble-button:nth-of-type(1)) { right: 20px; bottom: 36px; width: 78px; height: 78px; font-size: 15px; }
:where(.amble-button:nth-of-type(2)) { right: 110px; bottom: 28px; }
:where(.amble-button:nth-of-type(3)) { right: 92px; bottom: 98px; }
:where(.amble-button:nth-of-type(4)) { right: 22px; bottom: 128px; }
:where(.amble-button:nth-of-type(5)) { right: 92px; bottom: 166px; }
:where(.amble-button:nth-of-type(6)) { right: 22px; bottom: 196px; }`;
const mostButtons = 6;

function part(tag: string, className: string, parent?: HTMLElement): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  parent?.append(made);
  return made;
}

interface Finger {
  move(event: PointerEvent): void;
  lift(): void;
}

export class Touch {
  readonly #overlay = part('div', 'amble-touch');
  readonly #sticks = {
    move: part('div', 'amble-stick move', this.#overlay),
    look: part('div', 'amble-stick look', this.#overlay),
  };
  readonly #buttons = new Map<HTMLElement, TouchButton>();
  readonly #fingers = new Map<number, Finger>();
  /** The key that each binding's button holds down. */
  readonly #held = new Map<BindingKey, Key>();

  constructor(
    private readonly target: DeviceTarget,
    private readonly element: HTMLElement,
    private readonly options: TouchOptions,
    signal: AbortSignal,
  ) {
    this.setButtons(options.buttons ?? defaultButtons);
    for (const stick of Object.values(this.#sticks)) part('div', 'amble-knob', stick);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    this.#overlay.hidden = true;
    const { touchAction } = element.style;
    element.style.touchAction = 'none';

    for (const surface of [element, this.#overlay]) {
      surface.addEventListener('pointerdown', (event) => this.#press(event), { signal });
      surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal }); // A long press.
    }
    addEventListener('pointermove', (event) => this.#fingers.get(event.pointerId)?.move(event), { signal });
    addEventListener('pointerup', (event) => this.#lift(event.pointerId), { signal });
    addEventListener('pointercancel', (event) => this.#lift(event.pointerId), { signal });
    signal.addEventListener('abort', () => {
      this.#overlay.remove();
      element.style.touchAction = touchAction;
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }

  setButtons(buttons: readonly TouchButton[]): void {
    if (buttons.length > mostButtons) throw new RangeError(`there is room for ${mostButtons} touch buttons`);
    for (const { binding } of buttons) this.#keyOf(binding); // Throws now for one that does not exist.
    const old = [...this.#buttons.keys()];
    this.#buttons.clear();
    for (const button of buttons) {
      const shown = old.shift() ?? part('span', 'amble-button', this.#overlay);
      shown.textContent = button.label;
      this.#buttons.set(shown, button);
    }
    for (const unused of old) unused.remove();
    for (const binding of this.#held.keys())
      if (!buttons.some((each) => each.binding === binding)) this.#set(binding, false);
  }

  /** Keeps the overlay on the element. */
  show(isShown: boolean): void {
    this.#overlay.hidden = !isShown;
    if (!isShown) return;
    if (!this.#overlay.isConnected) this.element.after(this.#overlay);
    const { left, top, width, height } = this.element.getBoundingClientRect();
    Object.assign(this.#overlay.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    for (const [shown, { binding }] of this.#buttons) {
      shown.hidden = !this.#keyOf(binding);
      shown.classList.toggle('held', this.#held.has(binding));
    }
  }

  liftAll(): void {
    for (const id of this.#fingers.keys()) this.#lift(id);
    for (const binding of this.#held.keys()) this.#set(binding, false);
  }

  #set(binding: BindingKey, down: boolean): void {
    const key = this.#held.get(binding) ?? (down ? this.#keyOf(binding) : undefined);
    if (!key) return;
    this.target.controls.setKey(key, down);
    if (down) this.#held.set(binding, key);
    else this.#held.delete(binding);
  }

  #keyOf(binding: BindingKey): Key | undefined {
    return (this.target.settings.get(binding).split(',')[0] as Key) || undefined;
  }

  #lift(id: number): void {
    this.#fingers.get(id)?.lift();
    this.#fingers.delete(id);
  }

  #press(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || this.#overlay.inert) return;
    event.preventDefault(); // Or a mouse's events would follow.
    const button = this.#buttons.get(event.target as HTMLElement);
    const { left, width } = this.element.getBoundingClientRect();
    const isMoving = event.clientX < left + width / 2 && !this.#sticks.move.classList.contains('held');
    let finger: Finger;
    if (button) finger = this.#hold(button, event);
    else if (isMoving) finger = this.#push('move', event);
    else finger = this.options.look === 'stick' ? this.#push('look', event) : this.#drag(event);
    this.#fingers.set(event.pointerId, finger);
  }

  set enabled(enabled: boolean) {
    this.#overlay.inert = !enabled;
  }

  /** One thumb can hold a button and look. */
  #hold({ binding, latches }: TouchButton, start: PointerEvent): Finger {
    this.#set(binding, !latches || !this.#held.has(binding));
    return { ...this.#drag(start), lift: () => latches || this.#set(binding, false) };
  }

  #drag(last: PointerEvent): Finger {
    const move = (now: PointerEvent) => {
      const [right, down] = [now.clientX - last.clientX, now.clientY - last.clientY];
      this.target.controls.moveMouse(dragCounts * right, dragCounts * down);
      last = now;
    };
    return { move, lift: () => undefined };
  }

  #push(name: 'move' | 'look', start: PointerEvent): Finger {
    const stick = this.#sticks[name];
    const { left, top } = this.element.getBoundingClientRect();
    const set = (right: number, down: number) => {
      const { controls, settings } = this.target;
      const share = Math.min(1, stickReach / Math.hypot(right, down));
      const reading = (share * settings.get('controls.stick_range')) / stickReach;
      controls[name === 'move' ? 'setMoveStick' : 'setLookStick'](reading * right, -reading * down);
      (stick.firstElementChild as HTMLElement).style.translate = `${share * right}px ${share * down}px`;
    };
    stick.classList.add('held');
    Object.assign(stick.style, { left: `${start.clientX - left}px`, top: `${start.clientY - top}px` });
    return {
      move: (now) => set(now.clientX - start.clientX, now.clientY - start.clientY),
      lift: () => {
        set(0, 0);
        stick.classList.remove('held');
        Object.assign(stick.style, { left: '', top: '' });
      },
    };
  }
}
