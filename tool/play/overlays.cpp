#include "play/overlays.hpp"

#include "game/body.hpp"

namespace amble::tool {
namespace {

constexpr glm::dvec3 along_x{1, 0, 0}, along_z{0, 0, 1};

} // namespace

glm::vec4 linear_color(Ink color) {
    constexpr float gamma = 2.2F;
    const glm::vec3 bytes(color.rgb >> 16U, color.rgb >> 8U & 255U, color.rgb & 255U);
    return {glm::pow(bytes / 255.0F, glm::vec3(gamma)), color.alpha};
}

void add_ring(std::vector<Line>& lines, const glm::dvec3& centre, const glm::dvec3& across, const glm::dvec3& along,
              Ink color, double turns) {
    constexpr int sides = 32;
    const auto corner = [&](int index) {
        return centre + across * cosine(360.0 * index / sides) + along * sine(360.0 * index / sides);
    };
    for (int side = 0; side < sides * turns; ++side)
        lines.push_back({corner(side), corner(side + 1), linear_color(color)});
}

void add_arrow(std::vector<Line>& lines, const glm::dvec3& from, const glm::dvec3& offset, Ink color) {
    constexpr double head_metres = 0.16;
    const glm::dvec3 tip = from + offset, back = -at_most(offset, head_metres);
    const glm::dvec3 side = glm::cross(back, glm::length(level_part(back)) < std::abs(back.y) ? along_z : upward) / 2.0;
    for (const glm::dvec3& end : {from, tip + back + side, tip + back - side})
        lines.push_back({end, tip, linear_color(color), true});
}

void add_capsule(std::vector<Line>& lines, const glm::dvec3& feet, const CharacterState& character,
                 const BodySettings& body) {
    const Ink color = character.grounded ? ink::paper : character.sliding ? ink::coral : ink::aqua;
    const double radius = body.radius;
    const glm::dvec3 up = up_of(character), across = to_glm(character.tilt) * along_x * radius,
                     along = glm::cross(across, up);
    const glm::dvec3 low = feet + up * radius, high = feet + up * (height_of(character, body) - radius);
    for (const glm::dvec3& centre : {low, high}) add_ring(lines, centre, across, along, color);
    for (const glm::dvec3& out : {across, along}) {
        add_ring(lines, high, out, up * radius, color, 0.5);
        add_ring(lines, low, out, up * -radius, color, 0.5);
        for (const double side : {-1, 1}) lines.push_back({low + out * side, high + out * side, linear_color(color)});
    }
}

void add_contacts(std::vector<Line>& lines, const glm::dvec3& feet, const CharacterState& character,
                  const Events& events) {
    constexpr double normal_metres = 0.7;
    if (character.grounded || character.sliding)
        add_arrow(lines, feet, to_glm(character.ground_normal) * normal_metres, ink::leaf);
    for (int i = 0; i < events.contact_count; ++i)
        add_arrow(lines, to_glm(events.contacts[i].point), to_glm(events.contacts[i].normal) * normal_metres,
                  ink::coral);
}

void add_markers(Frame& frame, const std::vector<Marker>& markers) {
    constexpr double pole_metres = 3, ring_metres = 0.6;
    for (const Marker& marker : markers) {
        const glm::dvec3 top = marker.position + upward * pole_metres;
        add_arrow(frame.lines, top, marker.position - top, ink::coral);
        add_ring(frame.lines, marker.position, along_x * ring_metres, along_z * ring_metres, ink::coral);
        frame.halos.push_back({top, ring_metres, linear_color(ink::coral)});
    }
}

void add_patches(std::vector<Line>& lines, const std::vector<Patch>& patches, const glm::dvec3& feet) {
    constexpr double sight = 24, arm = 0.15; // patch widths
    constexpr double lift_metres = 0.05;
    for (const Patch& patch : patches) {
        if (glm::distance(patch.centre, feet) > sight * patch.width) continue;
        const glm::dvec3 middle = patch.centre + upward * lift_metres;
        for (const glm::dvec3& out : {along_x * (arm * patch.width), along_z * (arm * patch.width)})
            lines.push_back({middle - out, middle + out, linear_color(patch.has_way_back ? ink::leaf : ink::gold)});
    }
}

std::vector<glm::dvec3> jump_arc(CharacterState character, Command command, const TickContext& context) {
    constexpr std::size_t most_ticks = 240;
    if (character.flying) return {};
    command.pressed = character.grounded ? button::jump : Buttons{0};
    command.held |= command.pressed;
    std::vector<glm::dvec3> arc{to_glm(character.position)};
    do {
        tick_character(character, command, context);
        command.pressed = 0;
        arc.push_back(to_glm(character.position));
    } while (!character.grounded && !character.drive.supported && arc.size() < most_ticks);
    return arc;
}

void add_arc(std::vector<Line>& lines, const std::vector<glm::dvec3>& arc, double radius) {
    for (std::size_t i = 1; i < arc.size(); ++i) lines.push_back({arc[i - 1], arc[i], linear_color(ink::gold)});
    if (!arc.empty()) add_ring(lines, arc.back(), along_x * radius, along_z * radius, ink::gold);
}

} // namespace amble::tool
