// A game's own ways to move.
import { checked, error, Kept, stamped, writeText } from './calls.js';
import { array, flag, hasMethod, object, onlyFields, positive, whole } from './checks.js';
import { get, pass, put, returnedVec3 } from './fields.js';
import {
  AmbleCommand,
  AmbleMove,
  AmbleMoveState,
  AmbleMoveTick,
  AmbleRootClip,
  AmbleRootKey,
  AmbleSidePath,
} from './generated/c.js';
import { buttons, type Command } from './input.js';
import { live, liveNumbers, liveStruct, type Numbers } from './live.js';
import { lend, LentCharacter, LentWorld, Registry, Rehearsal, type Loan } from './loans.js';
import { moveNames, readAnchor, writeAnchor, type Drive, type MoveState } from './move-state.js';
import type { AnyWorld } from './queries.js';
import { c, callbacks } from './runtime.js';
import type { BodyId, Filter, Vec3 } from './values.js';

/**
 * One way to move. If it keeps all that it remembers in its tick's `state`, `numbers` and `memory`, it predicts, rolls
 * back, saves and replays as walking does.
 */
export interface Move {
  /** Saved states know the move by it. */
  readonly name: string;
  /**
   * Returns whether the move has the character in this tick. Moves are asked in order until one has it; if none has, it
   * walks. What a move changes stays even if it returns false, so it can launch the character and let go.
   */
  steer?(tick: MoveTick): boolean;
  /** Runs in every tick, before any move is asked: for cooldowns and winds. */
  update?(tick: MoveTick): void;
}

/** A side-scroller's way through a level, as straight pieces. An open one goes straight on past its ends. */
export interface SidePath {
  /** From the left of the picture to the right. */
  points: readonly Vec3[];
  closed?: boolean;
  /** If there is one, the points are in its own axes, and go where it goes. */
  body?: BodyId;
}

/** The track of a clip's root, for a model that starts out at yaw 0. */
export interface RootClip {
  /** At least two, evenly spaced from the clip's start to its end. */
  keys: readonly { position: Vec3; yaw?: number }[];
  seconds: number;
  loops?: boolean;
  /** Its height moves the character too, in place of gravity. */
  flies?: boolean;
}

type OwnState = Readonly<Pick<MoveState, 'seconds'>> & Pick<MoveState, 'phase' | 'direction' | 'anchor'>;

const liveState = liveStruct<OwnState>('state', {
  seconds: { get: (at) => get.f32(at, AmbleMoveState.seconds) },
  phase: live.i32(AmbleMoveState.phase),
  direction: live.vec3(AmbleMoveState.direction),
  anchor: {
    get: (at) => readAnchor(at + AmbleMoveState.anchor),
    set: (at, anchor) => writeAnchor(at + AmbleMoveState.anchor, anchor),
  },
});

const liveCommand = liveStruct<Command>('command', {
  moveX: live.f32(AmbleCommand.move_x),
  moveY: live.f32(AmbleCommand.move_y),
  rise: live.f32(AmbleCommand.rise),
  heading: live.f32(AmbleCommand.heading),
  yaw: live.f32(AmbleCommand.yaw),
  pitch: live.f32(AmbleCommand.pitch),
  held: live.u16(AmbleCommand.held),
  pressed: live.u16(AmbleCommand.pressed),
});

const liveStateNumbers = liveNumbers<0 | 1 | 2 | 3>('numbers', 4);
const liveMemory = liveNumbers<0 | 1 | 2 | 3>('memory', 4);

function passRootClip(clip: RootClip): number {
  const at = stamped(AmbleRootClip);
  const [keys, count] = pass.list(object(clip, 'clip').keys, 'keys', AmbleRootKey.sizeof, (to, key, name) => {
    put.vec3(to, AmbleRootKey.position, key.position, `${name}.position`);
    put.f32(to, AmbleRootKey.yaw, key.yaw ?? 0, `${name}.yaw`);
  });
  put.pointer(at, AmbleRootClip.keys, keys);
  put.i32(at, AmbleRootClip.count, whole(count, 'keys.length', undefined, 2), 'keys.length');
  put.f32(at, AmbleRootClip.seconds, positive(clip.seconds, 'seconds'), 'seconds');
  put.bool(at, AmbleRootClip.loops, clip.loops ?? false, 'loops');
  put.bool(at, AmbleRootClip.flies, clip.flies ?? false, 'flies');
  return at;
}

/** What a move is given, for as long as its call lasts. It may change what it finds here, and nothing else. */
export class MoveTick {
  readonly #loan: Loan;
  #character: LentCharacter | undefined;
  #rehearsal: Rehearsal | undefined;

  /** @internal */
  constructor(loan: Loan) {
    this.#loan = loan;
  }

