// Every shot, blend and effect, as in tests/portability/shots_run.hpp.
import { Director, Player, type Shot } from 'amble3d';
import { beside, Dice, fidget, inMetres, stations, worldOfLevel, type Hash, type Spot } from './course.js';

function shotsAround(station: Spot): Shot[] {
  const at = (x: number, y: number, z: number) => inMetres(beside(station, x, y, z));
  const targets = [
    { id: 1, position: at(16, 24, -64), radius: 0.5 },
    { id: 2, position: at(-80, 40, 32), radius: 1 },
  ];
  const regions = [
    { min: at(-96, 16, -16), max: at(32, 48, 32) },
    { min: at(0, 16, -96), max: at(32, 48, 32) },
  ];
  return [
    { kind: 'firstPerson' },
    { kind: 'orbit', distance: 4, height: 1.5 },
    { kind: 'aim', held: 0 },
    { kind: 'room', eye: at(48, 24, 48) },
    { kind: 'lockOn', targets },
    { kind: 'rail', points: [at(-64, 48, 64), at(64, 32, 64), at(64, 8, -96)] },
    { kind: 'confined', regions },
    { kind: 'group', targets },
    { kind: 'side', yaw: 30, distance: 8, pitch: -10 },
  ];
}

export function playShots(hash: Hash): void {
  using world = worldOfLevel(hash);
  const player = new Player(world, { profile: 'adventure' });
  player.settings.assign({ camera: { recentre_delay: 0.125 }, director: { bob: 0.0625, roll: 2 } });
  const firstShots = shotsAround([0, 0, 0]);
  const director = new Director(player, firstShots);
  firstShots.forEach(() => hash.succeeded());
  const dice = new Dice(3);
  let turn = 0;

  for (const station of stations) {
    player.place(inMetres(station));
    const input = { moveX: 0, moveY: 0, held: 0, lookX: 0 };
    for (let frame = 0; frame < 30 * 7; frame++) {
      if (frame % 30 === 0) {
        const shown = turn++ % (firstShots.length + 1);
        shotsAround(station).forEach((shot, index) => director.set(index, { ...shot, enabled: index === shown }));
        director.setTarget(1);
        director.setOtherShoulder(!director.status().otherShoulder);
        director.shake({ strength: dice.roll(0, 4), seconds: 0.25 });
      }
      fidget(dice, input);
      input.lookX = frame % 64 < 24 ? dice.roll(-24, 32) / 16 : 0;
      director.update(dice.roll(4, 40) / 1024, input);
      const view = director.view(1.5);
      hash.floats(...view.viewMatrix, view.projectionMatrix[0]!);
      hash.player(player, view);
    }
  }
}
