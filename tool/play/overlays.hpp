// Lines in the world that show what the character's controller is doing.
#pragma once

#include "play/painter.hpp"
#include "render/frame.hpp"

#include <amble/character.hpp>

namespace amble::tool {

/// A place worth a look, such as a fault in the level.
struct Marker {
    std::string label;
    glm::dvec3 position{0};
    std::string detail; ///< A sentence or two, shown under the label.
};

/// A square of floor that an audit reached.
struct Patch {
    glm::dvec3 centre{0};
    double width = 1;
    bool has_way_back = true; ///< To the spawn.
};

glm::vec4 linear_color(Ink color);

/// `across` and `along` are radii at right angles. Part of a turn gives an arc that starts at `across`.
void add_ring(std::vector<Line>& lines, const glm::dvec3& centre, const glm::dvec3& across, const glm::dvec3& along,
              Ink color, double turns = 1);
void add_arrow(std::vector<Line>& lines, const glm::dvec3& from, const glm::dvec3& offset, Ink color);

void add_capsule(std::vector<Line>& lines, const glm::dvec3& feet, const CharacterState& character,
                 const BodySettings& body);
void add_contacts(std::vector<Line>& lines, const glm::dvec3& feet, const CharacterState& character,
                  const Events& events);
void add_markers(Frame& frame, const std::vector<Marker>& markers);
/// Crosses on those that are near `feet`.
void add_patches(std::vector<Line>& lines, const std::vector<Patch>& patches, const glm::dvec3& feet);

/// The feet, tick by tick until they land, if `command` were held; from the ground, with a full jump now. It runs the
/// real controller on a copy.
std::vector<glm::dvec3> jump_arc(CharacterState character, Command command, const TickContext& context);
void add_arc(std::vector<Line>& lines, const std::vector<glm::dvec3>& arc, double radius);

} // namespace amble::tool
