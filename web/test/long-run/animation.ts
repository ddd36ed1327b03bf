// Weights, feet, knees and hands, as in tests/portability/animation_run.hpp.
import { Animator, Player, solveTwoBones, type Gait, type Leg } from 'amble3d';
import { Dice, fidget, inMetres, stations, times, worldOfLevel, type Hash } from './course.js';

/** In sixty-fourths of a metre. */
function legAt(index: number, legs: number, gait: Gait): Leg {
  const phase = (Math.trunc(gait.phase * 64) + (index % 2 === index >> 1 ? 0 : 32)) % 64;
  const swing = gait.idle > 0.5 ? 0 : phase < 32 ? phase - 16 : 48 - phase;
  const lift = gait.idle > 0.5 || phase < 32 ? 0 : ((phase - 32) * (64 - phase)) >> 5;
  const x = index % 2 === 0 ? -6 : 6;
  const z = legs === 2 ? 0 : index < 2 ? -32 : 32;
  const point = (up: number, back: number) => ({ x: x / 64, y: up / 64, z: (z + back) / 64 });
  return {
    hip: point(56, 0),
    knee: point(32, Math.trunc(swing / 2) - 10),
    ankle: point(lift + 6, swing),
    heel: point(lift, swing + 4),
    toe: point(lift, swing - 12),
  };
}

export function playAnimation(hash: Hash): void {
  using world = worldOfLevel(hash);
  const player = new Player(world, { profile: 'adventure' });
  const animator = new Animator(player);
  const dice = new Dice(4);

  for (const [index, station] of stations.entries()) {
    const round = index + 1;
    const count = round % 3 === 0 ? 4 : 2;
    player.settings.move.facing = round % 2 === 0 ? 'view' : 'travel';
    animator.setOptions({ sideStride: round % 4 === 0 ? 0.75 : 0 });
    player.place(inMetres(station));
    const input = { moveX: 0, moveY: 0, held: 0, lookX: 0 };
    for (let frame = 0; frame < 200; frame++) {
      fidget(dice, input);
      input.lookX = dice.roll(-24, 32) / 16;
      const seconds = dice.roll(4, 40) / 1024;
      player.update(seconds, input);
      const { figure, twist, left, landing } = animator.update(seconds);
      const legs = times(count, (leg) => legAt(leg, count, figure.gait));
      const body = animator.placeFeet(legs);
      const hands = animator.placeHands();
      times(3, () => hash.succeeded());
      hash.floats(figure.gait.phase, twist, left, landing);
      hash.doubles(body.position.y);
      hash.floats(body.rotation.w);
      hash.doubles(hands.left.point.y);
      hash.floats(hands.right.weight);
      body.feet.forEach((foot, leg) => {
        const { hip: root, knee: middle, ankle: end } = legs[leg]!;
        hash.vectors(solveTwoBones({ root, middle, end, target: foot.ankle, bend: { x: 0, y: 0, z: -1 } }).middle);
        hash.floats(foot.rotation.w);
        hash.flags(foot.planted);
      });
    }
  }
}
