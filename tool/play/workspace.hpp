// What is open in the playground: a level, a character and a profile, kept in step with their files. It needs no
// window. Once a level is in play nothing here throws: what goes wrong becomes a notice, and the game goes on.
#pragma once

#include "play/loader.hpp"
#include "play/notices.hpp"
#include "play/options.hpp"
#include "play/profiles.hpp"

namespace amble::tool {

class Workspace {
public:
    /// Starts to load the level. `options` must outlive this. Throws InputError.
    explicit Workspace(const PlayOptions& options);

    /// Takes in a load that ends within `patience` seconds, and looks at the files if `seconds` bring that due. Throws
    /// InputError if the first level cannot be used.
    void keep_up(double seconds, double patience = 0);
    /// Runs a frame of the game.
    Happenings advance(const FrameInput& input, double seconds);

    /// A level, a character, a file of clips or a profile. `keep_up` opens it, after any that came before.
    void open(const std::string& path);
    /// Also takes its profile, unless one of the user's files is in use.
    void open_built_in(const BuiltInLevel& level);
    /// Opens the level afresh at another scale. Does nothing while something is loading.
    void set_scale(double scale);
    /// Until another level is opened, the player starts where they now are, looking the same way.
    void set_spawn_here();
    void tune(const Settings& settings);
    /// Gives a role one of the character's clips; or with "" none; or with nothing, whichever its name suggests.
    void pick_clip(int role, const std::optional<std::string>& name);
    void next_profile() { choose_profile(profiles_.next().name); }
    /// One of `profiles`, by its name.
    void choose_profile(const std::string& name);
    void save_profile(const std::string& path);
    void jump_to(const Marker& marker);
    /// Ends any recording, and reports on a replay that has not ended. Throws InputError.
    void finish();

    /// Null until the first level has loaded.
    const Session* session() const { return session_.get(); }
    /// Null unless something is loading.
    const Loader* loader() const { return loader_.get(); }
    const Rig& puppet() const { return *puppet_; }
    const Profile& profile() const { return profiles_.current(); }
    const std::vector<Profile>& profiles() const { return profiles_.all(); }
    const std::vector<Marker>& markers() const { return markers_; }
    const std::vector<Patch>& patches() const { return patches_; }
    bool replay_diverged() const { return replay_diverged_; }
    /// These count up whenever the model is another.
    int levels_opened() const { return levels_opened_; }
    int characters_opened() const { return characters_opened_; }

    Notices notices;

private:
    template <class Action>
    bool attempt(const char* topic, const Action& action);
    void apply(const Settings& settings);
    void use_profile(Profile profile);
    void look_at_files();
    void open_next();
    void take_load();
    void start_first_session();
    void take_level(std::unique_ptr<Session> session, const LoadRequest& request);
    void advise_flags(const char* lead);
    void take_character(std::unique_ptr<Rig> puppet, CharacterFiles files);
    void take_the_controls(const std::string& reason);
    void stop_recording(const std::string& reason);
    void report_on_replay();
    void report_on_revision();

    const PlayOptions& options_;
    Profiles profiles_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Rig> puppet_;
    CharacterFiles character_;
    std::unique_ptr<Loader> loader_;
    std::vector<std::string> waiting_; // to be opened
    LoadRequest level_request_;
    std::optional<Spawn> own_spawn_; // from `set_spawn_here`
    FileWatch level_watch_, character_watch_;
    std::vector<Marker> markers_;
    std::vector<Patch> patches_;
    double seconds_since_look_ = 0;
    int levels_opened_ = 0, characters_opened_ = 0;
    bool replay_diverged_ = false, revision_reported_ = false;
};

} // namespace amble::tool
