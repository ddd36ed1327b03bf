// Rapier's character controller, from its SIMD build and set up as in its guide: an offset of 1 cm, autostep and
// snapping. The colliders have no bodies, so the physics is stepped only once, to take the level in.
import Rapier from '@dimforge/rapier3d-simd-compat';
import { body, rules, steer, type Contender } from '../course.js';

await Rapier.init();
const folder = import.meta.resolve('@dimforge/rapier3d-simd-compat');

// A collider's groups are its upper 16 bits, and those that it meets are its lower.
const [levelGroups, walkerGroups] = [0x0001_0002, 0x0002_0001];

export const rapier: Contender = {
  name: 'Rapier',
  files: ['rapier_wasm3d.js', 'rapier_wasm3d_bg.wasm'].map((name) => new URL(name, folder)),
  walkersIn({ positions, indices, starts }) {
    const world = new Rapier.World({ x: 0, y: rules.gravity, z: 0 });
    const mesh = Rapier.ColliderDesc.trimesh(positions, indices, Rapier.TriMeshFlags.FIX_INTERNAL_EDGES);
    world.createCollider(mesh.setCollisionGroups(levelGroups));
    world.step();
    const controller = world.createCharacterController(0.01);
    controller.setMaxSlopeClimbAngle((body.maxSlope * Math.PI) / 180);
    controller.setMinSlopeSlideAngle((body.maxSlope * Math.PI) / 180);
    controller.enableAutostep(body.stepHeight, 0.2, false);
    controller.enableSnapToGround(body.stepHeight);
    const capsule = Rapier.ColliderDesc.capsule(body.height / 2 - body.radius, body.radius);
    const walkers = starts.map(({ x, y, z }) => ({
      collider: world.createCollider(
        capsule.setCollisionGroups(walkerGroups).setTranslation(x, y + body.height / 2, z),
      ),
      feet: { x, y, z },
      velocity: { x: 0, y: 0, z: 0 },
      grounded: false,
    }));
    return {
      tick: (intents) =>
        walkers.map((walker, who) => {
          const { x, y, z } = (walker.velocity = steer(walker.velocity, intents[who]!, walker.grounded));
          const wanted = { x: x * rules.tickSeconds, y: y * rules.tickSeconds, z: z * rules.tickSeconds };
          controller.computeColliderMovement(walker.collider, wanted, undefined, walkerGroups);
          const moved = controller.computedMovement();
          const feet = { x: walker.feet.x + moved.x, y: walker.feet.y + moved.y, z: walker.feet.z + moved.z };
          walker.collider.setTranslation({ x: feet.x, y: feet.y + body.height / 2, z: feet.z });
          walker.grounded = controller.computedGrounded();
          return (walker.feet = feet);
        }),
      free: () => world.free(),
    };
  },
};
