#include "render/effect_quads.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace amble::tool {
namespace {

/// Lines are this many pixels wide, soft edges included, and thicken in proportion in pictures taller than this.
constexpr double line_pixels = 3;
constexpr int line_picture_height = 900;
/// Lines are drawn at this share of their distance, so that one lying on a surface is not lost in it.
constexpr double line_nearness = 0.995;
/// Puffs are gone this many metres from the eye, and whole from twice as far, so that none fills the picture.
constexpr double puff_clearance = 1;

using Corners = std::vector<EffectCorner>;

/// A quad's edge, by its middle and the way from there to one of its ends.
struct Edge {
    glm::dvec3 middle, half;
};

void add_quad(Corners& corners, const Edge& bottom, const Edge& top, const glm::vec4& color) {
    const EffectCorner a{bottom.middle - bottom.half, {-1, -1}, color}, b{bottom.middle + bottom.half, {1, -1}, color};
    const EffectCorner c{top.middle + top.half, {1, 1}, color}, d{top.middle - top.half, {-1, 1}, color};
    corners.insert(corners.end(), {a, b, c, a, c, d});
}

void add_ball(Corners& corners, const glm::dvec3& position, double radius, const glm::vec4& color, const Eye& eye) {
    const glm::dvec3 centre = position - eye.position;
    const double radii_away = glm::length(centre) / radius;
    if (!(radii_away > 1)) return;
    // Drawn at the front of its ball, and as much smaller, so that the ground does not cut it off in a hard line.
    const double nearness = 1 - 1 / radii_away;
    const glm::dvec3 right = eye.orientation * glm::dvec3(radius * nearness, 0, 0);
    const glm::dvec3 up = eye.orientation * glm::dvec3(0, radius * nearness, 0);
    const double fade_near_eye = std::min(radii_away - 1, 1.0);
    add_quad(corners, {centre * nearness - up, right}, {centre * nearness + up, right},
             color * glm::vec4(1, 1, 1, fade_near_eye));
}

void add_line(Corners& corners, const Line& line, const Eye& eye, double width) {
    const glm::dvec3 from = (line.from - eye.position) * line_nearness, to = (line.to - eye.position) * line_nearness;
    const glm::dvec3 forward = eye.orientation * glm::dvec3(0, 0, -1);
    glm::dvec3 side = glm::cross(from, to);
    side -= forward * glm::dot(side, forward);
    if (glm::length(side) == 0) return; // Seen end on.
    // A width that grows with depth is the same on the screen all along.
    side *= width * std::tan(glm::radians(eye.vertical_fov_degrees) / 2) / glm::length(side);
    add_quad(corners, {from, side * glm::dot(from, forward)}, {to, side * glm::dot(to, forward)}, line.color);
}

} // namespace

EffectQuads effect_quads(const Frame& frame, int pixel_height) {
    EffectQuads quads;
    std::vector<PortalDisc> discs = frame.portal_discs;
    for (PortalDisc& disc : discs) disc.position -= frame.eye.position;
    std::sort(discs.begin(), discs.end(), [](const PortalDisc& a, const PortalDisc& b) {
        return glm::length(a.position) > glm::length(b.position);
    });
    for (const PortalDisc& disc : discs) {
        const glm::dvec3 right = disc.orientation * glm::dvec3(disc.radius, 0, 0);
        const glm::dvec3 up = disc.orientation * glm::dvec3(0, disc.radius, 0);
        add_quad(quads.portals, {disc.position - up, right}, {disc.position + up, right}, {disc.color, disc.opacity});
    }
    for (const Puff& puff : frame.puffs) {
        const double fade = std::clamp(glm::distance(puff.position, frame.eye.position) / puff_clearance - 1, 0.0, 1.0);
        add_ball(quads.puffs, puff.position, puff.radius, puff.color * glm::vec4(1, 1, 1, fade), frame.eye);
    }
    for (const Halo& halo : frame.halos) add_ball(quads.halos, halo.position, halo.radius, {halo.color, 1}, frame.eye);
    const double line_width = line_pixels / std::min(pixel_height, line_picture_height);
    for (const Line& line : frame.lines)
        add_line(line.on_top ? quads.lines_on_top : quads.lines, line, frame.eye, line_width);
    return quads;
}

} // namespace amble::tool
