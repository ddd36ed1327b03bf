// The frame loop, and the page's own keys and buttons.
import { keyOfCode } from 'amble3d';
import { Devices, type DeviceTarget } from 'amble3d/three';
import { MathUtils } from 'three';
import { byId, titleOf } from './dom.js';
import type { Eye } from './frame.js';
import { Hud } from './hud.js';
import { Menu } from './menu.js';
import type { Module, SettingRow, Status } from './module.js';
import { notify } from './notices.js';
import { Panel } from './panel.js';
import { qualities, type QualityChoice } from './render/quality.js';
import type { Renderer } from './render/renderer.js';
import type { Workspace } from './workspace.js';

/** A picture that is narrower than this, as on an upright phone, keeps this one's width of view and sees higher. */
const narrowestAspect = 0.75;

/** The near plane's corners stay no further out, and so clear of walls. */
function widen(eye: Eye, factor: number): void {
  eye.fieldOfView = 2 * MathUtils.radToDeg(Math.atan(factor * Math.tan(MathUtils.degToRad(eye.fieldOfView / 2))));
  eye.near /= factor;
}

export class App {
  readonly #canvas = byId<HTMLCanvasElement>('view');
  readonly #devices: Devices;
  readonly #hud: Hud;
  readonly #panel: Panel;
  readonly #menu: Menu;
  readonly #table: SettingRow[];
  #status: Status;
  /** Of the last frame that was played, or undefined after a pause. */
  #lastTime: number | undefined;

  constructor(
    module: Module,
    private readonly workspace: Workspace,
    private readonly renderer: Renderer,
    private readonly quality: QualityChoice,
  ) {
    const { game } = workspace;
    const settings = { get: (key: string) => game.setting(key) } as DeviceTarget['settings'];
    this.#table = module.settingTable();
    this.#status = game.status(1);
    this.#devices = new Devices({ controls: game, settings }, this.#canvas);
    this.#hud = new Hud(game, this.#devices);
    this.#panel = new Panel(game, this.#table, quality, workspace);
    this.#menu = new Menu(workspace, module.builtInLevels(), () => this.#restart());
    workspace.onChange = ({ isNewLevel }) => {
      if (isNewLevel) this.#hud.forgetHints();
      this.#hud.forgetPrompts();
      this.#panel.refresh();
    };

    byId('tune').onclick = () => this.#togglePanel();
    byId('pause').onclick = () => this.#pause();
    byId('again').onclick = () => this.#restart();
    addEventListener('keydown', (event) => this.#takeShortcut(event), { capture: true });
    addEventListener('resize', () => this.#menu.isOpen && this.#draw());
    document.addEventListener('visibilitychange', () => (this.#lastTime = undefined));
    // The Esc that frees the pointer never reaches the page.
    document.addEventListener('pointerlockchange', () => {
      if (!this.#devices.locked && !this.#panel.isOpen && !this.#status.won) this.#pause();
    });
  }

  /** `time` is in milliseconds. */
  frame(time: number): void {
    const isPaused = this.#menu.isOpen || this.workspace.isBusy;
    const seconds = Math.max(time - (this.#lastTime ?? time), 0) / 1000;
    this.#lastTime = isPaused ? undefined : time;
    this.#devices.enabled = !this.#menu.isOpen; // A key that goes down during a load counts once it ends.
    this.#devices.update();
    if (isPaused) return;

    const { game, contents } = this.workspace;
    const { aspect, widening } = this.#shape();
    game.advance(seconds, aspect);
    const wasWon = this.#status.won;
    const status = (this.#status = game.status(aspect));
    if (status.won && !wasWon) document.exitPointerLock?.(); // For the button that plays again.
    if (status.lock)
      status.lock = { ...status.lock, y: status.lock.y / widening, radius: status.lock.radius / widening };
    this.#hud.update(status, contents, Math.min(seconds, Number(game.setting('max_catch_up'))));
    this.quality.noteFrame(seconds);
    this.#draw();
  }

  #shape(): { aspect: number; widening: number } {
    const aspect = Math.max(this.#canvas.clientWidth, 1) / Math.max(this.#canvas.clientHeight, 1);
    return { aspect: Math.max(aspect, narrowestAspect), widening: Math.max(narrowestAspect / aspect, 1) };
  }

  #draw(): void {
    if (this.workspace.isBusy || this.#canvas.clientWidth * this.#canvas.clientHeight === 0) return;
    const { aspect, widening } = this.#shape();
    this.renderer.draw(qualities[this.quality.current], (pixelHeight) => {
      const frame = this.workspace.game.frame(aspect, pixelHeight);
      widen(frame.eye, widening);
      return frame;
    });
  }

  #pause(): void {
    if (!this.#menu.isOpen) this.#menu.open(this.#status.checkpoint >= 0);
  }

  #restart(): void {
    this.workspace.game.restart();
    this.#hud.forgetHints();
    this.#canvas.focus();
  }

  #togglePanel(): void {
    this.#panel.isOpen = !this.#panel.isOpen;
    if (this.#panel.isOpen) document.exitPointerLock?.();
    this.#canvas.focus();
  }

  #nextProfile(): void {
    const { profile, profiles } = this.workspace.contents;
    this.workspace.chooseProfile(profiles[(profiles.indexOf(profile) + 1) % profiles.length] ?? profile);
    notify('opened', 'news', [`Profile: ${titleOf(this.workspace.contents.profile)}`]);
  }

  #isBound(code: string): boolean {
    const key = keyOfCode(code);
    const bindings = this.#table.filter((row) => /^(bindings|buttons)\./.test(row.key));
    return bindings.some((row) =>
      String(this.workspace.game.setting(row.key))
        .split(', ')
        .some((each) => each === key),
    );
  }

  /** They are the window's own. One that the profile binds belongs to the game. */
  #takeShortcut(event: KeyboardEvent): void {
    const isOnGame = event.target === this.#canvas || event.target === document.body;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || this.#menu.isOpen) return;
    if (this.workspace.isBusy || (!isOnGame && event.code !== 'Escape')) return;
    const shortcuts: Record<string, (() => void) | false> = {
      Escape: () => (this.#panel.isOpen ? this.#togglePanel() : this.#pause()),
      Tab: !event.shiftKey && (() => this.#togglePanel()), // Shift and Tab still go through the page's controls.
      KeyP: () => this.#nextProfile(),
      KeyR: () => this.workspace.game.returnToCheckpoint(),
      Backspace: () => this.#restart(),
      Enter: this.#status.won && (() => this.#restart()),
    };
    const shortcut = shortcuts[event.code];
    if (!shortcut || (event.code !== 'Escape' && this.#isBound(event.code))) return;
    event.preventDefault();
    shortcut();
  }
}
