// The pause menu, and files that are picked in it or dropped on the page.
import { byId, inWords, make, titleOf } from './dom.js';
import { droppedFiles, pickedFiles } from './files.js';
import type { Module } from './module.js';
import type { Workspace } from './workspace.js';

export class Menu {
  readonly #dialog = byId<HTMLDialogElement>('menu');

  constructor(
    private readonly workspace: Workspace,
    private readonly levels: ReturnType<Module['builtInLevels']>,
    restart: () => void,
  ) {
    const picker = byId<HTMLInputElement>('picker');
    byId('resume').onclick = () => this.close();
    byId('restart').onclick = this.#closing(restart);
    byId('checkpoint').onclick = this.#closing(() => workspace.game.returnToCheckpoint());
    byId('own-character').onclick = this.#closing(() => workspace.useBuiltInCharacter());
    byId('open').onclick = () => picker.click();
    picker.onchange = this.#closing(() => {
      workspace.openFiles(pickedFiles(picker.files ?? []));
      picker.value = ''; // So that the same file can be picked again, once it is changed.
    });
    this.#dialog.onclose = () => byId('view').focus(); // Or Space would press the button that opened it.
    this.#listenForDrops();
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  open(hasCheckpoint: boolean): void {
    const { workspace } = this;
    const { level, profile, profiles, character } = workspace.contents;
    const choice = (isChosen: boolean, choose: () => void, ...label: (Node | string)[]) =>
      make('button', { ariaPressed: String(isChosen), onclick: this.#closing(choose) }, ...label);
    byId('levels').replaceChildren(
      ...this.levels.map(({ name, summary }) =>
        choice(name === level, () => workspace.openBuiltIn(name), inWords(name), make('small', {}, summary)),
      ),
    );
    byId('profiles').replaceChildren(
      ...profiles.map((name) => choice(name === profile, () => workspace.chooseProfile(name), titleOf(name))),
    );
    byId('checkpoint').hidden = !hasCheckpoint;
    byId('own-character').hidden = !character.includes('.');
    this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  #closing(action: () => void): () => void {
    return () => {
      this.close();
      action();
    };
  }

  #listenForDrops(): void {
    const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      byId('drop').hidden = false;
    });
    addEventListener('dragleave', (event) => (byId('drop').hidden ||= !event.relatedTarget));
    addEventListener('drop', (event) => {
      if (!event.dataTransfer || !carriesFiles(event)) return;
      event.preventDefault();
      byId('drop').hidden = true;
      this.close();
      this.workspace.openFiles(droppedFiles(event.dataTransfer));
    });
  }
}
