#include "game/node_roles.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace amble::tool {
namespace {

bool owns_children(Mark mark) {
    return mark == Mark::rigid || mark == Mark::pickup || mark == Mark::enemy || mark == Mark::portal ||
           mark == Mark::spawn || mark == Mark::fallzone || mark == Mark::shot;
}

bool names_a_surface(Mark mark) {
    return mark == Mark::ladder || mark == Mark::ice || mark == Mark::belt || mark == Mark::bounce ||
           mark == Mark::oneway || mark == Mark::playerclip;
}

bool is_plain_mark(Mark mark) {
    return mark == Mark::none || mark == Mark::col || mark == Mark::colonly || mark == Mark::nocol;
}

/// The mark of an unmarked child. What stands on a planet, or lies in a pool, is ordinary.
Mark passed_down(Mark mark) {
    const bool passes = mark == Mark::colonly || mark == Mark::nocol || mark == Mark::playerclip;
    return passes ? mark : Mark::none;
}

class RoleReader {
public:
    explicit RoleReader(std::span<const NamedNode> nodes)
        : nodes_(nodes), count_(static_cast<int>(nodes.size())), is_parent_(nodes.size()), holds_mesh_(nodes.size()) {
        for (const NamedNode& node : nodes) markups_.push_back(markup_of(node.name));
        for (int node = count_ - 1; node >= 0; --node) {
            if (nodes[node].has_mesh) holds_mesh_[node] = true;
            if (nodes[node].parent < 0) continue;
            is_parent_[nodes[node].parent] = true;
            if (holds_mesh_[node]) holds_mesh_[nodes[node].parent] = true;
        }
    }

    Roles read() {
        leave_out_lower_details();
        for (int node = 0; node < count_; ++node) roles_.nodes.push_back(role_of(node));
        match_stand_ins();
        walk_on_a_lone_navmesh();
        choose_start();
        return std::move(roles_);
    }

private:
    void warn(int node, std::string cause) { roles_.warnings.push_back({node, std::move(cause)}); }

    void leave_out_lower_details() {
        std::set<std::string_view> finest;
        for (const Markup& markup : markups_)
            if (markup.detail == 0) finest.insert(markup.stem);
        for (Markup& markup : markups_)
            if (markup.detail > 0 && finest.contains(markup.stem)) markup.mark = Mark::noimp;
    }

    Role role_of(int node) {
        const Markup& markup = markups_[node];
        const Role above = nodes_[node].parent < 0 ? Role{} : roles_.nodes[nodes_[node].parent];
        if (above.mark == Mark::noimp || (markup.stands_in && above.owner >= 0)) return {Mark::noimp};
        if (!markup.near_miss.empty()) warn(node, "its name ends in no mark; did you mean -" + markup.near_miss + "?");
        if (markup.mark == Mark::colonly && !holds_mesh_[node]) warn(node, "its mark needs a mesh, on it or below it");

        const bool is_ordinary = markup.mark == Mark::target || (markup.mark == Mark::shot && !is_parent_[node]);
        const Mark own = is_ordinary ? Mark::none : markup.mark;
        Role role{.mark = own, .convex = markup.convex};
        if (owns_children(own)) {
            role.owner = node;
        } else if (above.owner >= 0 && (own == Mark::none || own == Mark::nocol)) {
            role.owner = above.owner;
        } else if (own == Mark::none) {
            role.mark = passed_down(above.mark);
        }
        role.surface_owner = names_a_surface(own) ? node : is_plain_mark(own) ? above.surface_owner : -1;

        const Mark mark = role.mark;
        const bool is_scenery =
            role.owner < 0 && (is_plain_mark(mark) || names_a_surface(mark) || mark == Mark::planet);
        role.drawn = is_scenery && mark != Mark::colonly && mark != Mark::playerclip && !nodes_[node].hidden;
        role.solid = (is_scenery && mark != Mark::nocol) || mark == Mark::water;
        return role;
    }

