// What is in play, and each change to it, with its progress and its messages. A change that fails changes nothing.
import { showFailure, showProgress, showState, showStep } from './cover.js';
import { loadDecoders } from './decoders.js';
import { titleOf } from './dom.js';
import { loadLevel } from './downloads.js';
import { filesToOpen, withFiles, type Files } from './files.js';
import type { Attempt, Contents, Module, Playground, SettingValue } from './module.js';
import { clearNotice, notify } from './notices.js';
import type { Renderer } from './render/renderer.js';

/** The tool's messages name its flags. */
const forThePage = (message: string) =>
  message
    .replace('try --scale', 'set Tune > This page > Level scale to')
    .replace('with --clips', 'by dropping a file of them')
    .replace(/ --(spawn|scale|clips)\b.*/, "$& (in 'amble play')");

/** The module reports all that it foresees. After anything else, such as a lack of memory, it cannot go on. */
function orCrash(title: string, change: () => Attempt): Attempt {
  try {
    return change();
  } catch (error) {
    showFailure(`${title} has stopped the playground: ${(error as Error).message}. Reload the page to go on.`);
    throw error;
  }
}

export class Workspace {
  readonly game: Playground;
  contents: Contents;
  /** Called after each change. */
  onChange: (change: { isNewLevel: boolean }) => void = () => undefined;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  /** The level must have been downloaded. Await `ready` before the first frame. */
  constructor(
    private readonly module: Module,
    private readonly renderer: Renderer,
    level: string,
  ) {
    this.game = new module.Playground((id, model) => renderer.upload(id, model));
    const { error } = this.game.open(level);
    if (error !== undefined) throw new Error(error);
    this.contents = this.game.contents();
  }

  async ready(): Promise<void> {
    await this.renderer.setScenery(this.game.stillThings(), []);
  }

  /** While it is, the renderer may lack what a frame needs. */
  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  openBuiltIn(name: string): void {
    this.#load(async () => {
      await loadLevel(this.module, name, (share) => showProgress(`Loading ${titleOf(name)}`, share));
      return this.#take(titleOf(name), () => this.game.open(name));
    });
  }

  openFiles(coming: Files | Promise<Files>): void {
    this.#load(async () => {
      const files = await coming;
      const paths = filesToOpen(files);
      if (paths.length === 0) throw new Error('There is no file in that to open.');
      showProgress('Reading', 0);
      if (paths.some((path) => !/\.toml$/i.test(path))) this.module.decoders = await loadDecoders();
      const all = { opened: [] as string[], warnings: [] as string[], errors: [] as string[] };
      await withFiles(this.module, files, async () => {
        for (const path of paths) {
          const { warnings = [], error } = await this.#take(path, () => this.game.open(path));
          all.warnings.push(...warnings);
          if (error === undefined) all.opened.push(path);
          else all.errors.push(forThePage(error));
        }
      });
      if (all.opened.length > 0) notify('opened', 'news', [`Opened ${all.opened.join(', ')}`]);
      notify('errors', 'error', all.errors);
      return { warnings: all.warnings };
    });
  }

  useBuiltInCharacter(): void {
    this.#load(() => this.#take('the fox', () => this.game.useBuiltInCharacter()));
  }

  rescale(scale: number): void {
    if (scale !== this.contents.scale) this.#load(() => this.#take('the level', () => this.game.rescale(scale)));
  }

  chooseProfile(name: string): void {
    this.#tune(this.game.chooseProfile(name));
  }

  assign(key: string, value: SettingValue): void {
    this.#tune(this.game.assign(`${key}=${String(value).replace(/^(-?)Infinity$/, '$1inf')}`));
  }

  untune(): void {
    this.#tune(this.game.untune());
  }

  #tune({ error }: Attempt): void {
    notify('tuning', 'error', error === undefined ? [] : [error]);
    this.contents = this.game.contents();
    this.onChange({ isNewLevel: false });
  }

  /** One at a time, behind the cover. */
  #load(work: () => Promise<Attempt>): void {
    this.#waiting++;
    showState('opening');
    this.#queue = this.#queue.then(async () => {
      for (const topic of ['opened', 'warnings', 'errors', 'tuning']) clearNotice(topic);
      const { warnings = [], error } = await work().catch((cause: Error): Attempt => ({ error: cause.message }));
      notify('warnings', 'warning', warnings.map(forThePage));
      if (error !== undefined) notify('errors', 'error', [error]);
      if (--this.#waiting === 0) showState('playing');
    });
  }

  async #take(title: string, change: () => Attempt): Promise<Attempt> {
    await showStep(`Opening ${title}`);
    const before = this.contents;
    const attempt = orCrash(title, change);
    const now = (this.contents = this.game.contents());
    const released = (['levelModel', 'characterModel'] as const).filter((model) => before[model] !== now[model]);
    if (released.length > 0) {
      const ids = released.map((model) => before[model]);
      attempt.warnings?.push(...(await this.renderer.setScenery(this.game.stillThings(), ids)));
    }
    this.onChange({ isNewLevel: released.includes('levelModel') });
    return attempt;
  }
}
