#include "play/puppet.hpp"

namespace amble::tool {

void add_puppet(std::vector<Thing>& things, const Model& model, const Posed& posed, const Thing& look) {
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (node.mesh == no_index || node.hidden) continue;
        Thing thing = look;
        thing.mesh = node.mesh;
        if (node.skin != no_index) thing.joints = joint_matrices(model, node.skin, posed.matrices);
        thing.transform = node.skin == no_index ? posed.placement * posed.matrices[index] : posed.placement;
        for (const glm::dmat4& instance : node.instances) things.emplace_back(thing).transform *= instance;
        if (node.instances.empty()) things.push_back(std::move(thing));
    }
}

} // namespace amble::tool
