// A player and a crowd on the course, as in tests/portability/long_run.cpp.
import { Character, Crowd, Player, World, type Events, type Vec3 } from 'amble3d';
import {
  beside,
  box,
  Dice,
  fidget,
  flatten,
  inMetres,
  level,
  stations,
  times,
  type Hash,
  type Spot,
} from './course.js';

const crowdSize = 10;
const inUnreal = ([x, y, z]: Spot): Vec3 => ({ x: ((0 - z) * 100) / 16, y: (x * 100) / 16, z: (y * 100) / 16 });

export function playCrowd(hash: Hash, { unreal, rounds }: { unreal: boolean; rounds: number }): void {
  const position = unreal ? inUnreal : inMetres;
  const mesh = (corners: Spot[]) => ({ positions: flatten((unreal ? corners.toReversed() : corners).map(position)) });
  using world = new World(unreal ? { up: 'z', forward: 'x', leftHanded: true, unitsPerMetre: 100 } : {});
  world.add(mesh(level));
  const ferry = world.add(mesh(box([-64, -4, -64], [64, 0, 64])), { moving: true });

  const crowd = new Crowd(world);
  const player = new Player(crowd, { profile: { camera: { look_ahead: 0.25, orbit_rate: unreal ? 11 : Infinity } } });
  crowd.add(player, { id: crowdSize + 1 });
  const others = times(crowdSize, (index) => {
    const character = new Character(crowd, { profile: { tick_rate: 1 / Math.fround(1 / 60) } });
    crowd.add(character, { id: index + 1 });
    return { character, command: { moveX: 0, moveY: 0, held: 0, pressed: 0, heading: 0 } };
  });
  const dice = new Dice(1);
  let ticks = 0;

  function moveFerry() {
    const phase = ticks % 400;
    const swing = (phase < 200 ? phase : 400 - phase) - 100;
    const side = 300;
    const sine = (2 * side * swing) / (side * side + swing * swing);
    const w = (side * side - swing * swing) / (side * side + swing * swing);
    const rotation = { x: 0, y: unreal ? 0 : sine, z: unreal ? sine : 0, w };
    world.moveBody(ferry, position([(swing / 3) | 0, 16 + ((swing / 10) | 0), 250]), rotation);
  }

  function note({ landingSpeed, hitSpeed, stepRise, turn, contacts }: Events) {
    hash.floats(landingSpeed, hitSpeed, stepRise, turn, ...contacts.map(({ normal }) => normal.x));
  }

  function tick() {
    ticks++;
    moveFerry();
    crowd.update();
    note(player.tick(player.nextCommand()));
    hash.player(player);
    others.forEach(({ character, command }, index) => {
      const before = command.held;
      fidget(dice, command);
      command.pressed = command.held & ~before;
      command.heading = (index * 150 + ticks) / 4;
      note(character.tick(command));
      hash.character(character);
    });
  }

  for (const station of times(rounds, () => stations).flat()) {
    player.place(position(station));
    others.forEach(({ character }, index) => {
      character.place(position(beside(station, (index % 5) * 14 - 28, 4, 14 + Math.floor(index / 5) * 14)));
    });
    const input = { moveX: 0, moveY: 1, held: 0, lookX: 0, lookY: 0 };
    for (let frame = 0; frame < 500; frame++) {
      fidget(dice, input);
      input.lookX = dice.roll(-24, 32) / 16;
      input.lookY = dice.roll(-16, 16) / 16;
      for (let due = player.beginFrame(dice.roll(4, 40) / 1024, input); due > 0; due--) tick();
      const view = player.view(1.5);
      hash.floats(...view.viewMatrix, ...view.projectionMatrix, player.figure().rotation.w);
    }
  }
}
