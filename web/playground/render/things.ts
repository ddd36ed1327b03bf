// A frame's things as meshes, in a scene for each pass.
import * as THREE from 'three';
import type { Thing } from '../frame.js';
import type { Model, Primitive } from './model.js';
import { blended, jointsPerRow, type Shaders, type Uniforms } from './shaders.js';

/** A fading thing's depth is drawn first, so that only its nearest surface shows and not its insides. */
type Pass = 'solid' | 'shadow' | 'fadedDepth' | 'faded';

/** A sea lies behind nearly everything, wherever its middle is. */
const drawOrder = { sea: -1, solid: 0, fadedDepth: 1, faded: 2 };

/** Rougher surfaces than this have no highlight worth its cost. */
const glossyRoughness = 0.7;
/** Stands in, under the grid, for the pure white of a surface that nobody has painted. */
const clay = [0.7, 0.66, 0.58, 1];
const floatsInMatrix = 16;

const isSea = ({ material }: Primitive) => material.name.toLowerCase() === 'water';

/** Things that look alike, but for their place. All that stand still are one for each mesh. */
class Look {
  readonly opacity = new THREE.Uniform(1);
  readonly #joints: THREE.DataTexture | undefined;
  readonly #materials = new Map<string, THREE.Material>();

  constructor(
    private readonly shaders: Shaders,
    private readonly model: Model,
    private readonly thing: Thing,
    private readonly moves: boolean,
  ) {
    const count = thing.joints.length / floatsInMatrix;
    if (count === 0) return;
    const [width, rows] = [4 * Math.min(count, jointsPerRow), Math.ceil(count / jointsPerRow)];
    const texels = new Float32Array(4 * width * rows);
    this.#joints = new THREE.DataTexture(texels, width, rows, THREE.RGBAFormat, THREE.FloatType);
  }

