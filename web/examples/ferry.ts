// A small game for a server and a client: hook the mast of a ferry, ride it over a gap, and take the star.
// The server has the last word. The client predicts, and rolls back whenever a state arrives.
import { Button, Character, decodeCommand, encodeCommand, Player, World } from 'amble3d';
import type { BodyId, Command, Move, Profile, Vec3 } from 'amble3d';

const between = (from: Vec3, to: Vec3): Vec3 => ({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
const scaled = ({ x, y, z }: Vec3, by: number): Vec3 => ({ x: x * by, y: y * by, z: z * by });
const length = ({ x, y, z }: Vec3): number => Math.sqrt(x * x + y * y + z * z); // Math.hypot differs between engines

const [rope, reelSpeed, arm] = [30, 14, 1]; // metres, and metres a second

/** All that it remembers is in its tick's `state`, so it is saved and replayed with the character. */
export const hook: Move = {
  name: 'hook',
  steer(tick) {
    const { character, world, state, drive } = tick;
    const hand = character.capsule.b;
    if (!tick.active) {
      if (!tick.takePress(Button.fire)) return false;
      const reach = scaled(tick.viewDirection(), rope);
      const hit = world.castRay(hand, { x: hand.x + reach.x, y: hand.y + reach.y, z: hand.z + reach.z }, tick.filter);
      if (!hit) return false;
      state.anchor = world.anchorAt(hit.surface.body, hit.point);
    }
    const end = world.anchorPosition(state.anchor);
    if (!end || !(tick.command.held & Button.fire)) return false;
    const line = between(hand, end);
    const speed = Math.min(reelSpeed, (length(line) - arm) / tick.seconds);
    character.velocity = scaled(line, speed > 0 ? speed / length(line) : 0);
    drive.gravity = 0;
    drive.supported = true;
    drive.body = state.anchor.body;
    return true;
  },
};

/** Each side has its own. Its ferry goes by the tick's number, so both agree on where that is. */
export class Level {
  readonly world = new World();
  readonly star: BodyId;
  readonly deck: BodyId;
  readonly mast: BodyId;
  readonly #tickRate: number;

  constructor(tickRate: number) {
    const { world } = this;
    const island = world.store({ kind: 'box', size: { x: 10, y: 2, z: 10 } });
    for (const z of [0, -30]) world.add(island, { position: { x: 0, y: -1, z } });
    this.star = world.add({ kind: 'sphere', radius: 1 }, { position: { x: 0, y: 1, z: -30 }, volume: true });
    this.deck = world.add({ kind: 'box', size: { x: 6, y: 1, z: 6 } }, { moving: true });
    this.mast = world.add({ kind: 'capsule', radius: 0.4, height: 6 }, { moving: true });
    this.#tickRate = tickRate;
    this.moveTo(0);
  }

  /** The ferry sets out from the middle of the gap, and waits at the far side. */
  ferryAt(tick: number): number {
    return Math.max(-14 - (2 * tick) / this.#tickRate, -22);
  }

  moveTo(tick: number): void {
    this.world.moveBody(this.deck, { x: 0, y: -0.5, z: this.ferryAt(tick) });
    this.world.moveBody(this.mast, { x: 2, y: 2, z: this.ferryAt(tick) });
  }
}

const profileAt = (tickRate: number): Profile => ({ tick_rate: tickRate, network: { correction_time: 0.1 } });

export class Server {
  readonly level: Level;
  readonly character: Character;
  ticks = 0;
  won = false;

  constructor(tickRate: number) {
    this.level = new Level(tickRate);
    this.character = new Character(this.level.world, { profile: profileAt(tickRate), moves: [hook] });
  }

  /** Runs a client's next command, and returns the state to send back. */
  receive(command: Uint8Array): { ticks: number; state: Uint8Array } {
    this.level.moveTo(this.ticks++);
    const { volumeEvents } = this.character.tick(decodeCommand(command));
    this.won ||= volumeEvents.some(({ volume }) => volume.body === this.level.star);
    return { ticks: this.ticks, state: this.character.save() };
  }
}

export class Client {
  readonly level: Level;
  readonly player: Player;
  readonly history: Command[] = [];

  constructor(tickRate: number) {
    this.level = new Level(tickRate);
    this.player = new Player(this.level.world, { profile: profileAt(tickRate), moves: [hook] });
  }

  /** Runs a frame from the player's controls, and returns the commands to send. */
  frame(seconds: number): Uint8Array[] {
    return Array.from({ length: this.player.beginFrame(seconds) }, () => {
      const command = this.player.nextCommand();
      this.level.moveTo(this.history.length);
      this.player.tick(command);
      this.history.push(command);
      return encodeCommand(command);
    });
  }

  /** Takes the server's state, and runs again what the server has not seen. Returns how far off the prediction was. */
  receive({ ticks, state }: ReturnType<Server['receive']>): number {
    const predicted = this.player.position;
    this.level.moveTo(ticks - 1);
    this.player.restore(state);
    this.history.slice(ticks).forEach((command, index) => {
      this.level.moveTo(ticks + index);
      this.player.replay(command);
    });
    return length(between(predicted, this.player.position));
  }
}
