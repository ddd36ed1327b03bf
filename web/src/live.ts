// Objects whose properties are the fields of a struct in the library's memory, for a game to read and assign.
import { get, put } from './fields.js';
import type { Offset } from './generated/c.js';
import type { Handle } from './handle.js';
import type { BodyId, Vec3 } from './values.js';

export interface LiveField<T> {
  get(at: number): T;
  set?(at: number, value: T, name: string): void;
}

/** Makes such an object for the struct at an address. It may be used as long as `owner` may, and in the same ways. */
export type LiveStruct<T> = (owner: Handle, at: number) => T;

export function liveStruct<T>(name: string, fields: { [Key in keyof T]: LiveField<T[Key]> }): LiveStruct<T> {
  class Live {
    readonly #owner: Handle;
    readonly #at: number;

    constructor(owner: Handle, at: number) {
      this.#owner = owner;
      this.#at = at;
      Object.preventExtensions(this);
    }

    static {
      for (const [key, field] of Object.entries<LiveField<unknown>>(fields)) {
        Object.defineProperty(this.prototype, key, {
          enumerable: true,
          get(this: Live) {
            // Frozen, so that `drive.carry.x = 1` fails, where it would otherwise change only a copy.
            return this.#owner.read(() => Object.freeze(field.get(this.#at)));
          },
          set(this: Live, value: unknown) {
            if (!field.set) throw new TypeError(`${name}.${key} is only to be read`);
            this.#owner.change(() => field.set?.(this.#at, value, `${name}.${key}`));
          },
        });
      }
    }
  }
  return (owner, at) => new Live(owner, at) as T;
}

function fieldOf<Type extends string, T>(
  read: (at: number, field: Offset<Type>) => T,
  write: (at: number, field: Offset<Type>, value: T, name: string) => void,
) {
  return (field: Offset<Type>): LiveField<T> => ({
    get: (at) => read(at, field),
    set: (at, value, name) => write(at, field, value, name),
  });
}

export const live = {
  f32: fieldOf<'f32', number>(get.f32, put.f32),
  i32: fieldOf<'i32', number>(get.i32, put.i32),
  u16: fieldOf<'u16', number>(get.u16, put.u16),
  bool: fieldOf<'bool', boolean>(get.bool, put.bool),
  id: fieldOf<'id', BodyId>(get.id, put.id),
  vec3: fieldOf<'AmbleVec3', Vec3>(get.vec3, put.vec3),
  position: fieldOf<'AmblePosition', Vec3>(get.position, put.position),
};

/** A few 32-bit floats, by index. */
export type Numbers<Index extends number> = Record<Index, number>;

export function liveNumbers<Index extends number>(name: string, count: number): LiveStruct<Numbers<Index>> {
  const fields = Array.from({ length: count }, (_, index) => live.f32((index * 4) as Offset<'f32'>));
  return liveStruct(name, fields);
}