    /// "UCX_Rock_01" is for its parent, or else the one mesh, that is called "Rock_01" or "Rock".
    int subject_of(int node, const std::multimap<std::string, int>& meshes) const {
        const std::string& stem = markups_[node].stem;
        const std::size_t dash = stem.find_last_not_of("0123456789");
        for (const std::string& name : {stem, stem.substr(0, dash < stem.size() && stem[dash] == '_' ? dash : 0)}) {
            if (name.empty()) continue;
            const std::string wanted = markup_of(name).stem;
            const int parent = nodes_[node].parent;
            if (parent >= 0 && nodes_[parent].has_mesh && markups_[parent].stem == wanted) return parent;
            if (const auto [first, end] = meshes.equal_range(wanted); first != end && std::next(first) == end)
                return first->second;
        }
        return -1;
    }

    /// A mesh that has a mark, or that moves without its stand-in, goes on colliding as itself.
    void match_stand_ins() {
        std::multimap<std::string, int> meshes;
        for (int node = 0; node < count_; ++node) {
            const Mark mark = roles_.nodes[node].mark;
            if (nodes_[node].has_mesh && mark != Mark::noimp && mark != Mark::colonly)
                meshes.emplace(markups_[node].stem, node);
        }
        for (int node = 0; node < count_; ++node) {
            Role& role = roles_.nodes[node];
            const bool is_stand_in = markups_[node].stands_in && role.solid && nodes_[node].has_mesh;
            const int subject = is_stand_in ? subject_of(node, meshes) : -1;
            if (subject < 0) continue;
            Role& shown = roles_.nodes[subject];
            role.stands_in = shown.owner < 0 && is_plain_mark(shown.mark) &&
                             role.surface_owner == shown.surface_owner && nodes_[node].moves == nodes_[subject].moves;
            if (role.stands_in)
                shown.solid = false;
            else
                role = {Mark::noimp};
        }
    }

    void walk_on_a_lone_navmesh() {
        for (int node = 0; node < count_; ++node)
            if (roles_.nodes[node].solid && nodes_[node].has_mesh) return;
        for (int node = 0; node < count_; ++node)
            if (roles_.nodes[node].mark == Mark::navmesh)
                roles_.nodes[node] = {.drawn = !nodes_[node].hidden, .solid = true};
    }

    /// An engine's name counts on an empty alone, since a mesh called "SpawnPoint" is more often a pad to stand on.
    void choose_start() {
        Start surest = Start::no;
        int pad = -1;
        for (int node = 0; node < count_; ++node) {
            const Role& role = roles_.nodes[node];
            const bool is_marked = role.mark == Mark::spawn;
            if (markups_[node].start >= surest || (!is_marked && (role.owner >= 0 || role.mark == Mark::noimp)))
                continue;
            if (!is_marked && nodes_[node].has_mesh) {
                pad = node;
                continue;
            }
            surest = markups_[node].start;
            roles_.spawn = node;
        }
        if (roles_.spawn < 0 && pad >= 0)
            warn(pad, "it has a mesh, so it is no spawn; use an empty, or end its name in -spawn");
        if (surest == Start::someone_else)
            warn(roles_.spawn, "the player starts here, since no spawn is the player's; add an empty named Spawn");
        for (int node = 0; node < count_; ++node)
            if (roles_.nodes[node].mark == Mark::spawn && node != roles_.spawn &&
                markups_[node].start != Start::someone_else)
                warn(node, "the level has a spawn already, so this one is not used");
    }

    std::span<const NamedNode> nodes_;
    int count_;
    std::vector<bool> is_parent_, holds_mesh_; // the second, on it or below it
    std::vector<Markup> markups_;
    Roles roles_;
};

} // namespace

Roles read_roles(std::span<const NamedNode> nodes) {
    return RoleReader(nodes).read();
}

} // namespace amble::tool
