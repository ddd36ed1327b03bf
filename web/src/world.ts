// The built-in world, and groups of worlds.
import { call, checked, error, stamped, temporary } from './calls.js';
import { AmbleError, bits, choice, notNegative, onlyFields, whole } from './checks.js';
import { pass, put, wide } from './fields.js';
import * as abi from './generated/c.js';
import { AmbleBodyOptions, AmbleSpace, AmbleSurfaceProperties } from './generated/c.js';
import { Handle } from './handle.js';
import { addressOfWorld, AnyWorld } from './queries.js';
import { c } from './runtime.js';
import { passShape, type Shape } from './shapes.js';
import type { BodyId, Quat, Vec3 } from './values.js';

const axes = {
  x: abi.AMBLE_X,
  y: abi.AMBLE_Y,
  z: abi.AMBLE_Z,
  '-x': abi.AMBLE_MINUS_X,
  '-y': abi.AMBLE_MINUS_Y,
  '-z': abi.AMBLE_MINUS_Z,
};

/** The game's axes, handedness and unit of length. The defaults are those of glTF and three.js. */
export interface Space {
  /** At first `'y'`. */
  up?: keyof typeof axes;
  /** Where yaw 0 looks; at first `'-z'`. */
  forward?: keyof typeof axes;
  /** Positive yaw is to the left in a right-handed space, and to the right in a left-handed one. */
  leftHanded?: boolean;
  unitsPerMetre?: number;
}

export interface WorldOptions extends Space {
  /** 0 to 255, for worlds that share a group: two with different ranges never choose the same id. */
  idRange?: number;
}

/** Where and how a shape is placed. */
export interface BodyOptions {
  position?: Vec3;
  rotation?: Quat;
  /** Along the shape's own axes. A sphere or a capsule must be scaled alike along all. */
  scale?: Vec3;
  /** Bits for a `Filter`; at first 1. */
  layers?: number;
  /** Set it for a platform, so that its very first move carries its riders. */
  moving?: boolean;
  /** The game's own, for saves and networks. Those that the world chooses are 2 ** 32 or more. */
  id?: BodyId;
  /** For a shape that has no materials of its own. */
  material?: number;
  /** It is not solid, but reports who is in it. A mesh must then be closed. */
  volume?: boolean;
}

const fields = {
  none: abi.AMBLE_NO_FIELD,
  alongBody: abi.AMBLE_FIELD_ALONG_BODY,
  fromOrigin: abi.AMBLE_FIELD_FROM_ORIGIN,
};

/** What a surface or a volume does to a character. */
export interface SurfaceProperties {
  /** Multiplies `move.friction`, 0 to 10. Ice is about 0.1. */
  grip?: number;
  /** The velocity at which it carries, along its body's own axes; or the current of water. */
  belt?: Vec3;
  /** The height to which it throws whoever lands or steps on it. */
  bounce?: number;
  /** Solid to characters from above only. */
  oneWay?: boolean;
  ladder?: boolean;
  /** Its lips are not caught, nor its walls slid down or jumped off. */
  noClimb?: boolean;
  /** Of a volume: it is swum. */
  water?: boolean;
  /** Of a volume: up is the space's, turned as its body is; or is away from its body's origin. */
  field?: keyof typeof fields;
}

const spaceFields = ['up', 'forward', 'leftHanded', 'unitsPerMetre'] as const;
const checkSpace = onlyFields<Space>('a space', ...spaceFields);
const checkWorldOptions = onlyFields<WorldOptions>("a world's options", ...spaceFields, 'idRange');
const checkBodyOptions = onlyFields<BodyOptions>(
  "a body's options",
  ...(['position', 'rotation', 'scale', 'layers', 'moving', 'id', 'material', 'volume'] as const),
);
const checkProperties = onlyFields<SurfaceProperties>(
  "a surface's properties",
  ...(['grip', 'belt', 'bounce', 'oneWay', 'ladder', 'noClimb', 'water', 'field'] as const),
);

