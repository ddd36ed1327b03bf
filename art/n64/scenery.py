"""What stands on the islet, each thing on the origin."""

from island import flora, palette
from kit.color import gradient
from kit.maths import ONE, Vec, X, Y, Z, around, scatter, turn
from kit.mesh import Mesh, join
from kit.shapes import beam, block, face, lathe, ring, side_view, sleeve, tube, upright

from n64.terrain import OPEN_SEA, grass_color

WATERLINE = -0.2  # Below this, rock fades into the sea.


def column(profile: list[tuple[float, float]], sides: int, colors: list[Vec]) -> Mesh:
    """A lathed shape with no ends."""
    return sleeve([ring(radius, y, sides) for radius, y in profile], colors)


def both_sides(mesh: Mesh) -> Mesh:
    return mesh + mesh.inside_out()


def crag(radius: float, bottom: float, top: float, sides: int) -> Mesh:
    """Sheer rock under a turf. Its lip is level, so that it can be hung from."""
    outline = [point * (1 + 0.1 * scatter(point).x) for point in ring(radius, 0, sides)]

    def layer(y: float, ragged: float = 0) -> list[Vec]:
        return [point.at_height(y + ragged * scatter(point + Y * y).y) for point in outline]

    turf = layer(top - 0.4, 0.18)
    foot = max(bottom, WATERLINE)
    strata = [(bottom, OPEN_SEA), (foot, palette.ROCK_DARK), ((foot + top) / 2, palette.ROCK),
              (top, palette.ROCK_LIGHT)]
    layers = [layer(y) for y in sorted({bottom, foot})]
    rock = sleeve([*layers, turf], ONE).painted(lambda vertex: gradient(strata, vertex.position.y))
    lawn = face([Y * top, *layer(top), layer(top)[0]], ONE) + sleeve([turf, layer(top)], ONE)
    return rock + lawn.painted(lambda vertex: grass_color(vertex.position))


def boulder(radius: float) -> Mesh:
    stone = column([(0.9, -0.5), (1, 0.35), (0.6, 0.85), (0, 0.95)], 5, [palette.BOULDER] * 3)
    return stone.warped(lambda point: (point + scatter(point) * 0.12) * radius)


def trunk(height: float) -> Mesh:
    return column([(0.38, -0.4), (0.2, height)], 5, [palette.BARK]).smoothed()


def crown(colors: flora.Foliage) -> Mesh:
    ball = column([(0, 2.3), (1.35, 2.55), (1.85, 3.5), (1.35, 4.6), (0, 5.1)], 7, [ONE] * 4)
    return flora.lit_from_above(ball.warped(lambda point: point + scatter(point) * 0.2), colors, 2, 4.8).smoothed()


def needles() -> Mesh:
    return join(flora.lit_from_above(column([(0, y + 0.2), (radius, y), (0, y + 2.3)], 6, [ONE] * 2), palette.NEEDLES,
                                     y - 0.8, y + 1.6).turned(turn(Y, 50 * y))
                for y, radius in ((2, 1.7), (3.2, 1.3), (4.3, 0.9)))


def bush() -> Mesh:
    dome = column([(0.75, -0.2), (0.8, 0.45), (0, 0.95)], 6, [ONE] * 2)
    return flora.lit_from_above(dome, palette.LEAVES, -0.3, 1).smoothed()


PALM_TOP = Vec(1.1, 4.6, 0)


def palm_trunk() -> Mesh:
    return tube([Y * -0.5, Vec(0.15, 1.5, 0), Vec(0.5, 3.1, 0), PALM_TOP], [0.3, 0.21, 0.17, 0.14], 4,
                [palette.WOOD, palette.WOOD * 0.75, palette.WOOD]).smoothed()


def fronds() -> Mesh:
    left, right = Vec(-0.5, 0.4, 1.3), Vec(0.5, 0.4, 1.3)
    leaf = face([Y * 0, left, right], ONE) + face([left, Vec(0, -0.6, 2.7), right], ONE)
    leaf = both_sides(flora.lit_from_above(leaf, palette.LEAVES, -0.9, 0.5))
    leaves = join(leaf.turned(turn(Y, 360 * number / 7) * turn(X, -14 * (number % 2))) for number in range(7))
    return leaves.moved(PALM_TOP)


