// A square floor at some height, as glTF that is compressed in each of the two ways.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MeshoptEncoder } from 'meshoptimizer';

const indices = [0, 1, 2, 0, 2, 3];
const cornersAt = (height: number) => [
  [-8, height, -8],
  [-8, height, 8],
  [8, height, 8],
  [8, height, -8],
];
const positionsAccessor = { componentType: 5126, count: 4, type: 'VEC3' };
const indicesAccessor = { componentType: 5125, count: indices.length, type: 'SCALAR' };

const embedded = (bytes: Uint8Array) => ({
  byteLength: bytes.length,
  uri: `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`,
});

function gltf(extension: string, primitive: object, rest: object): string {
  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsRequired: [extension],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, ...primitive }] }],
    ...rest,
  });
}

/** Draco's encoder works on files, in `folder`. */
export function dracoFloor(folder: string, height: number): string {
  const [source, packed] = [join(folder, 'floor.obj'), join(folder, 'floor.drc')];
  writeFileSync(
    source,
    `${cornersAt(height)
      .map((corner) => `v ${corner.join(' ')}\n`)
      .join('')}f 1 2 3\nf 1 3 4\n`,
  );
  execFileSync('draco_encoder', ['-i', source, '-o', packed]);
  const buffer = embedded(readFileSync(packed));
  const extensions = { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } };
  return gltf(
    'KHR_draco_mesh_compression',
    { extensions },
    {
      accessors: [positionsAccessor, indicesAccessor],
      bufferViews: [{ buffer: 0, byteLength: buffer.byteLength }],
      buffers: [buffer],
    },
  );
}

/** Its positions are filtered too. */
export async function meshoptFloor(height: number): Promise<string> {
  await MeshoptEncoder.ready;
  const filtered = MeshoptEncoder.encodeFilterExp(Float32Array.from(cornersAt(height).flat()), 4, 12, 16);
  const parts = [
    { bytes: filtered, count: 4, byteStride: 12, mode: 'ATTRIBUTES', filter: 'EXPONENTIAL' },
    {
      bytes: new Uint8Array(Uint32Array.from(indices).buffer),
      count: indices.length,
      byteStride: 4,
      mode: 'TRIANGLES',
    },
  ] as const;
  const buffers = parts.map(({ bytes, count, byteStride, mode }) =>
    embedded(MeshoptEncoder.encodeGltfBuffer(bytes, count, byteStride, mode)),
  );
  return gltf(
    'EXT_meshopt_compression',
    {},
    {
      accessors: [positionsAccessor, indicesAccessor].map((accessor, bufferView) => ({ ...accessor, bufferView })),
      bufferViews: parts.map(({ bytes, ...layout }, buffer) => ({
        buffer: parts.length,
        byteLength: bytes.length,
        extensions: { EXT_meshopt_compression: { ...layout, buffer, byteLength: buffers[buffer]!.byteLength } },
      })),
      buffers: [
        ...buffers,
        { byteLength: filtered.length, extensions: { EXT_meshopt_compression: { fallback: true } } },
      ],
    },
  );
}
