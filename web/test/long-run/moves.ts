// Every built-in move, and one of the game's own, as in tests/portability/moves_run.hpp.
import { Button, Character, Player, World } from 'amble3d';
import type { Command, Move, ProfileName, Shape, Vec3 } from 'amble3d';
import { Dice, fidget, inMetres, type Hash, type Spot } from './course.js';

const [plain, water, ladder, planet] = [0, 1, 2, 3];
const alongX = -90;

const rollClip = {
  seconds: 0.5,
  keys: [
    { position: { x: 0, y: 0, z: 0 } },
    { position: { x: 0, y: 0, z: -1 }, yaw: 10 },
    { position: { x: -0.5, y: 0, z: -1.5 }, yaw: 45 },
  ],
};
const roll: Move = {
  name: 'roll',
  steer: (tick) => (tick.active || tick.takePress(Button.game1)) && tick.playRootMotion(rollClip),
};

/** 32-bit FNV-1a, by which a native state names its move. */
function moveId(name: string): number {
  return [...name].reduce((id, letter) => Math.imul(id ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
}

function obstacleCourse(hash: Hash): World {
  const world = new World();
  world.setMaterial(water, { water: true, belt: { x: 0, y: 0, z: 0.25 } });
  world.setMaterial(ladder, { ladder: true });
  world.setMaterial(planet, { field: 'fromOrigin' });
  function add(shape: Shape, position: Vec3, material: number) {
    world.add(shape, { position, material, volume: material === water || material === planet });
    hash.succeeded();
  }
  function box([x0, y0, z0]: Spot, [x1, y1, z1]: Spot, material = plain) {
    const middle = inMetres([(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2]);
    add({ kind: 'box', size: inMetres([x1 - x0, y1 - y0, z1 - z0]) }, middle, material);
  }
  box([-160, -80, -96], [320, 0, 96]);
  box([128, 21, -96], [160, 48, 96]);
  box([320, -80, -96], [512, -8, 96], water);
  box([320, -96, -96], [512, -80, 96]);
  box([512, -80, -96], [960, 0, 96]);
  box([574, 0, -6], [576, 96, 6], ladder);
  box([576, 0, -96], [960, 96, 96]);
  box([672, 96, -96], [960, 144, 96]);
  box([768, 144, -96], [784, 400, 96]);
  add({ kind: 'sphere', radius: 3 }, { x: 0, y: 40, z: 0 }, plain);
  add({ kind: 'sphere', radius: 8 }, { x: 0, y: 40, z: 0 }, planet);
  return world;
}

function buttonsAt(metres: number, tick: number): number {
  if (metres < 11) return metres < 6 ? Button.sprint : Button.crouch;
  if (metres > 41) return tick % 45 !== 0 ? Button.jump : 0;
  return metres > 19 ? Button.dash : 0;
}

/** The native run hashes a forecast's whole last state. Here a twin runs on, and must end where its forecast said. */
function hashForecast(hash: Hash, world: World, player: Player, command: Partial<Command>): void {
  using twin = new Character(world, { profile: player.settings, moves: [roll] });
  twin.settings.tick_rate = 64;
  twin.restore(player.save());
  const { path, end } = twin.forecast(0.5, command);
  path.forEach(() => twin.tick(command));
  if (JSON.stringify(end) !== JSON.stringify(twin.position)) throw new Error('a forecast was not the real run');
  hash.character(twin);
}

export function playMoves(hash: Hash, profile: ProfileName): void {
  using world = obstacleCourse(hash);
  const player = new Player(world, { profile, moves: [roll], position: { x: 0, y: 0.25, z: 0 }, yaw: alongX });
  player.settings.perch.enabled = true;
  const dice = new Dice(2);
  let held = 0;

  function tick(command: Partial<Command> & { held: number }) {
    player.tick({ ...command, pressed: command.held & ~held });
    held = command.held;
    const move = player.activeMove;
    hash.player(player);
    hash.whole(move ? moveId(move.name) : 0, 4);
    hash.floats(move?.numbers[0] ?? 0);
    hash.vectors(player.up);
  }

  for (let i = 0; i < 1100; i++) {
    tick({ moveY: 1, heading: alongX, yaw: alongX, held: buttonsAt(player.position.x, i) });
  }
  const xs = [0, 26, 35, 41, 47, 0];
  for (const [start, y] of [1, 0, 1, 7, 12, 44].entries()) {
    player.place({ x: xs[start]!, y, z: 0 }, alongX);
    const command = { moveX: 0, moveY: 0, held: 0, heading: 0, yaw: 0 };
    for (let i = 0; i < 300; i++) {
      fidget(dice, command);
      command.heading = command.yaw = alongX + (i % 128) / 4;
      tick({ ...command, held: command.held | ([Button.dash, Button.game1][dice.roll(0, 200)] ?? 0) });
    }
    hashForecast(hash, world, player, command);
  }
}
