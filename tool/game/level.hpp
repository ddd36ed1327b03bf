// A model with its markup read: all that does not change in play. Everything is in metres, after the scale.
#pragma once

#include "assets/load_model.hpp"
#include "game/built_in_levels.hpp"
#include "game/geometry.hpp"
#include "game/markup.hpp"
#include "game/motion.hpp"

#include <amble/world.hpp>

#include <optional>

namespace amble::tool {

struct SolidMesh {
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices; ///< Three a triangle.
};

/// The triangles that one node gives to `Level::fixed`.
struct FixedPart {
    int node = no_index;
    std::size_t first_index = 0, index_count = 0;
};

/// Something that the markup names, with the nodes that show it: its own, and the unmarked ones below it.
struct Marked {
    std::string name;
    int node = no_index;
    std::vector<int> meshes; ///< Nodes. With none, it has the default look.
};

/// A solid that is a body of its own, because it moves or has a mark.
struct Solid {
    std::string name;
    SolidMesh mesh; ///< Around `pose_at`.
    Motion motion;
    Mark mark = Mark::none; ///< What its surface is, from `ladder` to `water`. Water is solid to those who cannot swim.
    SurfaceProperties surface;

    RigidPose pose_at(double seconds) const { return rigid_part(motion.matrix_at(seconds)); }
};

struct Prop : Marked {
    RigidPose start;              ///< Of its middle.
    double radius = 0;            ///< Of the ball that holds it.
    double inner_radius = 0;      ///< Half its least width.
    glm::vec3 half_size{0};       ///< Of the box that holds it. Zero for a ball.
    std::vector<glm::vec3> cloud; ///< Points whose hull it is. Empty for a ball or a box.
    double volume = 0;            ///< Cubic metres.
    double mass = 0;              ///< Kilograms.
};

struct Pickup : Marked {
    Motion motion;
    glm::dvec3 middle{0};            ///< In the node's space.
    std::optional<glm::dvec3> place; ///< If it stays in one: a level may have thousands, and each tick asks for all.

    glm::dvec3 position_at(double seconds) const {
        return place ? *place : glm::dvec3(motion.matrix_at(seconds) * glm::dvec4(middle, 1));
    }
};

struct Enemy : Marked {
    glm::dvec3 start{0};
    double yaw = 0;
    std::vector<glm::dvec3> route; ///< Walked in a loop. With none, it stands guard.
    std::vector<std::string> stop_names;
    double speed = 0; ///< In a chase, m/s.
    double sight = 0; ///< Metres.
};

struct Portal : Marked {
    glm::dvec3 centre{0};
    double yaw = 0;              ///< Turns +Z to the way that it faces.
    glm::dquat tilt{1, 0, 0, 0}; ///< Then turns +Y to the up of the gravity field that it stands in.
    double radius = 0;
    int partner = no_index; ///< In `Level::portals`.
};

/// A box through which a fall is meant.
struct FallZone {
    RigidPose pose;
    Extent box; ///< Around the pose.
};

/// A space that does something to whoever is in it.
struct Zone {
    std::string name;
    int node = no_index;
    Mark mark = Mark::none; ///< From `water` to `hint`.
    Motion motion;
    bool moves = false;
    RigidPose start;
    Extent box;                ///< Around `pose_at`. A planet's field is the ball that fills it.
    SurfaceProperties surface; ///< Of water and of fields.
    std::string text;          ///< Of a hint.

    RigidPose pose_at(double seconds) const { return moves ? rigid_part(motion.matrix_at(seconds)) : start; }
    bool holds(const glm::dvec3& point, double seconds) const;
};

/// A box in which the camera stands in one place, or slides along a path.
struct ShotZone : Zone {
    std::vector<Position> eyes; ///< From the middle of the box, in its axes. At least one.
    double blend = -1;          ///< Seconds. Under 0, it is the profile's.
    double field_of_view = 0;   ///< Degrees. At 0, it is the profile's.
    double trail = 0;           ///< Metres by which the eye keeps behind the player along its path.

    glm::dvec3 eye_at(std::size_t index, double seconds) const {
        return pose_at(seconds).to_world(box.centre() + to_glm(eyes[index]));
    }
};

/// Something to lock on to, other than an enemy.
struct TargetMark {
    std::string name;
    Motion motion;
    glm::dvec3 middle{0}; ///< In the node's space.
    double radius = 0;

    glm::dvec3 position_at(double seconds) const { return motion.matrix_at(seconds) * glm::dvec4(middle, 1); }
};

struct Spawn {
    glm::dvec3 position{0}; ///< The feet.
    double yaw = 0;
    std::string name; ///< Of its marker, if it has one.
};

struct Level {
    static constexpr std::size_t max_shots = 50;

    Model model;
    double scale = 1;
    std::optional<double> scale_hint; ///< A likelier scale, if its size is implausible.

    glm::dvec3 origin{0}; ///< Of `fixed`: zero unless the level is so far out that floats would lose detail.
    SolidMesh fixed;      ///< All that is solid, still and plain.
    std::vector<FixedPart> fixed_parts;
    /// The triangles of `fixed` that stop the camera, as its indices. Absent if all do.
    std::optional<std::vector<std::uint32_t>> camera_indices;
    Extent extent;       ///< Of all that is solid, wherever it moves.
    Extent field_extent; ///< Of the gravity fields, likewise.

    std::vector<glm::dmat4> start_matrices;         ///< Of each node, at time 0.
    std::vector<int> still_scenery, moving_scenery; ///< Nodes that are drawn where the model and its clips put them.

    std::optional<Spawn> spawn;
    std::vector<Solid> platforms; ///< Those that move.
    std::vector<Solid> fixtures;  ///< Those that do not.
    std::vector<Prop> props;
    std::vector<Pickup> pickups;
    std::vector<Enemy> enemies;
    std::vector<Portal> portals; ///< Only those that have a partner.
    std::vector<FallZone> fall_zones;
    std::vector<Zone> zones;
    std::vector<ShotZone> shots; ///< The smallest first.
    std::vector<TargetMark> targets;

    std::vector<std::string> warnings; ///< Whole lines, the model's own included.

    /// Whoever is below this has fallen out of the level.
    double fall_height() const;
    /// Of length 1. A box field wins over a planet, and a nearer planet over a further.
    glm::dvec3 up_at(const glm::dvec3& point, double seconds) const;
    /// Null where it is dry.
    const Zone* water_at(const glm::dvec3& point, double seconds) const;
    /// A line in the form of `warnings`.
    std::string warning_about(const std::string& node_name, const std::string& cause) const;
};

/// Calls `visit(a, b, c)` for each triangle of the solids that never move, water apart, as measured from `origin`.
void for_each_still_triangle(const Level& level, const auto& visit) {
    const auto each = [&](const SolidMesh& mesh, const auto& place) {
        const auto corner = [&](std::size_t i) { return place(mesh.positions[mesh.indices[i]]); };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) visit(corner(i), corner(i + 1), corner(i + 2));
    };
    each(level.fixed, [](const glm::vec3& point) { return point; });
    for (const Solid& solid : level.fixtures) {
        if (solid.mark == Mark::water) continue;
        const RigidPose pose = solid.pose_at(0);
        each(solid.mesh, [&](const glm::vec3& point) { return glm::vec3(pose.to_world(point) - level.origin); });
    }
}

/// `name` is a file or a built-in level. These throw InputError.
Model load_named_model(const std::string& name, const LoadOptions& options = {});
Level load_level(const std::string& name, double scale = 1, const LoadOptions& options = {});
Level make_level(Model model, double scale = 1);

} // namespace amble::tool
