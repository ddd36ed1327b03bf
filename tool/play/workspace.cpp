#include "play/workspace.hpp"

#include "assets/files.hpp"
#include "assets/text.hpp"
#include "game/open_space.hpp"
#include "rig/rig_report.hpp"

#include <amble/toml.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

// Topics of notices.
constexpr const char *about_level = "level", *about_character = "character", *about_profile = "profile",
                     *about_recording = "recording", *about_replay = "replay", *about_revision = "revision",
                     *about_opening = "opening", *about_flags = "flags";

bool names_a_profile(const std::string& path) {
    return lower_case(path).ends_with(".toml");
}

} // namespace

Workspace::Workspace(const PlayOptions& options)
    : options_(options), markers_(options.markers), patches_(options.patches) {
    Profile profile = options.recording ? Profile{"recorded", {}, false, options.game.settings}
                                        : read_profile_entry(options.profile, options.assignments);
    profile.tuned = options.game.settings;
    profiles_.choose(std::move(profile));
    const CharacterFiles character{options.character, options.clips};
    // A recording names the clips of whichever character was in it, which need not be this one.
    take_character(std::make_unique<Rig>(load_character(character),
                                         options.recording ? ModelSettings{} : options.game.settings.model),
                   character);
    loader_ =
        std::make_unique<Loader>(LoadRequest{options.level, LoadRequest::Kind::level, options.scale, options.game});
}

/// Runs something that the user's files may spoil.
template <class Action>
bool Workspace::attempt(const char* topic, const Action& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        if (!session_) throw;
        notices.fail(topic, error.what());
        return false;
    }
}

void Workspace::keep_up(double seconds, double patience) {
    constexpr double look_seconds = 0.2;
    notices.age(seconds);
    if (loader_ && loader_->done(patience)) take_load();
    while (session_ && !loader_ && !waiting_.empty()) open_next();
    notices.let_fade(about_opening);
    seconds_since_look_ += seconds;
    if (!session_ || loader_ || seconds_since_look_ < look_seconds) return;
    seconds_since_look_ = 0;
    look_at_files();
}

void Workspace::look_at_files() {
    if (Profile& now = profiles_.current(); now.watch.changed()) {
        if (attempt(about_profile, [&] { use_profile(read_profile_entry(now.name, now.assignments)); }))
            notices.tell(about_profile, "Reloaded " + profile().title());
    }
    LoadRequest request = level_request_;
    request.game.settings = session_->game.settings();
    request.game.showcase = session_->game.seat(0).cameras.showcase();
    request.reload = true;
    if (level_watch_.changed()) {
        loader_ = std::make_unique<Loader>(request);
    } else if (character_watch_.changed()) {
        request.name = puppet_->model().files.front().string();
        request.kind = LoadRequest::Kind::character;
        request.character = character_;
        loader_ = std::make_unique<Loader>(request);
    }
}

void Workspace::open(const std::string& path) {
    waiting_.push_back(path);
}

void Workspace::open_built_in(const BuiltInLevel& level) {
    if (!profile().is_file && profile().name != level.profile) choose_profile(level.profile);
    open(level.name);
}

void Workspace::set_scale(double scale) {
    if (loader_) return;
    LoadRequest request = level_request_;
    request.game.settings = session_->game.settings();
    request.game.face_open_space = true;
    if (request.game.spawn) *request.game.spawn *= scale / request.scale;
    request.scale = scale;
    request.rescale = true;
    loader_ = std::make_unique<Loader>(request);
}

void Workspace::set_spawn_here() {
    Game& game = session_->game;
    const glm::dvec3 feet = to_glm(game.player().state.character.position);
    if (!is_over_still_floor(feet, session_->level, game.world(), game.settings()))
        return notices.tell(about_flags, "A spawn needs a floor under it that stands still");
    take_the_controls("a new spawn is no command");
    own_spawn_ = Spawn{feet, wrapped(game.player().state.camera.yaw)};
    level_request_.game.spawn = feet;
    game.move_spawn(*own_spawn_);
    advise_flags("The spawn is here");
}

