// A model with its markup read: all that does not change in play. Everything is in metres, after the scale.
#pragma once

#include "assets/load_model.hpp"
#include "game/geometry.hpp"
#include "game/motion.hpp"

#include <optional>

namespace amble::tool {

struct SolidMesh {
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices; ///< Three a triangle.
};

/// Something that the markup names, with the nodes that show it: its own, and the unmarked ones below it.
struct Marked {
    std::string name;
    int node = no_index;
    std::vector<int> meshes; ///< Nodes. With none, it has the default look.
};

struct Platform {
    std::string name;
    SolidMesh mesh; ///< Around `pose_at`.
    Motion motion;

    RigidPose pose_at(double seconds) const { return rigid_part(motion.matrix_at(seconds)); }
};

struct Prop : Marked {
    RigidPose start;              ///< Of its middle.
    double radius = 0;            ///< Of the ball that holds it.
    double inner_radius = 0;      ///< Half its least width.
    glm::vec3 half_size{0};       ///< Of the box that holds it. Zero for a ball.
    std::vector<glm::vec3> cloud; ///< Points whose hull it is. Empty for a ball or a box.
    double mass = 0;              ///< Kilograms.
};

struct Pickup : Marked {
    Motion motion;
    glm::dvec3 middle{0}; ///< In the node's space.

    glm::dvec3 position_at(double seconds) const { return motion.matrix_at(seconds) * glm::dvec4(middle, 1); }
};

struct Enemy : Marked {
    glm::dvec3 start{0};
    double yaw = 0;
    std::vector<glm::dvec3> route; ///< Walked in a loop. With none, it stands guard.
    std::vector<std::string> stop_names;
    double speed = 3.6; ///< In a chase, m/s.
    double sight = 9;   ///< Metres.
};

struct Portal : Marked {
    glm::dvec3 centre{0};
    double yaw = 0; ///< Turns +Z to the way that it faces.
    double radius = 1;
    int partner = no_index; ///< In `Level::portals`.
};

/// A box through which a fall is meant.
struct FallZone {
    RigidPose pose;
    Extent box; ///< Around the pose.
};

struct Spawn {
    glm::dvec3 position{0}; ///< The feet.
    double yaw = 0;
    std::string name; ///< Of its marker, if it has one.
};

struct Level {
    Model model;
    double scale = 1;

    glm::dvec3 origin{0}; ///< Of `fixed`: zero unless the level is so far out that floats would lose detail.
    SolidMesh fixed;
    Extent extent; ///< Of all that is solid, wherever it moves.

    std::vector<glm::dmat4> start_matrices;         ///< Of each node, at time 0.
    std::vector<int> still_scenery, moving_scenery; ///< Nodes that are drawn where the model and its clips put them.

    std::optional<Spawn> spawn;
    std::vector<Platform> platforms;
    std::vector<Prop> props;
    std::vector<Pickup> pickups;
    std::vector<Enemy> enemies;
    std::vector<Portal> portals; ///< Only those that have a partner.
    std::vector<FallZone> fall_zones;

    std::vector<std::string> warnings; ///< Whole lines, the model's own included.

    /// Whoever is below this has fallen out of the level.
    double fall_height() const;
    /// A line in the form of `warnings`.
    std::string warning_about(const std::string& node_name, const std::string& cause) const;
};

/// "island" or "gym".
bool is_built_in_level(const std::string& name);

/// `name` is a file or a built-in level. These throw InputError.
Model load_named_model(const std::string& name, const LoadOptions& options = {});
Level load_level(const std::string& name, double scale = 1, const LoadOptions& options = {});
Level make_level(Model model, double scale = 1);

} // namespace amble::tool
