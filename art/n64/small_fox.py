"""The fox in a quarter of its triangles, on the same skeleton. Tiny3D gives each vertex a single joint."""

from dataclasses import replace

from figures import climbing, motion, swimming
from figures.fox import BLANKET, BLUSH, CREAM, DARK, FUR, INK, LEATHER, SCARF, SHORTS, SKELETON, TUNIC, catching_light
from figures.parts import tail_weights
from figures.rig import figure, on_both_sides
from kit.maths import Vec, X, Y, Z, aim, turn
from kit.mesh import Mesh
from kit.scene import Scene
from kit.shapes import face, lathe, ring, tube, upright

from n64.scenery import both_sides, column

JOINTS = SKELETON.joints


def spot(centre: Vec, facing: Vec, width: float, height: float, sides: int, color: Vec) -> Mesh:
    return upright(face(ring(1, 0, sides), color)).scaled(Vec(width, height, 1)).turned(aim(facing)).moved(centre)


def head() -> Mesh:
    skull = column([(0, 1.18), (0.24, 1.25), (0.3, 1.36), (0.26, 1.51), (0.14, 1.61), (0, 1.63)], 8,
                   [CREAM, CREAM, FUR, FUR, FUR]).scaled(Vec(1, 1, 0.84)).smoothed()
    snout = upright(column([(0.13, 0), (0.06, 0.16), (0.04, 0.185), (0, 0.2)], 5, [CREAM, INK, INK]))
    tuft = tube([Vec(0.22, 1.33, 0.02), Vec(0.39, 1.3, -0.01)], [0.085, 0], 3, CREAM)
    facing = Vec(0.42, 0.2, 1)
    eye = spot(Vec(0.115, 1.45, 0.215), facing, 0.045, 0.065, 6, INK)
    snout = snout.scaled(Vec(1, 0.72, 1)).smoothed().moved(Vec(0, 1.33, 0.18))
    fur = (skull + snout + on_both_sides(tuft)).changed(catching_light)
    return fur.bound_to("Head") + on_both_sides(eye.bound_to("Eyes"))


def ear() -> Mesh:
    outer = column([(0.11, -0.05), (0.095, 0.14), (0, 0.28)], 4, [FUR, DARK]).turned(turn(Y, 45))
    inner = face([Vec(-0.06, 0.01, 0.06), Vec(0.06, 0.01, 0.06), Vec(0, 0.18, 0.05)], CREAM.mix(BLUSH, 0.6))
    mesh = outer.scaled(Vec(1.3, 1, 0.6)).smoothed() + inner
    return mesh.turned(turn(Z, -22)).moved(JOINTS["EarL"]).bound_to("EarL")


def torso() -> Mesh:
    body = column([(0, 0.66), (0.22, 0.72), (0.2, 0.82), (0.2, 0.87), (0.18, 1.12)], 7, [SHORTS, TUNIC, DARK, TUNIC])
    collar = column([(0.18, 1.12), (0.2, 1.18), (0.09, 1.25)], 7, [SCARF] * 2)
    bag = lathe([(0.17, 0), (0.19, 0.2)], 4, LEATHER).turned(turn(Y, 45)).scaled(Vec(1, 1, 0.65))
    roll = lathe([(0.065, -0.17), (0.065, 0.17)], 5, BLANKET).turned(turn(Z, 90)).moved(Vec(0, 0.25, -0.02))
    mesh = (body + collar).scaled(Vec(1, 1, 0.85)).smoothed() + (bag + roll).moved(Vec(0, 0.88, -0.22))
    return mesh.weighted(lambda point: (("Hips" if point.y < 0.875 else "Chest", 1),))


def scarf() -> Mesh:
    knot, middle = JOINTS["Scarf1"], JOINTS["Scarf2"]
    tip, half = middle + Vec(0.06, -0.22, -0.04), X * 0.065
    ribbon = face([knot, middle - half, middle + half], SCARF)
    ribbon += face([middle - half, tip - half, tip + half, middle + half], SCARF)
    return both_sides(ribbon).weighted(lambda point: (("Scarf2" if point.y < middle.y else "Scarf1", 1),))


def tail() -> Mesh:
    path = [Vec(0, y, z) for y, z in ((0.77, -0.1), (0.7, -0.36), (0.82, -0.6), (1.1, -0.73))]
    mesh = tube(path, [0.04, 0.14, 0.16, 0], 6, [FUR, FUR, CREAM]).smoothed()
    return mesh.weighted(lambda point: ((max(tail_weights(SKELETON, point), key=lambda weight: weight[1])[0], 1),))


def limbs() -> Mesh:
    shoulder, elbow, paw = JOINTS["ArmL"], JOINTS["ForearmL"], SKELETON.paw
    hip, knee, ankle = JOINTS["ThighL"], JOINTS["ShinL"], JOINTS["FootL"]
    arm = tube([shoulder + Vec(-0.04, 0.05, 0), elbow, paw + Y * 0.06, paw - Y * 0.01, paw - Y * 0.08],
               [0.075, 0.065, 0.05, 0.08, 0], 4, [TUNIC, FUR, DARK, DARK]).smoothed()
    leg = tube([hip + Y * 0.04, knee, ankle + Y * 0.13, ankle - Y * 0.02], [0.11, 0.085, 0.06, 0.075], 5,
               [SHORTS, FUR, LEATHER]).smoothed()
    shoe = lathe([(1, 0), (0.85, 0.1), (0, 0.16)], 6, LEATHER).scaled(Vec(0.1, 1, 0.16)).smoothed()
    return (arm.weighted(lambda point: (("ArmL" if point.y > elbow.y - 0.05 else "ForearmL", 1),)) +
            leg.weighted(lambda point: (("ThighL" if point.y > knee.y - 0.05 else "ShinL", 1),)) +
            shoe.moved(Vec(ankle.x, 0, 0.06)).bound_to("FootL"))


def build() -> Scene:
    skin = head() + torso() + scarf() + tail() + on_both_sides(ear() + limbs())
    clips = motion.ground_clips(SKELETON) + motion.air_clips(SKELETON) + swimming.clips(SKELETON)
    clips += [clip for clip in climbing.clips(SKELETON) if clip.name != "climb"]
    scene = figure("Fox", skin, SKELETON, clips)
    # Tiny3D numbers joints depth first, whatever the skin says.
    return replace(scene, joints={node.name: JOINTS[node.name] for node in scene.nodes[0].children[0].family()})