function passSpace(space: Space): number {
  const at = temporary(AmbleSpace.sizeof);
  put.u8(at, AmbleSpace.up, choice(space.up ?? 'y', 'up', axes), 'up');
  put.u8(at, AmbleSpace.forward, choice(space.forward ?? '-z', 'forward', axes), 'forward');
  put.bool(at, AmbleSpace.left_handed, space.leftHanded ?? false, 'leftHanded');
  put.f32(at, AmbleSpace.units_per_metre, space.unitsPerMetre ?? 1, 'unitsPerMetre');
  return at;
}

function passBodyOptions(options: BodyOptions, chosenId: BodyId): number {
  checkBodyOptions(options);
  const { position, rotation, scale, id = 0 } = options;
  const at = stamped(AmbleBodyOptions);
  if (position !== undefined) put.position(at, AmbleBodyOptions.position, position, 'position');
  if (rotation !== undefined) put.quat(at, AmbleBodyOptions.rotation, rotation, 'rotation');
  if (scale !== undefined) {
    put.vec3(at, AmbleBodyOptions.scale, scale, 'scale');
    if (![scale.x, scale.y, scale.z].some(Math.fround)) throw new RangeError('scale must not be zero'); // C reads ones
  }
  put.u32(at, AmbleBodyOptions.layers, options.layers ?? 1, 'layers');
  put.bool(at, AmbleBodyOptions.moving, options.moving ?? false, 'moving');
  put.id(at, AmbleBodyOptions.id, id === 0 ? chosenId : id, 'id');
  put.u32(at, AmbleBodyOptions.material, options.material ?? 0, 'material');
  put.bool(at, AmbleBodyOptions.volume, options.volume ?? false, 'volume');
  return at;
}

function passProperties(properties: SurfaceProperties): number {
  checkProperties(properties);
  const at = stamped(AmbleSurfaceProperties);
  const noGrip = -1; // AMBLE_NO_GRIP
  put.f32(at, AmbleSurfaceProperties.grip, Math.fround(notNegative(properties.grip ?? 1, 'grip')) || noGrip, 'grip');
  if (properties.belt !== undefined) put.vec3(at, AmbleSurfaceProperties.belt, properties.belt, 'belt');
  put.f32(at, AmbleSurfaceProperties.bounce, properties.bounce ?? 0, 'bounce');
  put.bool(at, AmbleSurfaceProperties.one_way, properties.oneWay ?? false, 'oneWay');
  put.bool(at, AmbleSurfaceProperties.ladder, properties.ladder ?? false, 'ladder');
  put.bool(at, AmbleSurfaceProperties.no_climb, properties.noClimb ?? false, 'noClimb');
  put.bool(at, AmbleSurfaceProperties.water, properties.water ?? false, 'water');
  put.u8(at, AmbleSurfaceProperties.field, choice(properties.field ?? 'none', 'field', fields), 'field');
  return at;
}

/** A shape that a world holds, to be placed many times. Freeing it leaves its bodies in place. */
export class StoredShape extends Handle {
  readonly #id: bigint;

  /** @internal */
  constructor(world: World, id: bigint) {
    super('StoredShape', world.address, () => c.amble_world_remove_mesh(world.address, id, 0), world);
    this.#id = id;
  }

  /** @internal */
  idIn(world: number): bigint {
    if (this.address !== world) throw new AmbleError('that shape is stored in another world');
    return this.#id;
  }
}

// The library's ids rise by 2 ** 32 each time that a body's place is used again. Before they outgrow a JavaScript
// number, which takes a million bodies, a world goes over to ids that count down from the largest.
const largestLibraryId = 2 ** 52;
let spareId = Number.MAX_SAFE_INTEGER;

/** Triangle meshes and simple shapes, fixed or moving. */
export class World extends AnyWorld {
  #choosesIds = false;

