#include "game/recording.hpp"

#include "assets/files.hpp"
#include "assets/text.hpp"
#include "game/fingerprint.hpp"
#include "game/profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace amble::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recording_title = "amble recording ";
constexpr int recording_version = 2;
constexpr double seconds_between_checks = 0.5; // Each is flushed, so this is also the most that a crash loses.
constexpr double seconds_between_keyframes = 1;

/// From the recording's folder, so that the two can be moved together and no home folder is given away.
std::string level_as_recorded(const std::string& level, const fs::path& recording) {
    if (is_built_in_level(level)) return level;
    std::error_code failed;
    const fs::path path = fs::proximate(level, fs::absolute(recording).parent_path(), failed);
    return failed ? level : (path.has_parent_path() ? path : "." / path).generic_string();
}

/// Where it was; or else beside the recording, as when both came attached to a report.
std::string level_as_found(const std::string& level, const fs::path& recording) {
    if (is_built_in_level(level)) return level;
    std::error_code ignored;
    const fs::path recorded = recording.parent_path() / level;
    const fs::path beside = recording.parent_path() / "." / recorded.filename();
    return (!fs::exists(recorded, ignored) && fs::exists(beside, ignored) ? beside : recorded).string();
}

/// Whether a tick has an outcome that a replay must not miss by a hair, nor wait for until the next keyframe.
bool needs_keyframe(const TickReport& report) {
    return std::ranges::any_of(report.happenings, [](const Happening& happening) {
        using enum Happening::Kind;
        const Happening::Kind kind = happening.kind;
        return kind == collected || kind == grabbed || kind == dropped || kind == thrown || kind == checkpoint;
    });
}

std::string command_line(std::string_view kind, const Command& command) {
    return fmt::format("{} {} {} {} {} {} {} {} {}\n", kind, command.move_x, command.move_y, command.rise,
                       command.heading, command.yaw, command.pitch, command.held, command.pressed);
}

class RecordingReader {
public:
    explicit RecordingReader(const fs::path& path) : result_{path.string()} {}

    Recording read(std::string_view text) {
        read_title(take_line(text));
        while (!text.empty()) {
            line_ = {take_line(text), result_.source, line_.line_number() + 1};
            const std::string_view kind = line_.word();
            if (kind.empty() || kind.starts_with('#')) continue;
            if (!result_.cut_off) line_.fail("there is more after 'end'");
            if (!(started_ ? read_keyframe(kind) || read_step(kind) : read_header(kind)))
                line_.fail("unexpected " + in_quotes(kind));
            if (!line_.empty()) line_.fail("unexpected " + in_quotes(line_.rest()));
        }
        if (!started_) throw InputError(result_.source, "", "the recording is cut off before its first tick");
        return std::move(result_);
    }

private:
    std::int64_t ticks() const { return std::ssize(result_.commands); }

    void read_title(std::string_view title) {
        if (!title.starts_with(recording_title))
            throw InputError(result_.source, "", "not a recording; --record makes one, and --input plays a script");
        line_ = {title.substr(recording_title.size()), result_.source, 1};
        version_ = line_.whole<int>();
        if (version_ < 1 || version_ > recording_version)
            line_.fail(fmt::format("the recording is version {}, and this Amble reads versions 1 to {}", version_,
                                   recording_version));
    }

    bool read_header(std::string_view kind) {
        if (kind == "amble")
            result_.version = line_.rest();
        else if (kind == "revision" && version_ > 1)
            revision_ = line_.whole<int>();
        else if (kind == "level")
            result_.level = level_as_found(line_.rest(), result_.source);
        else if (kind == "level_hash")
            result_.level_fingerprint = line_.whole<std::uint64_t>(16);
        else if (kind == "scale")
            result_.scale = line_.next_double();
        else if (kind == "spawn")
            result_.options.spawn = {line_.next_double(), line_.next_double(), line_.next_double()};
        else if (kind == "engine")
            read_engine();
        else if (kind == "level_in_engine")
            result_.options.level_in_engine = true;
        else if (kind == "shot" && version_ > 1)
            read_showcase();
        else if (kind == "set")
            read_setting();
        else if (kind == "start")
            start();
        else
            return false;
        return true;
    }

    void read_engine() {
        const std::optional<Engine> engine = engine_named(Statement(line_).word());
        if (engine && engine_obstacle(*engine).empty()) result_.options.engine = *engine;
        result_.engine = line_.rest();
    }

    void read_showcase() {
        const std::string_view name = line_.word();
        const std::optional<Showcase> showcase = showcase_named(name);
        if (!showcase) line_.fail("there is no shot named " + in_quotes(name));
        result_.options.showcase = showcase.value_or(Showcase::none);
    }

    void read_setting() {
        assign_setting(settings_, line_.rest(), result_.source, line_.place());
        settings_changed_ = true;
    }

    void start() {
        if (result_.level.empty()) line_.fail("no level has been named");
        if (version_ > 1 && !revision_) line_.fail("no simulation revision has been named");
        if (!(result_.scale > 0)) line_.fail("the scale must be above 0");
        if (revision_) result_.revision = *revision_;
        result_.options.settings = checked_settings();
        started_ = true;
    }

