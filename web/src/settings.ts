// Settings and profiles. Their keys, kinds and ranges are the library's own, and their types are made from its table.
import { call, checked, error, stamped, temporary, writeText } from './calls.js';
import { AmbleError, flag, object, text, whole, wrongType } from './checks.js';
import { alone, get } from './fields.js';
import { AmbleSettingInfo } from './generated/c.js';
import { doubleKeys, type profileNames, type SettingTypes, type SettingValues } from './generated/settings.js';
import type { Handle } from './handle.js';
import { keyNumber, type Key } from './keys.js';
import { c, readText } from './runtime.js';

export type ProfileName = (typeof profileNames)[number];
/** A setting's key, such as `'move.speed'`. */
export type SettingKey = keyof SettingTypes;
/** The key of a setting that binds keys: `'bindings.jump'`, or `'buttons.hook'` for a button that the game has named. */
export type BindingKey = Extract<SettingKey, `bindings.${string}` | 'gyro.suspend'> | `buttons.${string}`;

/** Some settings, grouped as in a profile file: `{ move: { speed: 7 } }`. */
export type SettingChanges = {
  -readonly [Name in keyof SettingValues]?: Name extends 'buttons'
    ? Record<string, string>
    : Partial<SettingValues[Name]>;
};

/** What a profile file holds, as a TOML parser gives it. */
export type Profile = SettingChanges & {
  /** A later one than 1 is refused. */
  version?: number;
  /** The built-in profile to start from. */
  base?: ProfileName;
};

const kinds = ['number', 'whole_number', 'flag', 'choice', 'binding', 'name'] as const; // as AMBLE_SETTING_NUMBER on

/** Describes one setting, for a menu or an editor. */
export interface SettingInfo {
  readonly key: SettingKey;
  readonly kind: (typeof kinds)[number];
  /** For numbers. Either limit may be infinite. */
  readonly min: number;
  readonly max: number;
  /** Empty if there is none. */
  readonly unit: string;
  /** What it does, in a sentence or two. */
  readonly help: string;
  readonly choices: readonly string[];
}

const profileVersion = 1;
const textBytes = 96; // holds any setting's text
let table: ReadonlyMap<string, SettingInfo> | undefined;

function readInfo(at: number): SettingInfo {
  const choices = [];
  for (let name = get.u32(at, AmbleSettingInfo.choices); name !== 0 && get.u32(name, alone) !== 0; name += 4) {
    choices.push(readText(get.u32(name, alone)));
  }
  return Object.freeze({
    key: readText(get.u32(at, AmbleSettingInfo.key)) as SettingKey,
    kind: kinds[get.i32(at, AmbleSettingInfo.kind)] ?? 'name',
    min: get.f64(at, AmbleSettingInfo.min),
    max: get.f64(at, AmbleSettingInfo.max),
    unit: readText(get.u32(at, AmbleSettingInfo.unit)),
    help: readText(get.u32(at, AmbleSettingInfo.help)),
    choices: Object.freeze(choices),
  });
}

/** Describes every setting, in the manual's order. */
export function describeSettings(): SettingInfo[] {
  table ??= call(() => {
    const found = new Map<string, SettingInfo>();
    for (const at = stamped(AmbleSettingInfo); c.amble_setting_info(found.size, at);) {
      const info = readInfo(at);
      found.set(info.key, info);
    }
    return found;
  });
  return [...table.values()];
}

/** The library also knows keys in other letter cases, and a game's names for its buttons. */
function find(settings: number, key: string): SettingInfo {
  const known = table?.get(key);
  if (known) return known;
  const at = stamped(AmbleSettingInfo);
  checked(c.amble_find_setting(settings, writeText(key, 'key'), at, error()));
  return readInfo(at);
}

/** The shortest decimal that gives the same float: 0.35, and not 0.3499999940395355. */
function shortest(float: number): number {
  const digitsOfAFloat = 9;
  for (let digits = 1; digits <= digitsOfAFloat; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Object.is(Math.fround(decimal), float)) return decimal;
  }
  return float;
}

const isText = ({ kind }: SettingInfo) => kind === 'choice' || kind === 'binding' || kind === 'name';

export function readSetting(settings: number, name: string): number | boolean | string {
  const info = find(settings, name);
  const key = writeText(info.key, 'key');
  const at = temporary(textBytes);
  if (isText(info)) {
    checked(c.amble_settings_get_text(settings, key, at, textBytes, error()));
    return readText(at);
  }
  checked(c.amble_settings_get_number(settings, key, at, error()));
  const number = get.f64(at, alone);
  return info.kind === 'flag' ? number !== 0 : doubleKeys.includes(info.key) ? number : shortest(number);
}

function writeSetting(settings: number, name: string, value: unknown): void {
  const info = find(settings, name);
  const key = writeText(info.key, 'key');
  if (isText(info)) {
    const words = info.kind === 'name' ? value : text(value, name).toLowerCase();
    checked(c.amble_settings_set_text(settings, key, writeText(words, name), error()));
    return;
  }
  if (info.kind === 'flag') flag(value, name);
  else if (typeof value !== 'number') throw wrongType(value, name, 'a number');
  checked(c.amble_settings_set_number(settings, key, Number(value), error()));
}

