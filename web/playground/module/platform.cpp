// What the tool takes from native libraries, and the page does in another way or does without.
#include "art/built_in.hpp"
#include "assets/files.hpp"
#include "assets/image.hpp"
#include "assets/limits.hpp"
#include "game/navigation.hpp"

#include <map>

namespace amble::tool {

/// The page downloads each into this folder before it is needed.
std::span<const std::uint8_t> built_in_model(std::string_view name) {
    static std::map<std::string, std::string> files;
    std::string& bytes = files[std::string(name)];
    if (bytes.empty()) bytes = read_file("/built-in/" + std::string(name) + ".glb", limits::model_file_bytes);
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

/// The browser decodes images, so here one holds its file's bytes, and has no size.
DecodedImage decode_image(std::string_view bytes, std::size_t /*max_bytes*/) {
    return {{0, 0, {bytes.begin(), bytes.end()}}, ""};
}

// With no Recast there is nowhere for an enemy to walk. The page takes them out of each level.
Navigation::Navigation(const Level& level, const BodySettings& /*body*/, const std::vector<Extent>& /*areas*/)
    : origin_(level.origin), mesh_(nullptr, nullptr), query_(nullptr, nullptr) {}

std::optional<glm::dvec3> Navigation::floor_near(const glm::dvec3& /*point*/, double /*depth*/) const {
    return {};
}

Navigation::Way Navigation::find_way(const glm::dvec3& from, const glm::dvec3& /*to*/) const {
    return {from, from, false};
}

glm::dvec3 Navigation::step(const glm::dvec3& from, const glm::dvec3& /*to*/) const {
    return from;
}

} // namespace amble::tool
