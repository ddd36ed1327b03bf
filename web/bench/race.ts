// Races the package against the npm builds of Jolt and Rapier, and prints the tables of docs/web.md.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'vite';
import { amble } from './amble.js';
import { intentsAt, levels, rules, type Contender, type Level } from './course.js';
import { jolt } from './rivals/jolt.js';
import { rapier } from './rivals/rapier.js';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
const contenders = [amble, jolt, rapier];
const [warmUps, rounds] = quick ? [1, 1] : [2, 5];
const script = Array.from({ length: quick ? 180 : 600 }, (_, tick) => intentsAt(tick));
const lowestGround = -2;

interface Lap {
  /** Of processor time. */
  microseconds: number;
  /** Shows that all did the same work. */
  metresASecond: number;
  fallen: number;
}

function run(contender: Contender, level: Level): Lap {
  const walkers = contender.walkersIn(level);
  let [feet, metres] = [level.starts, 0];
  const start = process.cpuUsage();
  for (const intents of script) {
    const before = feet;
    feet = walkers.tick(intents);
    feet.forEach(({ x, z }, who) => (metres += Math.sqrt((x - before[who]!.x) ** 2 + (z - before[who]!.z) ** 2)));
  }
  const { user, system } = process.cpuUsage(start);
  walkers.free();
  const ticks = script.length * feet.length;
  return {
    microseconds: (user + system) / ticks,
    metresASecond: metres / ticks / rules.tickSeconds,
    fallen: feet.filter(({ y }) => !(y > lowestGround)).length,
  };
}

/** Each one's median lap. They take turns, so that a busy moment falls on all alike. */
function race(level: Level): Lap[] {
  const laps = Array.from({ length: warmUps + rounds }, () => contenders.map((contender) => run(contender, level)));
  return contenders.map((_, index) => {
    const own = laps.slice(warmUps).map((round) => round[index]!);
    return own.sort((a, b) => a.microseconds - b.microseconds)[own.length >> 1]!;
  });
}

function gzippedKilobytes({ files }: Pick<Contender, 'files'>): number {
  const served = (file: URL) =>
    file.pathname.endsWith('.js') ? minifySync('module.mjs', readFileSync(file, 'utf8')).code : readFileSync(file);
  return files.reduce((sum, file) => sum + gzipSync(served(file), { level: 9 }).length, 0) / 1000;
}

const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const withRatios = (figures: number[], digits: number, unit: string) =>
  figures.map(
    (figure, index) => `${figure.toFixed(digits)} ${unit}${index ? `, ${(figure / figures[0]!).toFixed(1)}×` : ''}`,
  );

console.log(`Node ${process.version} on ${cpus()[0]?.model}\n`);
printRow('', ...contenders.map(({ name }) => name), 'Mean speeds, m/s');
printRow(...Array<string>(contenders.length + 2).fill('---'));
for (const level of levels) {
  const laps = race(level);
  const speeds = laps.map(
    ({ metresASecond, fallen }) => metresASecond.toFixed(1) + (fallen ? ` (${fallen} fell)` : ''),
  );
  printRow(
    `A tick: ${level.name}`,
    ...withRatios(
      laps.map((lap) => lap.microseconds),
      1,
      'µs',
    ),
    speeds.join(', '),
  );
}
printRow('Download', ...withRatios(contenders.map(gzippedKilobytes), 0, 'KB'), '');
const core = ['amble3d', 'amble3d/amble-core.wasm'].map((name) => new URL(import.meta.resolve(name)));
printRow('With `amble-core.wasm`', `${gzippedKilobytes({ files: core }).toFixed(0)} KB`, '', '', '');