def flower(petals: Vec) -> Mesh:
    bloom = column([(0.17, 0), (0, 0.02)], 5, [petals])
    return bloom.painted(lambda vertex: palette.YELLOW if vertex.position.y else petals).moved(Y * 0.16)


def lighthouse() -> Mesh:
    tower = column([(1.45, 0), (1.32, 1.3), (1.2, 2.6), (1.08, 3.9), (0.96, 5.2)], 8,
                   [palette.WHITE, palette.RED, palette.WHITE, palette.RED]).smoothed()
    gallery = column([(0.96, 5.2), (1.45, 5.55), (0.7, 5.6)], 8, [palette.SLATE] * 2)
    lamp = column([(0.7, 5.6), (0.7, 6.5)], 8, [palette.YELLOW]).made_of(palette.LAMP)
    roof = column([(0, 6.5), (1.1, 6.5), (0, 7.5)], 8, [palette.RED] * 2)
    return tower + gallery + lamp + roof


def house_front() -> Mesh:
    """In panels that do not overlap, since the console's depths are too coarse for a door that is laid on a wall."""
    xs, ys = (-1.8, -1.2, -0.2, 0.4, 1.2, 1.8), (-0.5, 0.9, 1.8, 2.4)
    openings = {(1, 0): palette.WOOD_DARK, (1, 1): palette.WOOD_DARK, (3, 1): palette.YELLOW}

    def panel(i: int, j: int) -> Mesh:
        corners = [Vec(xs[i + right], ys[j + up], 0) for right, up in ((0, 0), (1, 0), (1, 1), (0, 1))]
        return face(corners, openings.get((i, j), palette.STONE))

    gable = face([Y * 3.7, *(Vec(x, ys[-1], 0) for x in xs)], palette.STONE)
    return gable + join(panel(i, j) for i in range(len(xs) - 1) for j in range(len(ys) - 1))


def cottage() -> Mesh:
    """Its door faces +Z."""
    walls = side_view([(3.6, 0), (3.6, 2.9), (1.8, 4.2), (0, 2.9)], 4, palette.STONE).moved(Vec(0, -0.5, -1.8))
    walls = walls.turned(turn(Y, 90)).where(lambda triangle: max(triangle.normal().z, abs(triangle.normal().y)) < 0.5)
    roof = join(beam(Vec(side * 2.25, 2.22, 0), Y * 3.85, 4.7, 0.3, palette.RED) for side in (-1, 1))
    chimney = block(0.6, 1.5, 0.6, palette.ROCK).moved(Vec(0.9, 2.8, -1))
    return walls + house_front().moved(Z * 2) + roof + chimney


def stump(height: float) -> Mesh:
    sides = column([(0.95, -0.6), (0.8, height)], 7, [palette.BARK]).smoothed()
    return sides + face(ring(0.8, height, 7), palette.WOOD)


def jetty(length: int) -> Mesh:
    """Runs along +X, with its deck at the origin's height."""
    half = 1.1

    def across(x: float, y: float) -> list[Vec]:
        return [Vec(x, y, half), Vec(x, y, -half)]

    planks = join(face([*across(x, 0)[::-1], *across(x + 1, 0)], palette.WOOD * (0.85 + 0.15 * (x % 2)))
                  for x in range(length))
    frame = block(length, 0.25, 2 * half, palette.WOOD_DARK).where(lambda triangle: triangle.normal().y < 0.5)
    post = lathe([(0.17, -3.2), (0.17, 0.45)], 4, palette.WOOD_DARK)
    return planks + frame.moved(Vec(length / 2, -0.25, 0)) + join(
        post.moved(place) for x in (length / 2, length - 0.2) for place in across(x, 0))


def star() -> Mesh:
    """Its bounds are about its middle, on which the game spins it."""
    outline = [around(36 * point + 180, 0.24 if point % 2 else 0.52) for point in range(10)]
    half = upright(sleeve([outline, [Y * 0.16] * 10], palette.YELLOW))
    bright, dim = palette.YELLOW.mix(palette.WHITE, 0.12), palette.AUTUMN[0].mix(palette.YELLOW, 0.55)
    lit = half.painted_by_face(lambda triangle: bright if triangle.normal().cross(triangle.centre()).z > 0 else dim)
    return lit + lit.turned(turn(Y, 180))