    const Settings& checked_settings() {
        if (const Outcome outcome = check_settings(settings_); !outcome.ok()) line_.fail(outcome.message);
        settings_changed_ = false;
        return settings_;
    }

    bool read_keyframe(std::string_view kind) {
        if (version_ == 1) return false;
        if (keyframes_.read(kind, line_)) return true;
        if (kind == "keyframe") result_.keyframes[ticks()] += keyframes_.finish(line_);
        if (keyframes_.is_open()) line_.fail("expected the rest of a keyframe, not " + in_quotes(kind));
        return kind == "keyframe";
    }

    Command read_command() {
        const auto value = [this] { return line_.next_float(); };
        return {value(), value(), value(), value(), value(), value(), line_.whole<Buttons>(), line_.whole<Buttons>()};
    }

    bool read_step(std::string_view kind) {
        if (kind == "set")
            read_setting();
        else if (kind == "tick")
            add(read_command());
        else if (kind == "second" && version_ > 1)
            result_.second_commands[ticks()] = line_.empty() ? std::optional<Command>() : read_command();
        else if (kind == "again" && version_ > 1 && ticks() > 0)
            add(result_.commands.back());
        else if (kind == "check")
            result_.checks[ticks()] = line_.whole<std::uint64_t>(16);
        else if (kind == "end")
            result_.cut_off = false;
        else
            return false;
        return true;
    }

    void add(Command command) {
        if (settings_changed_) result_.changes[ticks()] = checked_settings();
        result_.commands.push_back(command);
    }

    Recording result_;
    Settings settings_;
    KeyframeReader keyframes_;
    Statement line_{"", "", 0};
    int version_ = 0;
    std::optional<int> revision_;
    bool started_ = false, settings_changed_ = false;
};

} // namespace

std::string engine_of(const Game& game) {
    const Engine engine = game.options().engine;
    return game.uses_engine() ? fmt::format("{} {}", engine_name(engine), engine_version(engine)) : "";
}

Recorder::Recorder(const std::string& path, const Game& game) : file_(path), game_(game) {
    const Level& level = game.level();
    file_.write(fmt::format("{}{}\namble {}\nrevision {}\nlevel {}\nlevel_hash {:016x}\nscale {}\n", recording_title,
                            recording_version, version(), simulation_revision(),
                            level_as_recorded(level.model.source, path), fingerprint_of(level), level.scale));
    if (const auto& spawn = game.options().spawn)
        file_.write(fmt::format("spawn {} {} {}\n", spawn->x, spawn->y, spawn->z));
    if (game.uses_engine()) file_.write("engine " + engine_of(game) + '\n');
    if (game.options().level_in_engine) file_.write("level_in_engine\n");
    if (const Showcase showcase = game.options().showcase; showcase != Showcase::none)
        file_.write(fmt::format("shot {}\n", showcase_names[static_cast<int>(showcase)]));
    write_settings(game.options().settings);
    file_.write("start\n");
    write_keyframe(); // Another revision may choose another spawn.
    file_.flush();
}

void Recorder::write_settings(const Settings& settings) {
    std::vector<std::string> assignments = setting_assignments(settings);
    for (std::size_t i = 0; i < assignments.size(); ++i)
        if (written_settings_.empty() || assignments[i] != written_settings_[i])
            file_.write("set " + assignments[i] + '\n');
    written_settings_ = std::move(assignments);
}

void Recorder::write_check() {
    file_.write(fmt::format("check {:016x}\n", fingerprint_of(game_)));
    file_.flush();
    checked_at_ = game_.seconds();
}

void Recorder::write_keyframe() {
    file_.write(keyframes_.next(game_.snapshot()));
    keyframe_at_ = game_.seconds();
}

void Recorder::record(const Command& command, const std::optional<Command>& second) {
    if (std::exchange(settings_changes_, game_.settings_changes()) != game_.settings_changes())
        write_settings(game_.settings());
    if (std::string line = second ? command_line("second", *second) : "second\n"; line != written_second_)
        file_.write(written_second_ = std::move(line));
    std::string tick = command_line("tick", command);
    file_.write(tick == written_tick_ ? "again\n" : tick);
    written_tick_ = std::move(tick);
    if (needs_keyframe(game_.last_report()) || game_.seconds() - keyframe_at_ >= seconds_between_keyframes)
        write_keyframe();
    if (game_.seconds() - checked_at_ >= seconds_between_checks) write_check();
}

void Recorder::finish() {
    if (game_.seconds() > keyframe_at_) write_keyframe();
    if (game_.seconds() > checked_at_) write_check();
    file_.write("end\n");
    file_.flush();
}

Recording read_recording(const fs::path& path) {
    std::string bytes = read_file(path, limits::text_file_bytes);
    // A crash may leave half a line, and some file systems add zeros after it.
    if (bytes.starts_with(recording_title) && !bytes.ends_with("\nend"))
        bytes.resize(std::min(bytes.find_last_of("\r\n"), bytes.size() - 1) + 1);
    return RecordingReader(path).read(decode_text(bytes, path.string()));
}

} // namespace amble::tool
