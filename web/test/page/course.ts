// A small level with marks, as a user might export it.
import { BoxGeometry } from 'three';

export const hint = 'Press {jump} <img src=x> {nothing}';

/**
 * The player starts on a floor, facing -Z, in a hint's box. Ahead are a star and a portal, which leads to a far ledge
 * with a second star. Behind is a lift, which goes 4 m up and down, and is too thick to get under.
 */
export function course(): { gltf: string; bin: Uint8Array } {
  const cube = new BoxGeometry().toNonIndexed().getAttribute('position').array;
  const lift = { times: [0, 1, 2, 3], places: [0, 0, 4, 0].flatMap((height) => [0, height - 3, 24]) };
  const floats = Float32Array.from([...cube, ...lift.times, ...lift.places]);
  const box = (name: string, translation: number[], scale: number[]) => ({ name, mesh: 0, translation, scale });
  const nodes = [
    box('Lift', [0, -3, 24], [40, 6, 40]),
    box('Floor', [0, -0.5, -18], [200, 1, 44]),
    box('Ledge', [500, -0.5, 0], [200, 1, 200]),
    { name: 'Spawn' },
    { name: 'Start-hint', scale: [3, 3, 3], extras: { text: hint } },
    { name: 'Near-pickup', translation: [0, 1, -2] },
    { name: 'Door-portal', translation: [0, 1.1, -5] },
    { name: 'Door-portal.001', translation: [500, 1.1, 0], rotation: [0, 1, 0, 0] },
    { name: 'Far-pickup', translation: [500, 1, -4] },
    { name: 'Coin-pikcup' },
  ];
  const accessor = (first: number, count: number, type: string) => {
    return { bufferView: 0, byteOffset: 4 * first, componentType: 5126, count, type };
  };
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [...nodes.keys()] }],
    nodes,
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    animations: [
      { samplers: [{ input: 1, output: 2 }], channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }] },
    ],
    accessors: [
      accessor(0, cube.length / 3, 'VEC3'),
      accessor(cube.length, 4, 'SCALAR'),
      accessor(cube.length + 4, 4, 'VEC3'),
    ],
    bufferViews: [{ buffer: 0, byteLength: floats.byteLength }],
    buffers: [{ uri: 'course.bin', byteLength: floats.byteLength }],
  };
  return { gltf: JSON.stringify(gltf), bin: new Uint8Array(floats.buffer) };
}
