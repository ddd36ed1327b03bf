// The work that every contender is given: the same levels, body, starts and intents.

/** Amble's default settings, in metres and seconds. */
export const body = { radius: 0.35, height: 1.8, stepHeight: 0.35, maxSlope: 50 };
export const rules = { speed: 5, gravity: -24, jumpHeight: 1.2, tickSeconds: 1 / 60 };

export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface Level {
  name: string;
  positions: Float32Array;
  indices: Uint32Array;
  /** Of the feet. */
  starts: Point[];
}

export interface Intent {
  /** Degrees, with 0 along -Z and 90 along -X. */
  heading: number;
  jump: boolean;
}

/** One engine's characters in one level. They do not meet each other. */
export interface Walkers {
  /** Ticks them all, and returns where their feet are, as a game would need to. */
  tick(intents: Intent[]): Point[];
  free(): void;
}

export interface Contender {
  name: string;
  /** What a page downloads, with the WebAssembly as a file of its own. */
  files: URL[];
  walkersIn(level: Level): Walkers;
}

const walkerCount = 50;
const halfWidth = 40;

/** Each runs laps of about 5 m in radius from its start, and jumps every three seconds. */
export function intentsAt(tick: number): Intent[] {
  return Array.from({ length: walkerCount }, (_, who) => ({
    heading: who * 47 + tick * (who % 2 ? 1 : -0.9),
    jump: (tick + who * 7) % 180 === 179,
  }));
}

/** Steering for an engine that has none: returns the velocity for a tick. */
export function steer(velocity: Point, intent: Intent, grounded: boolean): Point {
  const share = 1 - Math.exp(-(grounded ? 14 : 5) * rules.tickSeconds);
  const yaw = (intent.heading * Math.PI) / 180;
  const takeOff = intent.jump ? Math.sqrt(-2 * rules.gravity * rules.jumpHeight) : 0;
  return {
    x: velocity.x + (-Math.sin(yaw) * rules.speed - velocity.x) * share,
    y: (grounded && velocity.y <= 0 ? takeOff : velocity.y) + rules.gravity * rules.tickSeconds,
    z: velocity.z + (-Math.cos(yaw) * rules.speed - velocity.z) * share,
  };
}

class LevelBuilder {
  readonly #positions: number[] = [];
  readonly #indices: number[] = [];

  ground(spacing: number, height: (x: number, z: number) => number): this {
    const side = (2 * halfWidth) / spacing + 1;
    for (let index = 0; index < side * side; index++) {
      const [column, row] = [index % side, Math.floor(index / side)];
      const [x, z] = [column * spacing - halfWidth, row * spacing - halfWidth];
      this.#positions.push(x, height(x, z), z);
      if (column > 0 && row > 0) this.#quad(index - side - 1, index - 1, index, index - side);
    }
    return this;
  }

  /** A block that stands on a height of 0. */
  block(x: number, z: number, width: number, height: number): void {
    const first = this.#positions.length / 3;
    for (const y of [0, height])
      this.#positions.push(x, y, z, x, y, z + width, x + width, y, z + width, x + width, y, z);
    this.#quad(first + 4, first + 5, first + 6, first + 7);
    for (let side = 0; side < 4; side++) {
      const [from, to] = [first + side, first + ((side + 1) % 4)];
      this.#quad(from, to, to + 4, from + 4);
    }
  }

  #quad(a: number, b: number, c: number, d: number): void {
    this.#indices.push(a, b, c, a, c, d);
  }

  named(name: string): Level {
    const start = (who: number) => ({ x: (who % 7) * 4 - 12, y: 2, z: Math.floor(who / 7) * 4 - 12 });
    return {
      name,
      positions: new Float32Array(this.#positions),
      indices: new Uint32Array(this.#indices),
      starts: Array.from({ length: walkerCount }, (_, who) => start(who)),
    };
  }
}

const hills = (x: number, z: number) => 1.2 * Math.sin(0.3 * x) * Math.cos(0.23 * z);

function yard(): Level {
  const builder = new LevelBuilder().ground(8, () => 0);
  for (let x = -30; x < 30; x += 4) {
    for (let z = -30; z < 30; z += 4) {
      const isPost = (x + z) % 12 === 0;
      if (isPost) builder.block(x, z, 0.6, 3);
      else
        for (let step = 0; step < 2; step++)
          builder.block(x - 1 + step / 2, z - 1 + step / 2, 2 - step, 0.2 * (step + 1));
    }
  }
  return builder.named('steps and posts');
}

export const levels: Level[] = [
  new LevelBuilder().ground(8, () => 0).named('flat'),
  yard(),
  new LevelBuilder().ground(1, hills).named('hills, 1 m mesh'),
  new LevelBuilder().ground(0.25, hills).named('hills, 0.25 m mesh'),
];
