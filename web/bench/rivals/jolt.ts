// Jolt's CharacterVirtual, set up as in its samples: no inner body, and ExtendedUpdate for stairs and sticking to the
// floor. Nothing is allocated in a tick, and the physics is never stepped.
import initJolt from 'jolt-physics/wasm';
import { body, rules, steer, type Contender, type Level } from '../course.js';

const Jolt = await initJolt();
const [still, moving, layerCount] = [0, 1, 2];

function physicsOf({ positions, indices }: Level) {
  const pairs = new Jolt.ObjectLayerPairFilterTable(layerCount);
  pairs.EnableCollision(still, moving);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(layerCount, layerCount);
  for (const layer of [still, moving]) trees.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    trees,
    layerCount,
    pairs,
    layerCount,
  );
  const physics = new Jolt.JoltInterface(settings);

  const [vertices, triangles] = [new Jolt.VertexList(), new Jolt.IndexedTriangleList()];
  for (let at = 0; at < positions.length; at += 3) {
    const vertex = new Jolt.Float3(positions[at]!, positions[at + 1]!, positions[at + 2]!);
    vertices.push_back(vertex);
    Jolt.destroy(vertex);
  }
  for (let at = 0; at < indices.length; at += 3) {
    const triangle = new Jolt.IndexedTriangle(indices[at]!, indices[at + 1]!, indices[at + 2]!, 0);
    triangles.push_back(triangle);
    Jolt.destroy(triangle);
  }
  const mesh = new Jolt.MeshShapeSettings(vertices, triangles, new Jolt.PhysicsMaterialList());
  const pose = [new Jolt.RVec3(0, 0, 0), new Jolt.Quat(0, 0, 0, 1)] as const;
  const ground = new Jolt.BodyCreationSettings(mesh.Create().Get(), ...pose, Jolt.EMotionType_Static, still);
  physics.GetPhysicsSystem().GetBodyInterface().CreateAndAddBody(ground, Jolt.EActivation_DontActivate);
  physics.GetPhysicsSystem().OptimizeBroadPhase();
  for (const made of [settings, vertices, triangles, mesh, ground]) Jolt.destroy(made);
  return physics;
}

export const jolt: Contender = {
  name: 'Jolt',
  files: ['jolt-physics/wasm', 'jolt-physics/jolt-physics.wasm.wasm'].map((name) => new URL(import.meta.resolve(name))),
  walkersIn(level) {
    const physics = physicsOf(level);
    const settings = new Jolt.CharacterVirtualSettings();
    settings.mShape = new Jolt.CapsuleShape(body.height / 2 - body.radius, body.radius);
    settings.mShapeOffset = new Jolt.Vec3(0, body.height / 2, 0);
    settings.mMaxSlopeAngle = (body.maxSlope * Math.PI) / 180;
    settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -body.radius);
    const update = new Jolt.ExtendedUpdateSettings();
    update.mWalkStairsStepUp = new Jolt.Vec3(0, body.stepHeight, 0);
    update.mStickToFloorStepDown = new Jolt.Vec3(0, -body.stepHeight, 0);
    const filters = [
      new Jolt.DefaultBroadPhaseLayerFilter(physics.GetObjectVsBroadPhaseLayerFilter(), moving),
      new Jolt.DefaultObjectLayerFilter(physics.GetObjectLayerPairFilter(), moving),
      new Jolt.BodyFilter(),
      new Jolt.ShapeFilter(),
    ] as const;
    const [gravity, vector, scratch] = [
      new Jolt.Vec3(0, rules.gravity, 0),
      new Jolt.Vec3(),
      physics.GetTempAllocator(),
    ];
    const upright = new Jolt.Quat(0, 0, 0, 1);
    const walkers = level.starts.map(({ x, y, z }) => ({
      character: new Jolt.CharacterVirtual(settings, new Jolt.RVec3(x, y, z), upright, physics.GetPhysicsSystem()),
      velocity: { x: 0, y: 0, z: 0 },
    }));
    return {
      tick: (intents) =>
        walkers.map((walker, who) => {
          const { character } = walker;
          const grounded = character.GetGroundState() === Jolt.EGroundState_OnGround;
          const { x, y, z } = (walker.velocity = steer(walker.velocity, intents[who]!, grounded));
          vector.Set(x, y, z);
          character.SetLinearVelocity(vector);
          character.ExtendedUpdate(rules.tickSeconds, gravity, update, ...filters, scratch);
          const feet = character.GetPosition();
          return { x: feet.GetX(), y: feet.GetY(), z: feet.GetZ() };
        }),
      free() {
        for (const { character } of walkers) Jolt.destroy(character);
        Jolt.destroy(physics);
      },
    };
  },
};
