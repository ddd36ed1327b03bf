#include "game/pickups.hpp"

#include "game/body.hpp"

namespace amble::tool {

bool touches_pickup(const glm::dvec3& place, const Position& from, const CharacterState& character,
                    const BodySettings& body) {
    const double furthest = glm::distance(to_glm(from), to_glm(character.position)) + body.height + pickup_radius;
    if (glm::distance(place, to_glm(character.position)) > furthest) return false;
    // Seen from the character, the pickup went along a line. The nearest point of that is level with the axis, or
    // nearest to one of its ends.
    const glm::dvec3 start = place + (to_glm(character.position) - to_glm(from)), feet = to_glm(character.position);
    const auto touches = [&](const glm::dvec3& point) {
        return distance_to_capsule(character, body, point) <= pickup_radius;
    };
    const glm::dvec3 up = up_of(character), way = place - start - up * glm::dot(place - start, up);
    const double squared = glm::dot(way, way);
    const double abreast = squared > 0 ? std::clamp(glm::dot(feet - start, way) / squared, 0.0, 1.0) : 0;
    return touches(glm::mix(start, place, abreast)) ||
           touches(nearest_on_line(start, place, feet + up * double{body.radius})) ||
           touches(nearest_on_line(start, place, feet + up * (height_of(character, body) - body.radius)));
}

} // namespace amble::tool