/// Nothing is written to the level's file, so this is how a choice is kept.
void Workspace::advise_flags(const char* lead) {
    std::string flags = level_request_.scale == 1 ? "" : fmt::format(" --scale {:g}", level_request_.scale);
    if (const auto& at = level_request_.game.spawn)
        flags += fmt::format(" --spawn {:.2f},{:.2f},{:.2f}", at->x, at->y, at->z);
    if (own_spawn_) {
        const long yaw = std::lround(own_spawn_->yaw), full_turn = 360; // 0 would leave the choice to the level.
        flags += fmt::format(" --set camera.yaw={}", yaw == 0 ? full_turn : yaw);
    }
    if (flags.empty()) return notices.tell(about_flags, lead);
    notices.advise(about_flags, fmt::format("{}. To start like this next time, add", lead), flags.substr(1));
}

void Workspace::open_next() {
    const std::string path = waiting_.front();
    waiting_.erase(waiting_.begin());
    if (names_a_profile(path)) {
        if (attempt(about_opening, [&] { use_profile(read_profile_entry(path)); }))
            notices.tell(about_profile, "Opened " + profile().title());
        return;
    }
    GameOptions game = options_.game;
    game.settings = session_->game.settings();
    game.spawn.reset();
    game.showcase = Showcase::none;
    game.face_open_space = true;
    loader_ = std::make_unique<Loader>(LoadRequest{path, LoadRequest::Kind::either, 1, game, false, character_});
}

void Workspace::take_load() {
    const std::unique_ptr<Loader> loader = std::move(loader_);
    const LoadRequest& request = loader->request;
    const char* reloaded = request.kind == LoadRequest::Kind::character ? about_character : about_level;
    attempt(request.reload ? reloaded : about_opening, [&] {
        Loaded loaded = loader->take();
        const bool first = !session_;
        if (loaded.session) {
            take_level(std::move(loaded.session), request);
        } else {
            const bool is_another = !request.reload && loaded.character.clips.empty();
            if (!is_another) loaded.puppet->configure(request.game.settings.model, puppet_->picks());
            take_character(std::move(loaded.puppet), std::move(loaded.character));
            Settings settings = session_->game.settings();
            if (is_another) settings.model = {}; // Those were the last character's.
            apply(settings);
        }
        if (first) return;
        if (request.rescale) return advise_flags("The scale is changed");
        notices.tell(about_opening, (request.reload ? "Reloaded " : "Opened ") +
                                        std::filesystem::path(request.name).filename().string());
    });
}

void Workspace::take_level(std::unique_ptr<Session> session, const LoadRequest& request) {
    if (session_) {
        stop_recording("the level changed");
        report_on_revision();
        const PlayerState& player = session_->game.player().state;
        if (request.reload) session->game.place_player(to_glm(player.character.position), player);
        if (!request.reload && !request.rescale) own_spawn_.reset();
        if (own_spawn_) {
            own_spawn_->position = session->game.spawn().position; // It may have been scaled.
            session->game.move_spawn(*own_spawn_);
            if (request.rescale) session->game.respawn(0);
        }
        if (!request.reload) markers_.clear();
        if (!request.reload) patches_.clear();
        session_ = std::move(session);
        tune(profile().tuned); // It may have changed during the load.
    } else {
        if (options_.vet_level) options_.vet_level(session->level);
        if (!options_.record.empty()) session->recorder.emplace(options_.record, session->game);
        session_ = std::move(session);
        start_first_session();
    }
    level_request_ = request;
    level_request_.kind = LoadRequest::Kind::level;
    level_request_.reload = level_request_.rescale = false;
    level_watch_ = FileWatch(session_->level.model.files);
    ++levels_opened_;
    notices.warn(about_level, session_->game.warnings());
    notices.clear(about_flags);
    if (session_->level.scale_hint) notices.advise(about_flags, "The pause menu has that scale, and others");
}

void Workspace::start_first_session() {
    if (options_.script) session_->script.emplace(*options_.script, session_->game);
    if (!options_.recording) return;
    notices.warn(about_recording, session_->replay.emplace(*options_.recording, session_->game).warnings());
    if (session_->replay->on_another_revision())
        notices.tell(about_revision, "This was recorded on another simulation revision, so it may drift.");
}

