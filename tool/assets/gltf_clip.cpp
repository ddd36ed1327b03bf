#include "assets/gltf_parts.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace amble::tool {
namespace {

std::optional<Channel::Path> path_named(std::string_view name) {
    if (name == "translation") return Channel::Path::translation;
    if (name == "rotation") return Channel::Path::rotation;
    if (name == "scale") return Channel::Path::scale;
    return std::nullopt;
}

/// What a channel moves.
struct ChannelTarget {
    std::size_t node; ///< In the file.
    Channel::Path path;
};

/// KHR_animation_pointer names it as "/nodes/2/translation".
std::optional<ChannelTarget> read_pointer(GltfFile& file, const Json& pointer) {
    constexpr std::string_view prefix = "/nodes/";
    const std::string_view text = pointer.text_or("");
    const std::size_t slash = text.rfind('/');
    const std::optional<Channel::Path> path = path_named(text.substr(slash + 1));
    if (path && text.starts_with(prefix) && slash > prefix.size()) {
        std::size_t node = std::string::npos;
        const char* const end = text.data() + slash;
        if (std::from_chars(text.data() + prefix.size(), end, node).ptr == end && node < file.root["nodes"].size())
            return ChannelTarget{node, *path};
    }
    file.loading.warn(
        "", fmt::format("the animation of {} is left out; only a node's translation, rotation and scale are played",
                        in_quotes(text)));
    return std::nullopt;
}

/// Nothing for morph weights.
std::optional<ChannelTarget> read_channel_target(GltfFile& file, const Json& target) {
    const std::string_view name = target["path"].text();
    if (name == "pointer") return read_pointer(file, target["extensions"]["KHR_animation_pointer"]["pointer"]);
    const std::optional<Channel::Path> path = path_named(name);
    if (!path && name != "weights")
        target["path"].fail(in_quotes(name) + " is not translation, rotation, scale or weights");
    if (!path || !target["node"]) return std::nullopt;
    return ChannelTarget{target["node"].index_in(file.root["nodes"]), *path};
}

Channel::Interpolation read_interpolation(const Json& json) {
    const std::string_view name = json.text_or("LINEAR");
    if (name == "STEP") return Channel::Interpolation::step;
    if (name == "LINEAR") return Channel::Interpolation::linear;
    if (name == "CUBICSPLINE") return Channel::Interpolation::cubic;
    json.fail(in_quotes(name) + " is not STEP, LINEAR or CUBICSPLINE");
}

std::vector<float> read_key_times(GltfFile& file, const Json& index) {
    const Accessor input = read_accessor(file, index, 1);
    if (input.count == 0) input.expect_count(1);
    file.allow(input.json, input.count, sizeof(float));
    std::vector<float> times(input.count);
    for (std::size_t key = 0; key < times.size(); ++key) {
        times[key] = input.number(key);
        if (key > 0 && times[key] < times[key - 1]) input.json.fail(fmt::format("time runs backwards at key {}", key));
    }
    return times;
}

void read_key_values(GltfFile& file, const Json& index, Channel& channel) {
    const bool rotation = channel.path == Channel::Path::rotation;
    const std::size_t per_key = channel.interpolation == Channel::Interpolation::cubic ? 3 : 1;
    const Accessor output = read_accessor(file, index, rotation ? 4 : 3);
    output.expect_count(per_key * channel.times.size());
    file.allow(output.json, output.count, sizeof(glm::vec4));
    channel.values.resize(output.count);
    for (std::size_t i = 0; i < output.count; ++i) {
        channel.values[i] = output.vector(i);
        const bool is_tangent = i % per_key != per_key / 2;
        if (rotation && !is_tangent) unit_rotation(channel.values[i], output.json);
    }
}

} // namespace

Clip read_clip(GltfFile& file, const Json& animation, const std::vector<int>& model_nodes) {
    Clip clip{.name = std::string(animation["name"].text_or(""))};
    if (clip.name.empty()) clip.name = fmt::format("animation_{}", file.loading.model.clips.size());
    for (const Json& json : animation["channels"].items()) {
        const Json sampler = json["sampler"].item_of(animation["samplers"]);
        Channel channel{.interpolation = read_interpolation(sampler["interpolation"]),
                        .times = read_key_times(file, sampler["input"])};
        clip.seconds = std::max<double>(clip.seconds, channel.times.back());
        const std::optional<ChannelTarget> target = read_channel_target(file, json["target"]);
        if (!target || model_nodes[target->node] == no_index) continue;
        channel.node = model_nodes[target->node];
        channel.path = target->path;
        read_key_values(file, sampler["output"], channel);
        clip.channels.push_back(std::move(channel));
    }
    return clip;
}

} // namespace amble::tool
