// What the module gives to draw: tool/assets/model.hpp and tool/render/frame.hpp, as module/to_js.cpp passes them.

export interface PrimitiveData {
  positions: Float32Array;
  /** Each of these five is empty if the mesh has none. */
  normals: Float32Array;
  uvs: Float32Array;
  colors: Float32Array;
  joints: Uint16Array;
  weights: Float32Array;
  indices: Uint32Array;
  material: number;
}

export interface MaterialData {
  name: string;
  color: Float32Array;
  emission: Float32Array;
  roughness: number;
  /** -1 for none. */
  image: number;
  /** Repeat, mirror or clamp. */
  wrapU: 0 | 1 | 2;
  wrapV: 0 | 1 | 2;
  pixelated: boolean;
  masked: boolean;
  blended: boolean;
  alphaCutoff: number;
  unlit: boolean;
  doubleSided: boolean;
}

export interface ModelData {
  source: string;
  meshes: PrimitiveData[][];
  materials: MaterialData[];
  /** The bytes of their files. */
  images: Uint8Array<ArrayBuffer>[];
}

/** One mesh of a model, somewhere in the world. */
export interface Thing {
  model: number;
  mesh: number;
  transform: Float64Array;
  /** A matrix for each. */
  joints: Float32Array;
  opacity: number;
  grid: boolean;
  wellWound: boolean;
}

export interface Eye {
  position: Float64Array;
  orientation: Float64Array;
  /** Degrees from top to bottom. */
  fieldOfView: number;
  near: number;
}

export interface WaterBox {
  centre: Float64Array;
  orientation: Float64Array;
  halfSize: Float64Array;
  current: Float64Array;
  color: Float32Array;
}

export type EffectKind = 'PORTAL' | 'PUFF' | 'HALO' | 'LINE';

export interface Frame {
  eye: Eye;
  seconds: number;
  /** Only those that move. */
  things: Thing[];
  blob: { position: Float64Array; radius: number; darkness: number; up: Float32Array };
  waters: WaterBox[];
  swimmer: Float64Array;
  /** For each corner, its place from the eye, its uv and its colour. */
  quads: Record<EffectKind, Float32Array>;
}
