// The user's own files, dropped or picked. They never leave the browser.
import type { Module } from './module.js';

/** Files by their paths within what was dropped. */
export type Files = Map<string, File>;

const openable = /\.(glb|gltf|vrm|obj|toml)$/i;
/** All of a drop is held in memory, and some of it twice. */
const mostBytes = 512 * 2 ** 20;
const mostFiles = 2000;

async function addEntry(files: Files, entry: FileSystemEntry): Promise<void> {
  if (entry.name.startsWith('.') || entry.name === '__MACOSX') return;
  if (files.size >= mostFiles) throw new Error(`That is more than ${mostFiles} files. Drop only the model's folder.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const inner of some) await addEntry(files, inner);
  }
}

export const pickedFiles = (list: Iterable<File>): Files => new Map([...list].map((file) => [file.name, file]));

/** Call it during the event, after which a transfer is empty. */
export async function droppedFiles(transfer: DataTransfer): Promise<Files> {
  const files = pickedFiles(transfer.files);
  const folders = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
  for (const folder of folders as FileSystemEntry[]) {
    files.delete(folder.name);
    await addEntry(files, folder);
  }
  return files;
}

/**
 * The models, largest first so that a character comes before its clips, and then the profiles. With neither, the first
 * file, of which the reader will say what is wrong.
 */
export function filesToOpen(files: Files): string[] {
  const rank = ([path, file]: [string, File]) => (/\.toml$/i.test(path) ? 0 : file.size);
  const known = [...files].filter(([path]) => openable.test(path)).sort((a, b) => rank(b) - rank(a));
  return (known.length > 0 ? known : [...files].slice(0, 1)).map(([path]) => path);
}

let drops = 0;

/** Lets the module read the files by their own paths, for as long as `work` lasts. */
export async function withFiles(module: Module, files: Files, work: () => Promise<void>): Promise<void> {
  const bytes = [...files.values()].reduce((sum, file) => sum + file.size, 0);
  if (bytes > mostBytes) {
    const names = filesToOpen(files).join(', ');
    throw new Error(`${names}: that is more than the ${mostBytes / 2 ** 20} MiB that the page takes; use 'amble play'`);
  }
  const folder = `/dropped/${++drops}`;
  const written: string[] = [];
  try {
    for (const [path, file] of files) {
      const contents = await file.arrayBuffer().catch((cause: Error) => {
        throw new Error(`${path}: cannot read it: ${cause.message}`, { cause });
      });
      module.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ''));
      module.FS.writeFile(`${folder}/${path}`, new Uint8Array(contents), { canOwn: true });
      written.push(`${folder}/${path}`);
    }
    module.FS.chdir(folder);
    await work();
  } finally {
    for (const path of written) module.FS.unlink(path);
  }
}

export function download(name: string, text: string): void {
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
