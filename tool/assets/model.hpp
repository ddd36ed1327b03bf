// A level or a character as loaded from any format. Every index in it has been checked and every number is finite.
#pragma once

#include <glm/ext/matrix_double4x4.hpp>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace amble::tool {

/// Stands for an absent parent, mesh, skin or image.
constexpr int no_index = -1;

struct Image {
    int width = 0, height = 0;
    std::vector<std::uint8_t> rgba; ///< sRGB, top row first.
};

struct Material {
    enum class Alpha { opaque, mask, blend };
    enum class Wrap { repeat, mirror, clamp };

    std::string name;
    glm::vec4 color{1};    ///< Linear. Multiplies the image and the vertex colours.
    glm::vec3 emission{0}; ///< Linear.
    float roughness = 1;
    int image = no_index;
    Wrap wrap_u = Wrap::repeat, wrap_v = Wrap::repeat;
    bool pixelated = false; ///< Magnify the image without smoothing it.
    Alpha alpha = Alpha::opaque;
    float alpha_cutoff = 0.5F;
    bool unlit = false;
    bool double_sided = true; ///< Unless a glTF material says otherwise. Too many levels are wrong for theirs to count.
};

/// Triangles of one material. Each optional array is empty or as long as `positions`.
struct Primitive {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;    ///< Origin at the image's top left, with any texture transform applied.
    std::vector<glm::vec4> colors; ///< Linear.
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;     ///< Sum to 1.
    std::vector<std::uint32_t> indices; ///< Three a triangle, anticlockwise from the front.
    int material = 0;
};

struct Mesh {
    std::vector<Primitive> primitives;
};

/// Where a node is within its parent.
struct Placement {
    glm::dvec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
};

struct Node {
    std::string name;      ///< Need not be unique.
    int parent = no_index; ///< Always earlier in `Model::nodes`.
    Placement rest;
    int mesh = no_index;
    int skin = no_index;
    std::vector<glm::dmat4> instances;         ///< If any, the mesh is placed at each of these within the node.
    std::map<std::string, std::string> extras; ///< Custom properties, numbers and booleans as text.
    bool hidden = false;                       ///< Not drawn, by its own KHR_node_visibility or a parent's.
};

struct Skin {
    std::vector<int> joints; ///< Nodes.
    std::vector<glm::mat4> inverse_binds;
};

struct Channel {
    enum class Path { translation, rotation, scale };
    enum class Interpolation { step, linear, cubic };

    int node = 0;
    Path path = Path::translation;
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times;      ///< Seconds, not decreasing.
    std::vector<glm::vec4> values; ///< xyz or a quaternion's xyzw; for cubic, in-tangent, value, out-tangent.
};

struct Clip {
    std::string name;
    double seconds = 0;
    std::vector<Channel> channels;
    bool borrowed = false; ///< It came from another file than the model.
};

struct Model {
    std::string source;      ///< The file or built-in name, for messages.
    std::vector<Node> nodes; ///< Those of the default scene, and any joints that it needs.
    std::vector<Mesh> meshes;
    std::vector<Material> materials; ///< Never empty.
    std::vector<Image> images;
    std::vector<Skin> skins;
    std::vector<Clip> clips;
    std::vector<std::string> warnings;        ///< What was wrong but did not stop the load, such as a missing texture.
    std::vector<std::filesystem::path> files; ///< Every file that was read, the model's own first.
    std::map<std::string, int> human_bones;   ///< A VRM's node for each bone of its humanoid, such as "leftUpperLeg".
    std::optional<double> stated_yaw;         ///< Degrees that turn it to face +Z, if its format says how it faces.
};

} // namespace amble::tool
