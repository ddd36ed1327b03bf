// Reads and writes the fields of C structs. An offset carries its field's type, so a mismatch does not compile.
import { temporary } from './calls.js';
import { array, bits, finite, flag, isFiniteFloat, object, whole } from './checks.js';
import {
  AmbleCapsule,
  AmbleFilter,
  AmblePosition,
  AmbleQuat,
  AmbleSurface,
  AmbleVec3,
  type Offset,
} from './generated/c.js';
import { heap } from './runtime.js';
import { checkFilter, type BodyId, type Capsule, type Filter, type Quat, type Surface, type Vec3 } from './values.js';

/** The offset of a value that stands alone. */
export const alone = 0 as never;

const floatBytes = 4;

export const get = {
  f32: (at: number, field: Offset<'f32'>): number => heap.getFloat32(at + field, true),
  f64: (at: number, field: Offset<'f64'>): number => heap.getFloat64(at + field, true),
  i32: (at: number, field: Offset<'i32'>): number => heap.getInt32(at + field, true),
  u32: (at: number, field: Offset<'u32' | 'pointer'>): number => heap.getUint32(at + field, true),
  u16: (at: number, field: Offset<'u16'>): number => heap.getUint16(at + field, true),
  bool: (at: number, field: Offset<'bool'>): boolean => heap.getUint8(at + field) !== 0,
  id: (at: number, field: Offset<'id'>): BodyId => {
    const low = heap.getUint32(at + field, true);
    const high = heap.getUint32(at + field + 4, true);
    return high === 0 ? low : high * 2 ** 32 + low;
  },
  floats: (at: number, field: Offset<'f32[]'>, count: number): number[] => {
    return get.list(at + field, count, floatBytes, (item) => get.f32(item, alone));
  },
  vec3: (at: number, field: Offset<'AmbleVec3'>): Vec3 => {
    const v = at + field;
    return { x: get.f32(v, AmbleVec3.x), y: get.f32(v, AmbleVec3.y), z: get.f32(v, AmbleVec3.z) };
  },
  position: (at: number, field: Offset<'AmblePosition'>): Vec3 => {
    const p = at + field;
    return { x: get.f64(p, AmblePosition.x), y: get.f64(p, AmblePosition.y), z: get.f64(p, AmblePosition.z) };
  },
  quat: (at: number, field: Offset<'AmbleQuat'>): Quat => {
    const { x, y, z, w } = AmbleQuat;
    const q = at + field;
    return { x: get.f32(q, x), y: get.f32(q, y), z: get.f32(q, z), w: get.f32(q, w) };
  },
  surface: (at: number, field: Offset<'AmbleSurface'>): Surface => {
    return { body: get.id(at + field, AmbleSurface.body), material: get.u32(at + field, AmbleSurface.material) };
  },
  filter: (at: number, field: Offset<'AmbleFilter'>): Required<Filter> => {
    const f = at + field;
    return { ignoredLayers: get.u32(f, AmbleFilter.ignored_layers), self: get.id(f, AmbleFilter.self) };
  },
  list: <T>(first: number, count: number, stride: number, read: (at: number) => T): T[] => {
    const items: T[] = [];
    for (let index = 0; index < count; index++) items.push(read(first + index * stride));
    return items;
  },
};

/** The same as `finite`, but it only puts a name together for an error. */
const part = (value: unknown, name: string, axis: string) =>
  isFiniteFloat(value) ? value : finite(value, `${name}.${axis}`);

