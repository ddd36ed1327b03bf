#include "play/profiles.hpp"

#include "assets/text.hpp"
#include "game/geometry.hpp"
#include "game/profile.hpp"

#include <algorithm>

namespace amble::tool {

std::string Profile::title() const {
    return std::filesystem::path(name).filename().string();
}

Profile read_profile_entry(const std::string& name, const std::vector<std::string>& assignments) {
    const bool is_file = !built_in_profile(lower_case(name).c_str()).ok();
    Profile profile{is_file ? name : lower_case(name), assignments, is_file};
    if (is_file) profile.watch = FileWatch({name});
    profile.saved = profile.tuned = load_profile(name);
    for (const std::string& assignment : assignments) assign_setting(profile.tuned, assignment, "--set");
    return profile;
}

Profiles::Profiles() {
    for (int index = 0; const char* name = profile_name(index); ++index) all_.push_back(read_profile_entry(name));
    // Going round them must not drag the player across the level into the N64 profiles' arena.
    for (Profile& profile : all_) profile.tuned.bounds = {};
}

Profile Profiles::fitted(const std::string& name, const PlayerState& player) const {
    Profile next = *std::ranges::find(all_, name, &Profile::name);
    next.tuned.model = current().tuned.model;
    if (PlaneSettings& plane = next.tuned.plane; plane.enabled && !next.is_file) { // It must not drag the player away.
        plane.yaw = player.camera.yaw;
        plane.distance = glm::dot(to_glm(player.character.position), direction_of(plane.yaw));
    }
    return next;
}

void Profiles::choose(Profile profile) {
    current_ = std::ranges::find(all_, profile.name, &Profile::name) - all_.begin();
    all_.resize(std::max(all_.size(), current_ + 1));
    all_[current_] = std::move(profile);
}

} // namespace amble::tool