/** Values by dotted keys in lower case. Buttons' names come first, since other keys may use them. */
function flatten(changes: object, name: string): Map<string, unknown> {
  const entries = Object.entries(object(changes, name)).flatMap(([group, value]: [string, unknown]) => {
    const isGroup = typeof value === 'object' && value !== null && !Array.isArray(value);
    const inner: [string, unknown][] = isGroup
      ? Object.entries(value).map(([key, v]) => [`${group}.${key}`, v])
      : [[group, value]];
    return inner.filter(([, given]) => given !== undefined);
  });
  const namesButton = (key: string) => Number(/^button_names\./i.test(key));
  const flat = new Map<string, unknown>();
  for (const [key, value] of entries.sort(([a], [b]) => namesButton(b) - namesButton(a))) {
    if (flat.has(key.toLowerCase())) throw new AmbleError(`${key} is set twice`);
    flat.set(key.toLowerCase(), value);
  }
  return flat;
}

let spareSettings = 0;

/** Makes a change to a copy, and takes that only if all of it went well. */
function changeWhole(settings: number, change: (copy: number) => void): void {
  if (spareSettings === 0) {
    const world = checked(c.amble_world_create(0, 0, 0, error()));
    spareSettings = c.amble_character_settings(checked(c.amble_character_create(world, 0, 0, error())));
  }
  c.amble_settings_copy(spareSettings, settings);
  change(spareSettings);
  checked(c.amble_settings_check(spareSettings, error()));
  c.amble_settings_copy(settings, spareSettings);
}

class SettingsMethods {
  readonly #owner: Handle;
  readonly #address: number;

  /** @internal */
  constructor(owner: Handle, address: number) {
    this.#owner = owner;
    this.#address = address;
  }

  get<Key extends SettingKey>(key: Key): SettingTypes[Key];
  get(key: BindingKey): string;
  get(key: string): unknown {
    return this.#owner.read(() => readSetting(this.#address, key));
  }

  set<Key extends SettingKey>(key: Key, value: SettingTypes[Key]): void;
  set(key: BindingKey, value: string): void;
  set(key: string, value: unknown): void {
    this.#owner.change(() => writeSetting(this.#address, key, value));
  }

  /** Changes some settings: all of them, or if one is refused or two are at odds, none. */
  assign(changes: SettingChanges): void {
    this.#owner.change(() => {
      const values = flatten(changes, 'changes');
      changeWhole(this.#address, (copy) => values.forEach((value, key) => writeSetting(copy, key, value)));
    });
  }

  /** Replaces all with a built-in profile, a profile file's contents, or another's settings. */
  load(profile: ProfileName | Profile | Settings): void {
    this.#owner.change(() => {
      if (profile instanceof SettingsMethods) {
        return profile.#owner.read(() => c.amble_settings_copy(this.#address, profile.#address));
      }
      const values = flatten(typeof profile === 'string' ? { base: profile } : profile, 'profile');
      const version = whole(values.get('version') ?? profileVersion, 'version', undefined, 1);
      if (version > profileVersion) throw new AmbleError(`the profile is of version ${version}, from a later release`);
      const base = text(values.get('base') ?? 'third_person', 'base').toLowerCase();
      values.delete('version');
      values.delete('base');
      changeWhole(this.#address, (copy) => {
        checked(c.amble_settings_use_profile(copy, writeText(base, 'base'), error()));
        values.forEach((value, key) => writeSetting(copy, key, value));
      });
    });
  }

  /** Every setting, as a plain object that `load` reads back exactly and a TOML writer turns into a profile file. */
  toProfile(): SettingValues & { version: number } {
    const profile: Record<string, unknown> = { version: profileVersion };
    for (const { key } of describeSettings()) {
      const [holder, name] = placeOf(key, profile);
      holder[name] = this.get(key);
    }
    return profile as unknown as SettingValues & { version: number };
  }

  /** Throws if two settings are at odds, such as a body that is wider than it is tall. */
  check(): void {
    this.#owner.read(() => checked(c.amble_settings_check(this.#address, error())));
  }

  /**
   * Makes `key` the first for a binding, in place of its first on the same device: the pad, or keys and mouse.
   * Any other binding that had `key` gets the replaced one instead.
   */
  rebind(binding: BindingKey, key: Key): void {
    this.#owner.change(() => {
      checked(c.amble_settings_rebind(this.#address, writeText(binding, 'binding'), keyNumber(key), error()));
    });
  }
}

/** The object that holds a dotted key, and its name there. */
function placeOf(key: string, top: Record<string, unknown>): [Record<string, unknown>, string] {
  const [group = '', name] = key.split('.');
  return name === undefined ? [top, group] : [(top[group] ??= {}) as Record<string, unknown>, name];
}

/**
 * The settings of a character, which may be changed at any time: `settings.move.speed = 7`, or
 * `settings.set('move.speed', 7)`. Lengths are metres whatever the game's units. A change that fails changes nothing.
 */
export type Settings = SettingsMethods & SettingValues;

export function createSettings(owner: Handle, address: number): Settings {
  const settings = new SettingsMethods(owner, address);
  const groups = settings as unknown as Record<string, unknown>;
  for (const { key } of describeSettings()) {
    const [holder, name] = placeOf(key, groups);
    Object.defineProperty(holder, name, {
      enumerable: true,
      get: () => settings.get(key),
      set: (value: never) => settings.set(key, value),
    });
  }
  // So that a misspelt name is an error.
  for (const group of Object.keys(groups)) Object.freeze(groups[group]);
  return Object.freeze(settings) as Settings;
}