  /** Read it, launch it, or set its velocity, facing and up. */
  get character(): LentCharacter {
    const address = get.u32(this.#loan.address, AmbleMoveTick.character);
    return (this.#character ??= new LentCharacter(this.#loan, address, true));
  }

  get drive(): Drive {
    return this.character.drive;
  }

  /** Later moves, and walking, see any change. */
  get command(): Command {
    return liveCommand(this.#loan, get.u32(this.#loan.address, AmbleMoveTick.command));
  }

  /** This move's own. It is kept while `steer` returns true, and is fresh otherwise. */
  get state(): OwnState {
    return liveState(this.#loan, get.u32(this.#loan.address, AmbleMoveTick.move));
  }

  /** Four numbers that are kept as `state` is. */
  get numbers(): Numbers<0 | 1 | 2 | 3> {
    return liveStateNumbers(this.#loan, get.u32(this.#loan.address, AmbleMoveTick.move) + AmbleMoveState.numbers);
  }

  /** Four that are kept at all times: a cooldown, or a count. Up to 8 moves can hold anything but zeros. */
  get memory(): Numbers<0 | 1 | 2 | 3> {
    return liveMemory(this.#loan, get.u32(this.#loan.address, AmbleMoveTick.memory));
  }

  get world(): AnyWorld {
    return new LentWorld(this.#loan, get.u32(this.#loan.address, AmbleMoveTick.world));
  }

  /** What the character collides with. */
  get filter(): Required<Filter> {
    return get.filter(this.#loan.address, AmbleMoveTick.filter);
  }

  /** The tick's length. */
  get seconds(): number {
    return get.f64(this.#loan.address, AmbleMoveTick.seconds);
  }

  /** Whether this move had the character in the last tick. */
  get active(): boolean {
    return get.bool(this.#loan.address, AmbleMoveTick.active);
  }

  /** Whether one of some `Button`s was pressed in this tick or within `jump.buffer_time`. If so, it is used up. */
  takePress(pressed: number): boolean {
    return c.amble_take_press(this.#loan.address, buttons(pressed)) === 1;
  }

  /** The level direction that the stick asks for, as long as it is pushed: 0 to 1. */
  stickDirection(): Vec3 {
    return this.#loan.read((tick) => returnedVec3((at) => c.amble_stick_direction(at, tick)));
  }

  /** Where the view looks, of length 1. */
  viewDirection(): Vec3 {
    return this.#loan.read((tick) => returnedVec3((at) => c.amble_view_direction(at, tick)));
  }

  /** Turns the model as walking does: toward its travel, or the view. */
  turnModel(): void {
    c.amble_turn_model(this.#loan.address);
  }

  /** Turns, walks and jumps as if no move had the character: for one that changes only part of that, such as a glide. */
  steerOnFoot(): void {
    c.amble_steer_on_foot(this.#loan.address);
  }

  /** Jumps from wherever it is, as walking would from the ground. For a move that then lets go. */
  startJump(levelVelocity: Vec3): void {
    this.#loan.change((tick) => c.amble_start_jump(tick, pass.vec3(levelVelocity, 'levelVelocity')));
  }

  /** A fresh copy of the character, on which to try something out. It takes the place of the last. */
  rehearse(): Rehearsal {
    this.#rehearsal?.end('was replaced by a later rehearsal');
    return (this.#rehearsal = new Rehearsal(this.#loan, c.amble_rehearsal_copy(this.#loan.address), true));
  }

  /** Plays this tick's part of a clip, and returns false once that has ended. It keeps its time in `numbers[0]`. */
  playRootMotion(clip: RootClip): boolean {
    return this.#loan.change((tick) => c.amble_play_root_motion(tick, passRootClip(clip)) === 1);
  }
}

const registry = new Registry<Move>();
const moveOf = (tick: number) => registry.get(get.u32(tick, AmbleMoveTick.user));

function steer(tick: number): boolean {
  const move = moveOf(tick);
  return lend(tick, (loan) => flag(move?.steer?.(new MoveTick(loan)), `the answer of the move '${move?.name}'`));
}

function update(tick: number): void {
  lend(tick, (loan) => {
    moveOf(tick)?.update?.(new MoveTick(loan));
    return true;
  });
}

const checkPath = onlyFields<SidePath>('a path', 'points', 'closed', 'body');

/** The library's list for one character: the game's own moves, the built-in ones, and a path. */
export class MoveList {
  readonly address: number;
  readonly moves: readonly Move[];
  readonly path: SidePath | null;
  readonly #kept = new Kept();
  readonly #keys: number[] = [];

  constructor(moves: readonly Move[], path: SidePath | null) {
    Object.assign(callbacks, { steer, update });
    this.moves = [...array(moves, 'moves')];
    this.path = path;
    this.address = checked(c.amble_moves_create(0, 0, error()));
    try {
      for (const move of this.moves) this.#add(object(move, 'each of moves'));
      checked(c.amble_moves_add_built_in(this.address, error()));
      if (path !== null) this.#addPath(path);
    } catch (failure) {
      this.free();
      throw failure;
    }
  }

  #add(move: Move): void {
    const at = stamped(AmbleMove);
    const name = writeText(move.name, "a move's name", this.#kept.take);
    const key = registry.add(move);
    this.#keys.push(key);
    put.pointer(at, AmbleMove.name, name);
    put.pointer(at, AmbleMove.user, key);
    c.amble_web_bind_move(at, hasMethod(move, 'steer'), hasMethod(move, 'update'));
    checked(c.amble_moves_add(this.address, at, error()));
    moveNames.set(c.amble_move_id(name) >>> 0, move.name);
  }

  #addPath(path: SidePath): void {
    checkPath(path);
    const at = stamped(AmbleSidePath, this.#kept.take);
    const [points, count] = pass.positions(path.points, this.#kept.take);
    put.pointer(at, AmbleSidePath.points, points);
    put.i32(at, AmbleSidePath.count, count, 'points.length');
    put.bool(at, AmbleSidePath.closed, path.closed ?? false, 'closed');
    put.id(at, AmbleSidePath.body, path.body ?? 0, 'body');
    checked(c.amble_moves_add_path(this.address, at, error()));
  }

  free(): void {
    c.amble_moves_destroy(this.address);
    this.#kept.free();
    for (const key of this.#keys) registry.delete(key);
  }
}