/** Each checks its value. */
export const put = {
  f32: (at: number, field: Offset<'f32'>, value: unknown, name: string): void => {
    heap.setFloat32(at + field, finite(value, name), true);
  },
  i32: (at: number, field: Offset<'i32'>, value: unknown, name: string): void => {
    heap.setInt32(at + field, whole(value, name, 2 ** 31 - 1, -(2 ** 31)), true);
  },
  u32: (at: number, field: Offset<'u32'>, value: unknown, name: string): void => {
    heap.setUint32(at + field, bits(value, name), true);
  },
  u16: (at: number, field: Offset<'u16'>, value: unknown, name: string): void => {
    heap.setUint16(at + field, whole(value, name, 0xffff), true);
  },
  u8: (at: number, field: Offset<'u8'>, value: unknown, name: string): void => {
    heap.setUint8(at + field, whole(value, name, 0xff));
  },
  bool: (at: number, field: Offset<'bool'>, value: unknown, name: string): void => {
    heap.setUint8(at + field, Number(flag(value, name)));
  },
  id: (at: number, field: Offset<'id'>, value: unknown, name: string): void => {
    heap.setBigUint64(at + field, wide(value, name), true);
  },
  pointer: (at: number, field: Offset<'pointer'>, address: number): void => {
    heap.setUint32(at + field, address, true);
  },
  vec3: (at: number, field: Offset<'AmbleVec3'>, value: Vec3, name: string): void => {
    const { x, y, z } = vector(value, name);
    heap.setFloat32(at + field + AmbleVec3.x, x, true);
    heap.setFloat32(at + field + AmbleVec3.y, y, true);
    heap.setFloat32(at + field + AmbleVec3.z, z, true);
  },
  position: (at: number, field: Offset<'AmblePosition'>, value: Vec3, name: string): void => {
    const { x, y, z } = vector(value, name);
    heap.setFloat64(at + field + AmblePosition.x, x, true);
    heap.setFloat64(at + field + AmblePosition.y, y, true);
    heap.setFloat64(at + field + AmblePosition.z, z, true);
  },
  quat: (at: number, field: Offset<'AmbleQuat'>, value: Quat, name: string): void => {
    object(value, name);
    for (const axis of ['x', 'y', 'z', 'w'] as const) {
      put.f32(at + field, AmbleQuat[axis], part(value[axis], name, axis), name);
    }
  },
};

function vector(value: Vec3, name: string): Vec3 {
  const { x, y, z } = object(value, name);
  return { x: part(x, name, 'x'), y: part(y, name, 'y'), z: part(z, name, 'z') };
}

/** A body's id, as a function takes it. */
export const wide = (id: unknown, name: string): bigint => BigInt(whole(id, name));

/** Temporary structs, for a function's arguments. */
export const pass = {
  vec3: (value: Vec3, name: string): number => {
    const at = temporary(AmbleVec3.sizeof);
    put.vec3(at, alone, value, name);
    return at;
  },
  position: (value: Vec3, name: string): number => {
    const at = temporary(AmblePosition.sizeof);
    put.position(at, alone, value, name);
    return at;
  },
  quat: (value: Quat | undefined, name: string): number => {
    const at = temporary(AmbleQuat.sizeof);
    if (value !== undefined) put.quat(at, alone, value, name);
    return at;
  },
  capsule: (value: Capsule): number => {
    const at = temporary(AmbleCapsule.sizeof);
    put.position(at, AmbleCapsule.a, object(value, 'capsule').a, 'capsule.a');
    put.position(at, AmbleCapsule.b, value.b, 'capsule.b');
    put.f32(at, AmbleCapsule.radius, value.radius, 'capsule.radius');
    return at;
  },
  filter: (value: Filter = {}): number => {
    const at = temporary(AmbleFilter.sizeof);
    checkFilter(value);
    put.u32(at, AmbleFilter.ignored_layers, value.ignoredLayers ?? 0, 'filter.ignoredLayers');
    put.id(at, AmbleFilter.self, value.self ?? 0, 'filter.self');
    return at;
  },
  /** Returns the address of the first, and how many there are. */
  list: <T>(
    items: readonly T[] | undefined,
    name: string,
    stride: number,
    write: (at: number, item: T, name: string) => void,
    take = temporary,
  ): [first: number, count: number] => {
    const copy = [...array(items, name)];
    const first = take(copy.length * stride);
    copy.forEach((item, index) => {
      write(first + index * stride, object(item, `${name}[${index}]`), `${name}[${index}]`);
    });
    return [first, copy.length];
  },
  positions: (points: readonly Vec3[] | undefined, take: (bytes: number) => number): [first: number, count: number] => {
    return pass.list(points, 'points', AmblePosition.sizeof, (at, p, name) => put.position(at, alone, p, name), take);
  },
};

/** Calls a function that returns a vector. */
export function returnedVec3(fill: (result: number) => void): Vec3 {
  const at = temporary(AmbleVec3.sizeof);
  fill(at);
  return get.vec3(at, alone);
}
