"""What must stay true of the models when their numbers are changed."""

import unittest
from collections import Counter
from functools import partial

from figures import climbing, fox, imp, motion, postures
from figures.rig import SIDES
from fixtures import RUNG_SPACING
from gym import SLOPE_LIMIT
from island import crags, layout, terrain
from kit.maths import ORIGIN, Vec, cos, level_distance
from kit.mesh import Mesh
from n64 import level as islet
from n64 import small_fox


def ends_of_open_edges(mesh: Mesh) -> list[Vec]:
    edges = Counter((corners[i - 1].position, corners[i].position) for corners, _ in mesh.triangles for i in range(3))
    return [start for start, end in edges if edges[start, end] != edges[end, start]]


class Island(unittest.TestCase):
    def test_the_ground_is_walkable_and_unbroken_up_to_the_wall(self) -> None:
        ground = terrain.ground()
        self.assertGreater(min(triangle.normal().y for triangle in ground.triangles), cos(SLOPE_LIMIT))
        self.assertEqual({point.at_height(0) for point in ends_of_open_edges(ground)}, set(terrain.edge()))

    def test_no_rock_is_open_above_the_seabed(self) -> None:
        self.assertLess(max(point.y for point in ends_of_open_edges(crags.solids())), -layout.WADING_DEPTH)

    def test_the_sea_stack_has_no_foothold(self) -> None:
        floors = crags.crag(layout.SEA_STACK).where(lambda triangle: triangle.normal().y > cos(SLOPE_LIMIT))
        self.assertAlmostEqual(min(triangle.centre().y for triangle in floors.triangles), layout.SEA_STACK.centre.y)

    def test_each_pillar_is_an_easy_jump_from_the_last(self) -> None:
        stops = [layout.Disc(layout.JETTY_END, 0), *layout.PILLARS]
        for start, end in zip(stops, stops[1:]):
            self.assertLess(level_distance(start.centre, end.centre) - start.radius - end.radius, 1.8)
            self.assertLess(end.centre.y - start.centre.y, 0.9)


class Gaits(unittest.TestCase):
    def test_a_planted_toe_neither_skates_nor_leaves_the_ground(self) -> None:
        cycles = [(skeleton, gait, partial(motion.stride, skeleton, gait))
                  for skeleton in (fox.SKELETON, imp.SKELETON) for gait in (motion.WALK, motion.RUN)]
        cycles.append((fox.SKELETON, postures.SNEAK, partial(postures.sneak, fox.SKELETON)))
        for skeleton, gait, pose_at in cycles:
            toe = Vec(skeleton.joints["FootL"].x, 0, skeleton.toe)
            phases = [motion.LEFT_FOOT_UNDER + gait.contact * share for share in (-0.2, 0, 0.2, 0.49)]
            prints = [pose_at(phase).carried("FootL", toe) + Vec(0, 0, phase * gait.stride * skeleton.size)
                      for phase in phases]
            for footprint in prints:
                self.assertAlmostEqual(level_distance(footprint - prints[0], ORIGIN), 0, places=3)
                self.assertAlmostEqual(footprint.y, 0, places=3)


class Climbing(unittest.TestCase):
    PHASES = [step / 24 for step in range(24)]

    def test_one_paw_is_always_on_a_rung(self) -> None:
        for phase in self.PHASES:
            paws = [climbing.climb(fox.SKELETON, phase).paw(side) for side, _ in SIDES]
            held = max(paws, key=lambda paw: paw.z)
            rung = (held.y + phase * climbing.CYCLE) / RUNG_SPACING
            self.assertAlmostEqual(rung, round(rung), places=3)
            self.assertAlmostEqual(held.z, climbing.WALL, delta=0.03)

    def test_a_paw_that_holds_the_lip_does_not_slip_along_it(self) -> None:
        for (side, _), phases in zip(SIDES, (self.PHASES[:12], self.PHASES[12:])):
            grips = [climbing.shimmy(fox.SKELETON, phase).paw(side) - Vec(phase * climbing.CYCLE, 0, 0)
                     for phase in phases]
            for grip in grips:
                self.assertAlmostEqual((grip - grips[0]).length(), 0, places=3)
                self.assertAlmostEqual(grip.y, climbing.HANG_DEPTH, delta=0.05)


class Console(unittest.TestCase):
    def test_the_islet_keeps_to_what_was_seen_to_hold_the_frame_rate(self) -> None:
        drawn = [node for node in islet.build().nodes if "-nocol" in node.name or "-pickup" in node.name]
        self.assertLess(sum(len(node.mesh.triangles) for node in drawn), 2500)

    def test_the_fox_is_skinned_as_tiny3d_needs(self) -> None:
        scene = small_fox.build()
        armature, skin = scene.nodes
        self.assertEqual(list(scene.joints), [node.name for node in armature.family()][1:])
        self.assertEqual({len(corner.weights) for corners, _ in skin.mesh.triangles for corner in corners}, {1})


if __name__ == "__main__":
    unittest.main()
