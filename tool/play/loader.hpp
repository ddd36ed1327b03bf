// Reads a level or a character on another thread, so that the window stays alive.
#pragma once

#include "play/session.hpp"
#include "rig/borrowed_clips.hpp"
#include "rig/rig.hpp"

#include <atomic>
#include <future>

namespace amble::tool {

struct LoadRequest {
    enum class Kind { level, character, either };

    std::string name;
    Kind kind = Kind::level;
    double scale = 1;
    GameOptions game;
    bool reload = false;        ///< It is the one in play, changed on disk.
    CharacterFiles character{}; ///< The one in play, to be read again or given a file of clips.
    bool rescale = false;       ///< It is the level in play, at another scale.
};

/// One of the two.
struct Loaded {
    std::unique_ptr<Session> session;
    std::unique_ptr<Rig> puppet;
    CharacterFiles character{}; ///< That the puppet was made of.
};

class Loader {
public:
    explicit Loader(LoadRequest what);
    /// Abandons the load.
    ~Loader() { abandoned_ = true; }
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    const LoadRequest request;

    double progress() const { return progress_; }
    /// Waits at most that long.
    bool done(double seconds = 0) const;
    /// Waits to the end. Throws InputError.
    Loaded take() { return result_.get(); }

private:
    Loaded load();

    std::atomic<double> progress_ = 0;
    std::atomic<bool> abandoned_ = false;
    std::future<Loaded> result_;
};

} // namespace amble::tool
