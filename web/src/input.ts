// What a player or an enemy means to do.
import { call, decodeWith, encodeWith, error, stamped, type Bytes } from './calls.js';
import { array, onlyFields, whole } from './checks.js';
import { alone, get, put } from './fields.js';
import * as abi from './generated/c.js';
import { AmbleCommand, AmbleInput } from './generated/c.js';
import { c, heap } from './runtime.js';

/** Bits of `held` and `pressed`. `use` and `fire` are for the game to act on, and `game1` on are its own. */
export const Button = Object.freeze({
  jump: abi.AMBLE_JUMP,
  sprint: abi.AMBLE_SPRINT,
  crouch: abi.AMBLE_CROUCH,
  fly: abi.AMBLE_FLY,
  use: abi.AMBLE_USE,
  fire: abi.AMBLE_FIRE,
  dash: abi.AMBLE_DASH,
  lock: abi.AMBLE_LOCK,
  game1: abi.AMBLE_GAME_1,
  game2: abi.AMBLE_GAME_2,
  game3: abi.AMBLE_GAME_3,
  game4: abi.AMBLE_GAME_4,
  game5: abi.AMBLE_GAME_5,
  game6: abi.AMBLE_GAME_6,
  game7: abi.AMBLE_GAME_7,
  game8: abi.AMBLE_GAME_8,
});

const buttonCount = 16;

export const buttons = (value: unknown, name = 'buttons'): number => whole(value, name, 2 ** buttonCount - 1);

/** One frame of intent. Controls make it, or the game fills in what it needs. Left and right are the screen's. */
export interface Input {
  /** Stick right, -1 to 1, after the dead zone. */
  moveX: number;
  /** Stick up. */
  moveY: number;
  /** Up in flight, -1 to 1. */
  rise: number;
  /** A stick that turns the view right, -1 to 1: a rate. */
  turnX: number;
  turnY: number;
  /** Degrees that a mouse has turned the view right: a displacement. */
  lookX: number;
  lookY: number;
  /** Notches of a wheel; positive is nearer. */
  zoom: number;
  /** `Button` bits. One that was not held in the last frame counts as pressed. */
  held: number;
  /** How often each button was pressed, by its bit's number. It catches taps that are shorter than a frame. */
  presses: readonly number[];
}

/** One tick of intent: all that a server, an enemy or a replay needs. */
export interface Command {
  /** Stick right, -1 to 1. */
  moveX: number;
  /** Stick up. A length over 1 counts as 1. */
  moveY: number;
  /** Up in flight, -1 to 1. */
  rise: number;
  /** The yaw along which stick up moves. */
  heading: number;
  /** Where the view looks: for strafing, flight and aiming. */
  yaw: number;
  pitch: number;
  /** `Button` bits. */
  held: number;
  /** Each press is in exactly one command. */
  pressed: number;
}

const checkInput = onlyFields<Partial<Input>>(
  'an input',
  ...(['moveX', 'moveY', 'rise', 'turnX', 'turnY', 'lookX', 'lookY', 'zoom', 'held', 'presses'] as const),
);

export function passInput(input: Partial<Input>): number {
  checkInput(input);
  const at = stamped(AmbleInput);
  put.f32(at, AmbleInput.move_x, input.moveX ?? 0, 'moveX');
  put.f32(at, AmbleInput.move_y, input.moveY ?? 0, 'moveY');
  put.f32(at, AmbleInput.rise, input.rise ?? 0, 'rise');
  put.f32(at, AmbleInput.turn_x, input.turnX ?? 0, 'turnX');
  put.f32(at, AmbleInput.turn_y, input.turnY ?? 0, 'turnY');
  put.f32(at, AmbleInput.look_x, input.lookX ?? 0, 'lookX');
  put.f32(at, AmbleInput.look_y, input.lookY ?? 0, 'lookY');
  put.f32(at, AmbleInput.zoom, input.zoom ?? 0, 'zoom');
  put.u16(at, AmbleInput.held, input.held ?? 0, 'held');
  if (input.presses !== undefined) {
    const presses = array(input.presses, 'presses');
    whole(presses.length, 'presses.length', buttonCount);
    presses.forEach((count, bit) => put.u8(at + AmbleInput.presses + bit, alone, count, 'each of presses'));
  }
  return at;
}

export function readInput(at: number): Input {
  return {
    moveX: get.f32(at, AmbleInput.move_x),
    moveY: get.f32(at, AmbleInput.move_y),
    rise: get.f32(at, AmbleInput.rise),
    turnX: get.f32(at, AmbleInput.turn_x),
    turnY: get.f32(at, AmbleInput.turn_y),
    lookX: get.f32(at, AmbleInput.look_x),
    lookY: get.f32(at, AmbleInput.look_y),
    zoom: get.f32(at, AmbleInput.zoom),
    held: get.u16(at, AmbleInput.held),
    presses: get.list(at + AmbleInput.presses, buttonCount, 1, (count) => heap.getUint8(count)),
  };
}

const checkCommand = onlyFields<Partial<Command>>(
  'a command',
  ...(['moveX', 'moveY', 'rise', 'heading', 'yaw', 'pitch', 'held', 'pressed'] as const),
);

export function passCommand(command: Partial<Command>): number {
  checkCommand(command);
  const at = stamped(AmbleCommand);
  put.f32(at, AmbleCommand.move_x, command.moveX ?? 0, 'moveX');
  put.f32(at, AmbleCommand.move_y, command.moveY ?? 0, 'moveY');
  put.f32(at, AmbleCommand.rise, command.rise ?? 0, 'rise');
  put.f32(at, AmbleCommand.heading, command.heading ?? 0, 'heading');
  put.f32(at, AmbleCommand.yaw, command.yaw ?? 0, 'yaw');
  put.f32(at, AmbleCommand.pitch, command.pitch ?? 0, 'pitch');
  put.u16(at, AmbleCommand.held, command.held ?? 0, 'held');
  put.u16(at, AmbleCommand.pressed, command.pressed ?? 0, 'pressed');
  return at;
}

export function readCommand(at: number): Command {
  return {
    moveX: get.f32(at, AmbleCommand.move_x),
    moveY: get.f32(at, AmbleCommand.move_y),
    rise: get.f32(at, AmbleCommand.rise),
    heading: get.f32(at, AmbleCommand.heading),
    yaw: get.f32(at, AmbleCommand.yaw),
    pitch: get.f32(at, AmbleCommand.pitch),
    held: get.u16(at, AmbleCommand.held),
    pressed: get.u16(at, AmbleCommand.pressed),
  };
}

/** A command as bytes, which are the same as the native library's. */
export function encodeCommand(command: Partial<Command>): Uint8Array<ArrayBuffer> {
  return call(() => encodeWith((to, room) => c.amble_command_encode(passCommand(command), to, room, error())));
}

/** Throws for bytes that are cut short, damaged, of another kind or from a later release. */
export function decodeCommand(bytes: Bytes): Command {
  return call(() => {
    const at = stamped(AmbleCommand);
    decodeWith(bytes, (from, size) => c.amble_command_decode(at, from, size, error()));
    return readCommand(at);
  });
}
