// The score, the readings, a level's hints and the row of keys.
import type { Devices } from 'amble3d/three';
import { byId, inWords, make, setText, titleOf } from './dom.js';
import type { Contents, Playground, Status } from './module.js';
import { actionsDuring, bindingLabel } from './prompts.js';

/** Seconds: enough to read a hint for one who runs through its box, and how long it stays after that is left. */
const hintSeconds = { least: 4, linger: 2 };

function clockText(seconds: number): string {
  const tenths = Math.floor(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** One decimal, and never "-0.0". */
const onePlace = (value: number) => (Math.round(value * 10) / 10 + 0).toFixed(1);

export class Hud {
  readonly #seenHints = new Set<string>();
  #hint = '';
  #hintSecondsLeft = 0;
  /** All that the prompts were last made from. */
  #promptsFor = '';

  constructor(
    private readonly game: Playground,
    private readonly devices: Devices,
  ) {}

  /** For a new level, or a restart. */
  forgetHints(): void {
    this.#seenHints.clear();
    this.#hintSecondsLeft = 0;
  }

  /** For when a setting has changed. */
  forgetPrompts(): void {
    this.#promptsFor = '';
  }

  update(status: Status, contents: Contents, seconds: number): void {
    document.body.dataset.device = this.devices.last;
    this.#showScore(status);
    setText('profile', titleOf(contents.profile));
    setText('position', Array.from(status.position, onePlace).join('   '));
    setText('speed', `${onePlace(status.speed)} m/s`);
    setText('move', inWords(status.move));
    byId('crosshair').hidden = !status.firstPerson;
    this.#showLock(status.lock);
    this.#timeHint(status.hint, seconds);

    const { last, locked } = this.devices;
    const promptsFor = [last, locked, status.move, status.checkpoint >= 0, this.#hint].join();
    if (promptsFor === this.#promptsFor) return;
    this.#promptsFor = promptsFor;
    this.#showPrompts(status, contents);
    this.#showHint();
  }

  #showScore({ score, pickups, seconds, won }: Status): void {
    byId('score').hidden = pickups === 0;
    setText('stars', String(score));
    setText('all-stars', `/ ${pickups}`);
    setText('clock', clockText(seconds));
    byId('win').hidden = !won;
    if (!won) return;
    setText('found', pickups === 1 ? 'You found it' : `You found all ${pickups}`);
    setText('winning-time', clockText(seconds));
  }

  #showLock(lock: Status['lock']): void {
    byId('lock').hidden = !lock;
    if (!lock) return;
    const [left, top, height] = [50 + 50 * lock.x, 50 - 50 * lock.y, 100 * lock.radius].map((share) => `${share}%`);
    Object.assign(byId('lock').style, { left, top, height });
  }

  /** Each is shown once. */
  #timeHint(inside: string, seconds: number): void {
    if (inside && !this.#seenHints.has(inside)) {
      this.#seenHints.add((this.#hint = inside));
      this.#hintSecondsLeft = hintSeconds.least;
    }
    this.#hintSecondsLeft -= seconds;
    if (inside === this.#hint && this.#hintSecondsLeft > 0) {
      this.#hintSecondsLeft = Math.max(this.#hintSecondsLeft, hintSeconds.linger);
    }
    byId('hint').classList.toggle('shown', this.#hintSecondsLeft > 0);
  }

  /** A binding's name in braces is shown as its key. */
  #showHint(): void {
    const pieces = this.#hint.split(/(\{\w+\})/).map((piece, index) => {
      const label = index % 2 === 1 && bindingLabel(this.game, piece.slice(1, -1), this.devices.last);
      return label ? make('kbd', {}, label) : piece;
    });
    byId('hint').replaceChildren(...pieces);
  }

  #showPrompts(status: Status, contents: Contents): void {
    const { last, locked } = this.devices;
    const label = (name: string) => bindingLabel(this.game, name, last) ?? '';
    const actions = actionsDuring(this.game, status.move, contents.hasTargets);
    this.devices.setTouchButtons(actions);
    const isPad = last === 'pad';
    const prompts = [
      [isPad ? 'Left stick' : ['forward', 'left', 'back', 'right'].map(label).join(' '), 'Move'],
      [isPad ? 'Right stick' : locked ? 'Mouse' : 'Click', 'Look'],
      ...actions.map((action) => [label(action.binding.replace('bindings.', '')), action.label]),
      ...(status.checkpoint >= 0 ? [['R', 'Checkpoint']] : []),
      ['Tab', 'Tune'],
      ['Esc', 'Menu'],
    ];
    const shown = prompts.map(([key = '', action = '']) => make('span', {}, make('kbd', {}, key), action));
    byId('prompts').replaceChildren(...shown);
  }
}