  constructor(options: WorldOptions = {}) {
    const world = call(() => {
      checkWorldOptions(options);
      const range = whole(options.idRange ?? 0, 'idRange', 255);
      const made = checked(c.amble_world_create(passSpace(options), 0, 0, error()));
      c.amble_world_set_id_range(made, range, 0);
      return made;
    });
    super('World', world, () => c.amble_world_destroy(world));
  }

  /** Places a shape, and returns the id of its body. */
  add(shape: Shape | StoredShape, options: BodyOptions = {}): BodyId {
    return this.change((world) => {
      const placing = passBodyOptions(options, this.#choosesIds ? spareId-- : 0);
      const added =
        shape instanceof StoredShape
          ? c.amble_world_add_body(world, shape.idIn(world), placing, error())
          : c.amble_world_add_shape(world, passShape(shape), placing, error());
      const id = Number(checked(added));
      if (!options.id && id > largestLibraryId) this.#choosesIds = true;
      return id;
    });
  }

  /** Takes a shape in without placing it. Each `add` of the result then shares its triangles. */
  store(shape: Shape): StoredShape {
    return this.change((world) => {
      return new StoredShape(this, checked(c.amble_world_store_shape(world, passShape(shape), error())));
    });
  }

  /** Moves a platform, before the tick in which its riders should follow. With no `rotation` it has none. */
  moveBody(body: BodyId, position: Vec3, rotation?: Quat): void {
    this.change((world) => {
      const pose = [pass.position(position, 'position'), pass.quat(rotation, 'rotation')] as const;
      checked(c.amble_world_move_body(world, wide(body, 'body'), ...pose, error()));
    });
  }

  /** Puts a body somewhere else, and takes nobody along. */
  teleportBody(body: BodyId, position: Vec3, rotation?: Quat): void {
    this.change((world) => {
      const pose = [pass.position(position, 'position'), pass.quat(rotation, 'rotation')] as const;
      checked(c.amble_world_teleport_body(world, wide(body, 'body'), ...pose, error()));
    });
  }

  removeBody(body: BodyId): void {
    this.change((world) => checked(c.amble_world_remove_body(world, wide(body, 'body'), error())));
  }

  /** Says what this world's surfaces of one material do to a character. `{}` makes them plain again. */
  setMaterial(material: number, properties: SurfaceProperties): void {
    this.change((world) => {
      checked(c.amble_world_set_material(world, bits(material, 'material'), passProperties(properties), error()));
    });
  }

  /** Bytes in use. */
  get memoryUsed(): number {
    return this.read((world) => c.amble_world_memory_used(world));
  }
}

/** Up to 32 worlds as one: for a level that is loaded in parts. A world that is freed leaves its groups. */
export class WorldGroup extends AnyWorld {
  readonly #members = new Map<AnyWorld, () => void>(); // with what stops the watch for each one's end

  constructor(space: Space = {}) {
    const group = call(() => {
      checkSpace(space);
      return checked(c.amble_group_create(passSpace(space), 0, 0, error()));
    });
    super('WorldGroup', group, () => c.amble_world_destroy(group));
    this.beforeEnd(() => this.#members.forEach((stopWatching) => stopWatching()));
  }

  /** It must have the group's space. */
  add(world: World): void {
    this.change((group) => {
      addressOfWorld(world);
      // A crowd or a group could lead back to this one, and a query would then never end.
      if (!(world instanceof World)) throw new TypeError('a group holds only a World, and no group or crowd');
      checked(c.amble_group_add(group, world.address, error()));
      const leave = () => {
        c.amble_group_remove(group, world.address, 0);
        this.#members.delete(world);
      };
      this.#members.set(world, world.beforeEnd(leave));
    });
  }

  remove(world: World): void {
    this.change((group) => {
      checked(c.amble_group_remove(group, addressOfWorld(world), error()));
      this.#members.get(world)?.();
      this.#members.delete(world);
    });
  }
}
