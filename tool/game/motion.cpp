#include "game/motion.hpp"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>

namespace amble::tool {
namespace {

/// Exporters write channels for what holds still, too, with rounding noise in them.
bool varies(const Channel& channel) {
    constexpr float noise = 1e-5F;
    return std::ranges::any_of(channel.values, [&](const glm::vec4& value) {
        return glm::any(glm::greaterThan(glm::abs(value - channel.values.front()), glm::vec4(noise)));
    });
}

void sample_looping(const std::vector<Clip>& clips, double seconds, Pose& pose) {
    std::for_each(clips.rbegin(), clips.rend(), [&](const Clip& clip) {
        sample_clip(clip, clip.seconds > 0 ? std::fmod(seconds, clip.seconds) : 0, pose);
    });
}

} // namespace

Motion::Motion(const Model& model, int node, double scale) {
    std::vector<int> nodes;
    for (int link = node; link != no_index; link = model.nodes[link].parent) {
        nodes.push_back(link);
        chain_.push_back(model.nodes[link].rest);
    }
    chain_.push_back({.scale = glm::dvec3(scale)});
    for (const Clip& clip : model.clips) {
        Clip own{clip.name, clip.seconds};
        for (const Channel& channel : clip.channels) {
            const auto link = std::ranges::find(nodes, channel.node);
            if (link != nodes.end()) own.channels.emplace_back(channel).node = static_cast<int>(link - nodes.begin());
        }
        if (!own.channels.empty()) clips_.push_back(std::move(own));
    }
}

bool Motion::changes_size() const {
    for (const Clip& clip : clips_)
        for (const Channel& channel : clip.channels)
            if (channel.path == Channel::Path::scale && varies(channel)) return true;
    return false;
}

std::vector<double> Motion::clip_seconds() const {
    std::vector<double> seconds(clips_.size());
    std::ranges::transform(clips_, seconds.begin(), &Clip::seconds);
    return seconds;
}

glm::dmat4 Motion::matrix_at(double seconds) const {
    thread_local Pose pose; // kept, so that a tick allocates nothing
    pose = chain_;
    sample_looping(clips_, seconds, pose);
    glm::dmat4 matrix(1);
    std::for_each(pose.rbegin(), pose.rend(), [&](const Placement& link) { matrix *= local_matrix(link); });
    return matrix;
}

std::vector<glm::dmat4> level_matrices(const Model& model, double scale, double seconds) {
    Pose pose = rest_pose(model);
    sample_looping(model.clips, seconds, pose);
    for (std::size_t node = 0; node < pose.size(); ++node) {
        if (model.nodes[node].parent != no_index) continue;
        pose[node].translation *= scale;
        pose[node].scale *= scale;
    }
    return world_matrices(model, pose);
}

std::vector<bool> moving_nodes(const Model& model) {
    std::vector<bool> moving(model.nodes.size());
    for (const Clip& clip : model.clips)
        for (const Channel& channel : clip.channels)
            if (varies(channel)) moving[channel.node] = true;
    for (std::size_t node = 0; node < moving.size(); ++node)
        if (const int parent = model.nodes[node].parent; parent != no_index && moving[parent]) moving[node] = true;
    return moving;
}

} // namespace amble::tool
