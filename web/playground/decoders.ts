// What the module's readers decode here. Draco and meshoptimizer are downloaded only once a user's model is opened.
import dracoWasmUrl from 'three/examples/jsm/libs/draco/gltf/draco_decoder.wasm?url';
import dracoScriptUrl from 'three/examples/jsm/libs/draco/gltf/draco_wasm_wrapper.js?url';

interface DracoMesh {
  indices: Uint32Array;
  points: number;
  /** Fills `to` with numbers of one of glTF's component types. False if there is no such attribute of that size. */
  readAttribute(id: number, component: number, to: Uint8Array): boolean;
}

/** Each gives false or undefined for damaged data. */
export interface Decoders {
  meshopt(to: Uint8Array, count: number, stride: number, packed: Uint8Array, mode: string, filter: string): boolean;
  draco(packed: Uint8Array): DracoMesh | undefined;
}

interface Pointer {
  ptr: number;
}

/** As much of Draco's module as is used. */
interface Draco extends Record<`DT_${string}`, number> {
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
  destroy(object: Pointer): void;
  Mesh: new () => Pointer & { num_faces(): number; num_points(): number };
  Decoder: new () => {
    DecodeArrayToMesh(bytes: Uint8Array, length: number, mesh: Pointer): { ok(): boolean };
    GetTrianglesUInt32Array(mesh: Pointer, bytes: number, to: number): boolean;
    GetAttributeByUniqueId(mesh: Pointer, id: number): Pointer;
    GetAttributeDataArrayForAllPoints(
      mesh: Pointer,
      attribute: Pointer,
      type: number,
      bytes: number,
      to: number,
    ): boolean;
  };
}

declare const DracoDecoderModule: (options: { locateFile(): string }) => Promise<Draco>;

const dracoTypes: Record<number, `DT_${string}`> = {
  5120: 'DT_INT8',
  5121: 'DT_UINT8',
  5122: 'DT_INT16',
  5123: 'DT_UINT16',
  5125: 'DT_UINT32',
  5126: 'DT_FLOAT32',
};

function dracoDecoder(draco: Draco): Decoders['draco'] {
  const decoder = new draco.Decoder();
  let last: Pointer | undefined;
  const copyOut = (to: Uint8Array, write: (address: number) => boolean) => {
    const address = draco._malloc(to.length);
    const isWritten = address !== 0 && write(address);
    if (isWritten) to.set(draco.HEAPU8.subarray(address, address + to.length));
    draco._free(address);
    return isWritten;
  };
  return (packed) => {
    try {
      if (last) draco.destroy(last);
      const mesh = (last = new draco.Mesh());
      if (!decoder.DecodeArrayToMesh(packed, packed.length, mesh).ok()) return undefined;
      const indices = new Uint32Array(3 * mesh.num_faces());
      copyOut(new Uint8Array(indices.buffer), (at) => decoder.GetTrianglesUInt32Array(mesh, indices.byteLength, at));
      const readAttribute = (id: number, component: number, to: Uint8Array) => {
        const attribute = decoder.GetAttributeByUniqueId(mesh, id);
        const type = draco[dracoTypes[component] ?? 'DT_INVALID'] ?? 0;
        const write = (at: number) => decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, to.length, at);
        return attribute.ptr !== 0 && copyOut(to, write);
      };
      return { indices, points: mesh.num_points(), readAttribute };
    } catch {
      return undefined; // A damaged count makes Draco ask for more memory than there is.
    }
  };
}

/** Draco's loader is a classic script. */
async function loadDraco(): Promise<Draco> {
  if (!('DracoDecoderModule' in globalThis)) {
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error("Draco's decoder could not be downloaded"));
      document.head.append(Object.assign(document.createElement('script'), { src: dracoScriptUrl, onload, onerror }));
    });
  }
  return DracoDecoderModule({ locateFile: () => dracoWasmUrl });
}

/** Each call makes new ones, since a damaged file can leave Draco unusable. */
export async function loadDecoders(): Promise<Decoders> {
  const [{ MeshoptDecoder }, draco] = await Promise.all([
    import('three/addons/libs/meshopt_decoder.module.js'),
    loadDraco(),
  ]);
  await MeshoptDecoder.ready;
  return {
    draco: dracoDecoder(draco),
    meshopt(...buffer) {
      try {
        MeshoptDecoder.decodeGltfBuffer(...buffer);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** From UTF-16, known by its mark or by the zero in its first letter; else from UTF-8, or failing that Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}
