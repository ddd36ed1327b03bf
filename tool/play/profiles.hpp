// The profiles that one key goes round. Each keeps what has been tuned in it.
#pragma once

#include "play/file_watch.hpp"

#include <amble/player.hpp>

#include <string>

namespace amble::tool {

struct Profile {
    std::string name;                     ///< A built-in one's, or a path.
    std::vector<std::string> assignments; ///< "KEY=VALUE", applied whenever it is read.
    bool is_file = false;
    Settings saved, tuned;
    FileWatch watch;

    /// The name without its folder.
    std::string title() const;
};

/// Throws InputError.
Profile read_profile_entry(const std::string& name, const std::vector<std::string>& assignments = {});

class Profiles {
public:
    /// Holds the built-in ones.
    Profiles();

    Profile& current() { return all_[current_]; }
    const Profile& current() const { return all_[current_]; }
    const std::vector<Profile>& all() const { return all_; }
    const Profile& next() const { return all_[(current_ + 1) % all_.size()]; }
    /// The one of that name, for the character in play and where it stands.
    Profile fitted(const std::string& name, const PlayerState& player) const;
    /// Makes it current, in the place of any of the same name.
    void choose(Profile profile);

private:
    std::vector<Profile> all_;
    std::size_t current_ = 0;
};

} // namespace amble::tool