void Workspace::take_character(std::unique_ptr<Rig> puppet, CharacterFiles files) {
    puppet_ = std::move(puppet);
    character_ = std::move(files);
    character_watch_ = FileWatch(puppet_->model().files);
    ++characters_opened_;
    notices.warn(about_character, rig_warnings(*puppet_));
}

void Workspace::pick_clip(int role, const std::optional<std::string>& name) {
    Settings settings = session_->game.settings();
    ClipPicks picks = puppet_->picks();
    picks.erase(role);
    // A setting is saved with the profile, so a pick goes there if it can.
    const auto setting = role_setting(role);
    const bool is_saved =
        setting != nullptr && name && !name->empty() && name->size() < sizeof(Name::text) && !session_->replay;
    if (setting != nullptr) settings.model.*setting = {};
    if (is_saved) name->copy((settings.model.*setting).text, name->size());
    if (name && !is_saved) picks[role] = *name;
    attempt(about_character, [&] { puppet_->configure(session_->replay ? ModelSettings{} : settings.model, picks); });
    if (setting != nullptr && !session_->replay) tune(settings);
}

Happenings Workspace::advance(const FrameInput& input, double seconds) {
    Happenings happenings;
    const bool played_itself = session_->plays_itself();
    if (!attempt(about_recording, [&] { happenings = session_->advance(input, seconds); })) session_->recorder.reset();
    if (played_itself && session_->replay) report_on_replay();
    return happenings;
}

void Workspace::report_on_replay() {
    const Replay& replay = *session_->replay;
    if (replay_diverged_) return;
    if (const std::optional<std::string> fault = replay.fault()) {
        replay_diverged_ = true;
        notices.fail(about_replay, *fault);
    } else if (replay.finished()) {
        report_on_revision();
        notices.tell(about_replay, "The recording ends here. The controls are yours.");
    }
}

/// Once, when the replay ends or is left.
void Workspace::report_on_revision() {
    if (!session_ || !session_->replay || !session_->replay->on_another_revision()) return;
    if (!std::exchange(revision_reported_, true)) notices.warn(about_revision, {session_->replay->revision_report()});
}

void Workspace::apply(const Settings& settings) {
    if (const Outcome outcome = check_settings(settings); !outcome.ok())
        throw InputError(profile().title(), "", outcome.message);
    if (!session_->replay) puppet_->configure(settings.model);
    static_cast<void>(session_->game.change_settings(settings)); // They have been checked.
    profiles_.current().tuned = settings;
}

void Workspace::use_profile(Profile profile) {
    const Settings before = profiles_.current().tuned;
    apply(profile.tuned);
    profiles_.current().tuned = before;
    profiles_.choose(std::move(profile));
}

void Workspace::tune(const Settings& settings) {
    if (attempt(about_profile, [&] { apply(settings); })) notices.clear(about_profile);
}

void Workspace::choose_profile(const std::string& name) {
    const Profile next = profiles_.fitted(name, session_->game.player().state);
    if (attempt(about_profile, [&] { use_profile(next); }))
        notices.tell(about_profile, "Profile: " + profile().title());
}

void Workspace::save_profile(const std::string& path) {
    attempt(about_profile, [&] {
        if (!names_a_profile(path)) throw InputError(in_quotes(path), "", "a profile's name must end in .toml");
        write_file_atomically(path, profile_as_toml(session_->game.settings()));
        profiles_.choose(read_profile_entry(path));
        notices.tell(about_profile, "Saved " + path);
    });
}

/// Before a change that no recording can hold.
void Workspace::take_the_controls(const std::string& reason) {
    stop_recording(reason);
    report_on_revision();
    session_->script.reset();
    session_->replay.reset();
}

void Workspace::jump_to(const Marker& marker) {
    take_the_controls("a jump to a marker is no command");
    session_->game.place_player(marker.position, session_->game.player().state);
}

void Workspace::stop_recording(const std::string& reason) {
    if (!session_->recorder) return;
    if (attempt(about_recording, [&] { finish(); }))
        notices.warn(about_recording, {options_.record + ": the recording ends here: " + reason});
    session_->recorder.reset();
}

void Workspace::finish() {
    report_on_revision();
    if (!session_ || !session_->recorder) return;
    session_->recorder->finish();
    session_->recorder.reset();
}

} // namespace amble::tool
