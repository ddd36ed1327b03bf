// The tuning panel: a few sliders to start with, and then every setting of the library's table.
import { GUI, type Controller } from 'lil-gui';
import { byId, inWords, titleOf } from './dom.js';
import { download } from './files.js';
import type { Playground, SettingRow, SettingValue } from './module.js';
import { qualityNames, type QualityChoice } from './render/quality.js';

export interface PanelActions {
  chooseProfile(name: string): void;
  assign(key: string, value: SettingValue): void;
  untune(): void;
  rescale(scale: number): void;
}

/** The table's own ranges are too wide to slide along. */
const firstSliders: [key: string, label: string, min: number, max: number][] = [
  ['move.speed', 'Speed', 0, 15],
  ['move.acceleration', 'Acceleration', 1, 40],
  ['jump.height', 'Jump height', 0, 6],
  ['move.gravity', 'Gravity', -60, -2],
  ['jump.air_jumps', 'Jumps in the air', 0, 5],
  ['camera.distance', 'Camera distance', 1, 15],
  ['camera.field_of_view', 'Field of view', 30, 110],
];
/** Any other setting has a slider if its range is no wider than this, or it is an angle. */
const widestSlider = 10;
const sliderSteps = 1000;

/** A float has seven digits, and its double shows seventeen. */
const shown = (value: SettingValue | undefined) =>
  typeof value === 'number' && Math.fround(value) === value ? Number(value.toPrecision(7)) : value;

export class Panel {
  #gui: GUI | undefined;
  #profiles: Controller | undefined;
  readonly #rows = new Map<Controller, string>();

  constructor(
    private readonly game: Playground,
    private readonly table: SettingRow[],
    private readonly quality: QualityChoice,
    private readonly actions: PanelActions,
  ) {}

  get isOpen(): boolean {
    return !byId('panel').hidden;
  }

  set isOpen(isOpen: boolean) {
    byId('panel').hidden = !isOpen;
    byId('tune').ariaExpanded = String(isOpen);
    if (isOpen) this.#gui ??= this.#build();
    this.refresh();
  }

  /** Shows the game's settings as they are. One that differs from its profile's is gold. */
  refresh(): void {
    if (!this.isOpen) return;
    this.#profiles?.options(Object.fromEntries(this.game.contents().profiles.map((name) => [titleOf(name), name])));
    for (const controller of this.#gui?.controllersRecursive() ?? []) controller.updateDisplay();
    for (const [{ domElement }, key] of this.#rows) {
      domElement.classList.toggle('changed', this.game.setting(key) !== this.game.savedSetting(key));
    }
  }

  #build(): GUI {
    const { game, actions } = this;
    const gui = new GUI({ container: byId('panel'), closeFolders: true });
    // The panel keeps the keys while it has the focus, which only typing needs.
    gui.domElement.addEventListener('click', ({ target, detail }) => {
      if (detail > 0 && !(target as Element).matches('select, input:not([type=checkbox])')) byId('view').focus();
    });
    const top = {
      get profile() {
        return game.contents().profile;
      },
      set profile(name) {
        actions.chooseProfile(name);
        byId('view').focus();
      },
      untune: () => actions.untune(),
      download: () => download(game.contents().profile.replace(/.*\/|\.toml$/gi, '') + '.toml', game.profileAsToml()),
    };
    this.#profiles = gui.add(top, 'profile', []).name('Profile');
    for (const [key, label, min, max] of firstSliders) {
      const row = this.table.find((each) => each.key === key);
      if (row) this.#addRow(gui, { ...row, min, max }, label, true);
    }
    gui.add(top, 'download').name('Download TOML').domElement.classList.add('download');
    gui.add(top, 'untune').name('Undo all changes');

    const folders = new Map<string, GUI>();
    for (const row of this.table) {
      const [name = '', group = 'general'] = row.key.split('.').reverse();
      const folder = folders.get(group) ?? gui.addFolder(inWords(group));
      folders.set(group, folder);
      const span = row.max - row.min;
      this.#addRow(folder, row, inWords(name), span <= widestSlider || (row.unit === 'deg' && Number.isFinite(span)));
    }
    const page = gui.addFolder('This page');
    page.add(this.quality, 'chosen', ['automatic', ...qualityNames]).name('Quality');
    this.#addScale(page);
    return gui;
  }

  /** It opens the level again, so it waits for the typing to end. */
  #addScale(folder: GUI): void {
    let typed: number | undefined;
    const get = () => typed ?? this.game.contents().scale;
    const level = Object.defineProperty({ scale: 1 }, 'scale', { get, set: (scale: number) => (typed = scale) });
    const finish = (scale: number) => {
      typed = undefined;
      this.actions.rescale(scale);
    };
    folder.add(level, 'scale').name('Level scale').onFinishChange(finish);
  }

  #addRow(
    folder: GUI,
    { key, whole, min, max, unit, help, choices }: SettingRow,
    label: string,
    slides: boolean,
  ): void {
    const kind = typeof this.game.setting(key);
    const isText = kind === 'string' && choices.length === 0;
    const assign = (value: SettingValue) => this.actions.assign(key, value);
    let typed: string | undefined; // Half of a key's name is no binding.
    const holder = Object.defineProperty<Record<string, SettingValue>>({}, key, {
      get: () => typed ?? shown(this.game.setting(key)),
      set: (value: SettingValue) => (isText ? (typed = String(value)) : assign(value)),
    });
    const controller = choices.length > 0 ? folder.add(holder, key, choices) : folder.add(holder, key);
    if (kind === 'number' && slides) controller.min(min).max(max);
    if (kind === 'number' && (whole || slides)) {
      controller.step(whole ? 1 : 10 ** Math.ceil(Math.log10((max - min) / sliderSteps)));
    }
    if (isText) {
      controller.onFinishChange((value: string) => {
        typed = undefined;
        assign(`"${value}"`);
      });
    }
    controller.name(label).domElement.title = `${key}${unit && ` (${unit})`}: ${help}`;
    this.#rows.set(controller, key);
  }
}
