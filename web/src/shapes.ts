// Shapes, as plain objects. A world copies what it needs of them.
import { copyIn, stamped, temporary } from './calls.js';
import { finite, object, onlyFields, positive, whole, wrongType } from './checks.js';
import { pass, put } from './fields.js';
import { AmbleHeightField, AmbleMesh, AmbleShape } from './generated/c.js';
import { c } from './runtime.js';
import type { Vec3 } from './values.js';

/** Triangles, anticlockwise from outside. Each list is an array or a typed array. */
export interface MeshShape {
  kind?: 'mesh';
  /** x, y and z for each vertex. */
  positions: ArrayLike<number>;
  /** Three for each triangle. With none, the vertices are taken in threes. */
  indices?: ArrayLike<number>;
  /** One for each triangle. */
  materials?: ArrayLike<number>;
}

/** A grid of heights along the world's up, with the first over the body's origin. Where y is up, columns go along x. */
export interface HeightFieldShape {
  kind: 'heightField';
  /** `columns * rows` of them, row after row. */
  heights: ArrayLike<number>;
  columns: number;
  rows: number;
  /** From one sample to the next; at first 1. For oblong cells, scale the body. */
  spacing?: number;
  /** One for each cell, 0 to 255, row after row: `(columns - 1) * (rows - 1)` in all. */
  materials?: ArrayLike<number>;
  /** Likewise. A cell is left out where this is not 0. */
  holes?: ArrayLike<number>;
}

/** A box, a sphere or a capsule has its centre at the origin. A capsule stands upright, and `height` is tip to tip. */
export type Shape =
  | MeshShape
  | HeightFieldShape
  | { kind: 'box'; size: Vec3 }
  | { kind: 'sphere'; radius: number }
  | { kind: 'capsule'; radius: number; height: number }
  | { kind: 'hull'; positions: ArrayLike<number> };

/** Copies a list of numbers, none of which may change on the way but by rounding to a float. */
function passNumbers(
  numbers: ArrayLike<number>,
  name: string,
  Type: Float32ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor,
  count?: number,
): number {
  const isList = Array.isArray(numbers) || (ArrayBuffer.isView(numbers) && 'length' in numbers);
  if (!isList) throw wrongType(numbers, name, 'an array or a typed array');
  if (count !== undefined && numbers.length !== count) {
    throw new RangeError(`${name} must have ${count} numbers, but has ${numbers.length}`);
  }
  if (numbers instanceof Type) return copyIn(numbers);
  const copy = new Type(numbers.length);
  const isWhole = Type !== Float32Array;
  for (let index = 0; index < copy.length; index++) {
    const number: unknown = numbers[index];
    if (typeof number !== 'number') throw wrongType(number, `${name}[${index}]`, 'a number');
    copy[index] = number;
    if (isWhole && copy[index] !== number) whole(number, `${name}[${index}]`, 256 ** Type.BYTES_PER_ELEMENT - 1);
  }
  return copyIn(copy);
}

function passPoints(positions: ArrayLike<number>): [first: number, count: number] {
  const first = passNumbers(positions, 'positions', Float32Array);
  if (positions.length % 3 === 0) return [first, positions.length / 3];
  throw new RangeError(`positions must have three numbers for each vertex, but has ${positions.length}`);
}

const checkMesh = onlyFields<MeshShape>('a mesh', 'kind', 'positions', 'indices', 'materials');

function passMesh(mesh: MeshShape): number {
  checkMesh(mesh);
  const { positions, indices, materials } = mesh;
  const at = stamped(AmbleMesh);
  const [first, vertexCount] = passPoints(positions);
  put.pointer(at, AmbleMesh.positions, first);
  put.u32(at, AmbleMesh.vertex_count, vertexCount, 'the count of vertices');
  if (indices !== undefined) {
    put.pointer(at, AmbleMesh.indices32, passNumbers(indices, 'indices', Uint32Array));
    put.u32(at, AmbleMesh.index_count, indices.length, 'the count of indices');
  }
  if (materials !== undefined) {
    const triangles = Math.floor((indices?.length ?? vertexCount) / 3);
    put.pointer(at, AmbleMesh.materials, passNumbers(materials, 'materials', Uint32Array, triangles));
  }
  return at;
}

const checkHeightField = onlyFields<HeightFieldShape>(
  'a height field',
  ...(['kind', 'heights', 'columns', 'rows', 'spacing', 'materials', 'holes'] as const),
);

function passHeightField(field: HeightFieldShape): number {
  checkHeightField(field);
  const at = stamped(AmbleHeightField);
  const columns = whole(field.columns, 'columns', 2 ** 31, 2);
  const rows = whole(field.rows, 'rows', 2 ** 31, 2);
  put.u32(at, AmbleHeightField.columns, columns, 'columns');
  put.u32(at, AmbleHeightField.rows, rows, 'rows');
  put.f32(at, AmbleHeightField.spacing, positive(field.spacing ?? 1, 'spacing'), 'spacing');
  put.pointer(at, AmbleHeightField.heights, passNumbers(field.heights, 'heights', Float32Array, columns * rows));
  for (const name of ['materials', 'holes'] as const) {
    const cells = field[name];
    if (cells === undefined) continue;
    put.pointer(at, AmbleHeightField[name], passNumbers(cells, name, Uint8Array, (columns - 1) * (rows - 1)));
  }
  return at;
}

export function passShape(shape: Shape): number {
  const at = temporary(AmbleShape.sizeof);
  const kind: unknown = object(shape, 'shape').kind;
  switch (shape.kind) {
    case undefined:
    case 'mesh':
      c.amble_shape_mesh(at, passMesh(shape));
      return at;
    case 'heightField':
      c.amble_shape_height_field(at, passHeightField(shape));
      return at;
    case 'box':
      onlyFields<typeof shape>('a box', 'kind', 'size')(shape);
      c.amble_shape_box(at, pass.vec3(shape.size, 'size'));
      return at;
    case 'sphere':
      onlyFields<typeof shape>('a sphere', 'kind', 'radius')(shape);
      c.amble_shape_sphere(at, finite(shape.radius, 'radius'));
      return at;
    case 'capsule':
      onlyFields<typeof shape>('a capsule', 'kind', 'radius', 'height')(shape);
      c.amble_shape_capsule(at, finite(shape.radius, 'radius'), finite(shape.height, 'height'));
      return at;
    case 'hull':
      onlyFields<typeof shape>('a hull', 'kind', 'positions')(shape);
      c.amble_shape_hull(at, ...passPoints(shape.positions), 0);
      return at;
    default:
      throw wrongType(kind, 'shape.kind', 'one of mesh, heightField, box, sphere, capsule, hull');
  }
}