  pose(joints: Float32Array): void {
    if (!this.#joints) return;
    (this.#joints.image.data as Float32Array).set(joints);
    this.#joints.needsUpdate = true;
  }

  /** A mesh for each primitive that the pass draws. */
  meshes(pass: Pass): THREE.Mesh[] {
    return (this.model.meshes[this.thing.mesh] ?? []).flatMap((primitive, index) => {
      // Still, unlit meshes are often backdrops, which would put the whole level in shade.
      const isBackdrop = !this.moves && (primitive.material.blended || primitive.material.unlit);
      if (pass === 'shadow' && (isBackdrop || isSea(primitive))) return [];
      const material = this.#materials.get(`${pass} ${index}`) ?? this.#material(primitive, pass);
      this.#materials.set(`${pass} ${index}`, material);
      const mesh = new THREE.Mesh(primitive.geometry, material);
      mesh.matrixAutoUpdate = mesh.matrixWorldAutoUpdate = false;
      mesh.frustumCulled = !this.#joints;
      if (pass !== 'shadow')
        mesh.renderOrder = isSea(primitive) && material.transparent ? drawOrder.sea : drawOrder[pass];
      return [mesh];
    });
  }

  dispose(): void {
    this.#joints?.dispose();
    for (const material of this.#materials.values()) material.dispose();
  }

  #material(primitive: Primitive, pass: Pass): THREE.Material {
    const { material, hasUvs, hasColors, jointCount } = primitive;
    const isShadow = pass === 'shadow';
    const isLit = !isShadow && !isSea(primitive) && !material.unlit;
    const isCutOut = material.masked || (isShadow && material.blended);
    const image = hasUvs && (isCutOut || !isShadow) ? this.model.textureOf(material) : undefined;
    const features = {
      SKINNED: jointCount > 0 && jointCount * floatsInMatrix <= this.thing.joints.length,
      TEXTURED: image !== undefined,
      MASKED: isCutOut,
      UNLIT: !isShadow && material.unlit,
      GLOSSY: isLit && material.roughness < glossyRoughness,
      GRID: isLit && this.thing.grid && !image,
      GLOWING: !isShadow, // One shader fewer to compile is worth an addition.
      BLENDED: pass === 'solid' ? material.blended : !isShadow,
    };
    const isBare = features.GRID && !hasColors && material.color.every((part) => part === 1);
    const uniforms: Uniforms = {
      base_color: { value: isBare ? clay : material.color },
      emission: { value: material.emission },
      roughness: { value: material.roughness },
      alpha_cutoff: { value: material.alphaCutoff },
      alpha_floor: { value: material.blended ? 0 : 1 },
      image: { value: image },
      joints: { value: this.#joints },
      opacity: this.opacity,
    };
    const defines = Object.fromEntries(Object.entries(features).map(([name, isOn]) => [name, Number(isOn)]));
    const isOneSided = this.thing.wellWound && !material.doubleSided && !isSea(primitive);
    if (isShadow) {
      // A shadow map's axes are right-handed, so its triangles wind the other way. Scenery shades from both sides.
      const side = isOneSided && this.moves ? THREE.BackSide : THREE.DoubleSide;
      const bias = { polygonOffset: true, polygonOffsetFactor: 0.25, polygonOffsetUnits: 32 };
      const depth = { colorWrite: false, depthFunc: THREE.LessEqualDepth };
      return this.shaders.material('shadow', { uniforms, defines, side, ...bias, ...depth });
    }
    return this.shaders.material(isSea(primitive) ? 'sea' : 'surface', {
      uniforms,
      defines,
      side: isOneSided ? THREE.FrontSide : THREE.DoubleSide,
      ...(features.BLENDED && blended),
      ...(pass === 'fadedDepth' && { colorWrite: false, depthWrite: true }),
    });
  }
}

/** A thing that moves. It is used again in the next frame for any of the same mesh. */
interface Mover {
  look: Look;
  meshes: Partial<Record<Pass, THREE.Mesh[]>>;
}

function fixedScene(): THREE.Scene {
  return Object.assign(new THREE.Scene(), { matrixWorldAutoUpdate: false });
}

export class Things {
  readonly solid = fixedScene();
  readonly translucent = fixedScene();
  readonly casters = { still: fixedScene(), moving: fixedScene() };
  readonly #stillLooks = new Map<string, Look>();
  readonly #movers = new Map<string, Mover[]>();

  constructor(
    private readonly shaders: Shaders,
    private readonly models: ReadonlyMap<number, Model>,
    still: Thing[],
  ) {
    for (const thing of still) {
      const key = `${thing.model} ${thing.mesh}`;
      const look = this.#stillLooks.get(key) ?? this.#look(thing, false);
      this.#stillLooks.set(key, look);
      for (const pass of ['solid', 'shadow'] as const) {
        for (const mesh of this.#add(look, pass, this.casters.still)) mesh.matrixWorld.fromArray(thing.transform);
      }
    }
  }

  move(things: Thing[]): void {
    for (const { meshes } of [...this.#movers.values()].flat()) {
      for (const mesh of Object.values(meshes).flat()) mesh.visible = false;
    }
    const used = new Map<string, number>();
    for (const thing of things) {
      const key = `${thing.model} ${thing.mesh} ${thing.joints.length}`;
      const [alike, index] = [this.#movers.get(key) ?? [], used.get(key) ?? 0];
      this.#movers.set(key, alike);
      used.set(key, index + 1);
      const { look, meshes } = (alike[index] ??= { look: this.#look(thing, true), meshes: {} });
      look.opacity.value = thing.opacity;
      look.pose(thing.joints);
      const seen: Pass[] = thing.opacity >= 1 ? ['solid'] : thing.opacity > 0 ? ['fadedDepth', 'faded'] : [];
      for (const pass of [...seen, 'shadow'] as const) {
        for (const mesh of (meshes[pass] ??= this.#add(look, pass, this.casters.moving))) {
          mesh.visible = true;
          mesh.matrixWorld.fromArray(thing.transform);
        }
      }
    }
  }

  dispose(): void {
    for (const look of this.#stillLooks.values()) look.dispose();
    for (const { look } of [...this.#movers.values()].flat()) look.dispose();
  }

  #look(thing: Thing, moves: boolean): Look {
    const model = this.models.get(thing.model);
    if (!model) throw new Error(`model ${thing.model} was never uploaded`);
    return new Look(this.shaders, model, thing, moves);
  }

  #add(look: Look, pass: Pass, casters: THREE.Scene): THREE.Mesh[] {
    const meshes = look.meshes(pass);
    for (const mesh of meshes) {
      const seenIn = (mesh.material as THREE.Material).transparent ? this.translucent : this.solid;
      (pass === 'shadow' ? casters : seenIn).add(mesh);
    }
    return meshes;
  }
}
