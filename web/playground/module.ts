// The tool's own readers, rules and rigs, as WebAssembly. module/bindings.cpp is the other side.
import type { DeviceTarget } from 'amble3d/three';
import type { Decoders } from './decoders.js';
import type { Frame, ModelData, Thing } from './frame.js';

/** A change that fails changes nothing. */
export type Attempt = { warnings: string[]; error?: undefined } | { warnings?: undefined; error: string };

export type SettingValue = number | boolean | string;

export interface SettingRow {
  key: string;
  whole: boolean;
  min: number;
  max: number;
  unit: string;
  help: string;
  choices: string[];
}

export interface Status {
  score: number;
  pickups: number;
  seconds: number;
  won: boolean;
  /** Of the hint's box that the player is in, or empty. */
  hint: string;
  /** -1 for none. */
  checkpoint: number;
  position: Float64Array;
  speed: number;
  /** `'walk'`, `'air'` or a move's name. */
  move: string;
  firstPerson: boolean;
  /** Where a locked target is, from -1 to 1 across the picture, and its radius in halves of the picture's height. */
  lock?: { x: number; y: number; radius: number };
}

export interface Contents {
  level: string;
  scale: number;
  hasTargets: boolean;
  character: string;
  profile: string;
  profiles: string[];
  /** The models of the level and the character, as they were uploaded. */
  levelModel: number;
  characterModel: number;
}

export type Playground = DeviceTarget['controls'] & {
  /** A built-in level, or a file: a level, a character, its clips or a profile. */
  open(name: string): Attempt;
  rescale(scale: number): Attempt;
  useBuiltInCharacter(): Attempt;
  chooseProfile(name: string): Attempt;
  /** `'KEY=VALUE'`. */
  assign(assignment: string): Attempt;
  untune(): Attempt;
  setting(key: string): SettingValue | undefined;
  savedSetting(key: string): SettingValue | undefined;
  profileAsToml(): string;
  contents(): Contents;
  /** Runs a frame. One of 0 seconds is a pause. */
  advance(seconds: number, aspect: number): void;
  restart(): void;
  returnToCheckpoint(): void;
  status(aspect: number): Status;
  frame(aspect: number, pixelHeight: number): Frame;
  stillThings(): Thing[];
};

export interface Module {
  /** It reads the built-in character and tokens, and must then open a level before anything else. */
  Playground: new (upload: (id: number, model: ModelData) => void) => Playground;
  settingTable(): SettingRow[];
  builtInLevels(): { name: string; summary: string }[];
  noise(): { size: number; rgba: Uint8Array };
  /** Set before a user's model is opened. */
  decoders?: Decoders;
  /** Emscripten's files in memory. */
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    unlink(path: string): void;
    chdir(path: string): void;
  };
}
