// The level, the script and the hash of tests/portability/course.hpp and long_run.cpp.
import { World, type Character, type Player, type Vec3, type View } from 'amble3d';

/** A place in sixteenths of a metre: right, up and back. */
export type Spot = readonly [x: number, y: number, z: number];

export const inMetres = ([x, y, z]: Spot): Vec3 => ({ x: x / 16, y: y / 16, z: z / 16 });
export const beside = (from: Spot, x: number, y: number, z: number): Spot => [from[0] + x, from[1] + y, from[2] + z];

export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  roll(low: number, high: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + ((this.#state >>> 8) % (high - low + 1));
  }
}

/** A restless thumb. */
export function fidget(dice: Dice, intent: { moveX: number; moveY: number; held: number }): void {
  if (dice.roll(0, 25) !== 0) return;
  intent.moveX = dice.roll(-64, 64) / 64;
  intent.moveY = dice.roll(-32, 64) / 64;
  intent.held = dice.roll(0, 7) & dice.roll(0, 7);
}

const quad = (a: Spot, b: Spot, c: Spot, d: Spot): Spot[] => [a, b, c, a, c, d];

/** `lean` draws the top in from each side. */
export function box([west, low, north]: Spot, [east, high, south]: Spot, lean = 0): Spot[] {
  const corner = (index: number, y: number, inset: number): Spot => [
    index % 4 < 2 ? west + inset : east - inset,
    y,
    (index + 1) % 4 < 2 ? north + inset : south - inset,
  ];
  const under = (index: number) => corner(index, low, 0);
  const top = (index: number) => corner(index, high, lean);
  return [
    ...quad(top(0), top(1), top(2), top(3)),
    ...quad(under(3), under(2), under(1), under(0)),
    ...times(4, (side) => quad(under(side), under(side + 1), top(side + 1), top(side))).flat(),
  ];
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const [west, north] = [-448, -464];
const ground = (column: number, row: number): Spot => [
  west + column * 32,
  0 - ((column * column * 7 + row * row * 13 + column * row) % 9),
  north + row * 32,
];

export const level: Spot[] = [
  times(28, (c) =>
    times(29, (r) => quad(ground(c, r), ground(c, r + 1), ground(c + 1, r + 1), ground(c + 1, r))).flat(),
  ),
  [
    box([west, -16, north], [-west, 200, north + 16]),
    box([west, -16, -north - 16], [-west, 200, -north]),
    box([west, -16, north], [west + 16, 200, -north]),
    box([-west - 16, -16, north], [-west, 200, -north]),
  ],
  times(12, (step) => box([-48, -16, -48 - 6 * step], [48, 3 * step - 3, -42 - 6 * step])),
  [box([100, -16, -60], [220, 80, 60], 55), box([-220, 20, -40], [-140, 28, 40])],
  times(13, (post) => box([-100 + 17 * post, -16, 90], [-97 + 18 * post, 64, 94 + post])),
  [
    quad([-300, -8, 200], [-300, -8, 260], [-200, 40, 260], [-200, 40, 200]),
    quad([-200, 40, 200], [-200, 40, 260], [-100, -8, 260], [-100, -8, 200]),
  ],
].flat(2);

export const stations: Spot[] = [
  [0, 2, 0],
  [128, 70, 0],
  [0, 30, 250],
  [-180, 0, 70],
  [0, 2, 130],
];

export const flatten = (points: Vec3[]): number[] => points.flatMap(({ x, y, z }) => [x, y, z]);

/** The level in metres, for the parts of the run that need nothing else in it. */
export function worldOfLevel(hash: Hash): World {
  const world = new World();
  world.add({ positions: flatten(level.map(inMetres)) });
  hash.succeeded();
  return world;
}

/** 64-bit FNV-1a, in two halves, over each number's little-endian bytes. */
export class Hash {
  #high = 0xcbf29ce4;
  #low = 0x84222325;
  readonly #bytes = new DataView(new ArrayBuffer(8));

  #addBytes(count: number): void {
    for (let index = 0; index < count; index++) {
      const low = (this.#low ^ this.#bytes.getUint8(index)) >>> 0;
      const product = low * 0x1b3;
      this.#high = (Math.imul(this.#high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
      this.#low = product >>> 0;
    }
  }

  floats(...numbers: number[]): void {
    for (const number of numbers) {
      this.#bytes.setFloat32(0, number, true);
      this.#addBytes(4);
    }
  }

  doubles(...numbers: number[]): void {
    for (const number of numbers) {
      this.#bytes.setFloat64(0, number, true);
      this.#addBytes(8);
    }
  }

  whole(number: number, bytes: number): void {
    this.#bytes.setUint32(0, number % 2 ** 32, true);
    this.#bytes.setUint32(4, Math.floor(number / 2 ** 32), true);
    this.#addBytes(bytes);
  }

  flags(...flags: boolean[]): void {
    for (const flag of flags) this.whole(Number(flag), 1);
  }

  /** Stands for an outcome's `ok()`, where a failure would have been thrown. */
  succeeded(): void {
    this.flags(true);
  }

  vectors(...vectors: Vec3[]): void {
    for (const { x, y, z } of vectors) this.floats(x, y, z);
  }

  character(character: Character): void {
    const { position, ground } = character;
    this.doubles(position.x, position.y, position.z);
    this.vectors(character.velocity, character.rideVelocity, character.achievedVelocity);
    this.floats(character.facing);
    this.whole(ground.body, 8);
    this.whole(ground.material, 4);
    this.vectors(character.groundNormal);
    this.flags(character.grounded, character.sliding, character.crouching, character.flying);
  }

  player(player: Player, view: View = player.view(1)): void {
    const { idle, walk, run, jump, fall, phase, cadence } = player.gait;
    this.character(player);
    this.floats(view.yaw, view.pitch, view.zoom, idle, walk, run, jump, fall, phase, cadence);
  }

  toString(): string {
    return [this.#high, this.#low].map((half) => half.toString(16).padStart(8, '0')).join('');
  }
}
