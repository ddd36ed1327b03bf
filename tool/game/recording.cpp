#include "game/recording.hpp"

#include "assets/files.hpp"
#include "assets/text.hpp"
#include "game/fingerprint.hpp"
#include "game/profile.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

namespace amble::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recording_title = "amble recording ";
constexpr int recording_version = 1;
constexpr double seconds_between_checks = 0.5; // Each is flushed, so this is also the most that a crash loses.

std::string engine_of(const Game& game) {
    const Engine engine = game.options().engine;
    return game.uses_engine() ? fmt::format("{} {}", engine_name(engine), engine_version(engine)) : "";
}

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

class RecordingReader {
public:
    explicit RecordingReader(const fs::path& path) : result_{path.string()} {}

    Recording read(std::string_view text) {
        read_title(take_line(text));
        while (!text.empty()) {
            ++line_number_;
            line_ = trim(take_line(text));
            if (line_.empty() || line_.starts_with('#')) continue;
            const std::string_view kind = word();
            if (!result_.cut_off) fail("there is more after 'end'");
            if (!read_step(kind) && (started_ || !read_header(kind))) fail("unexpected " + in_quotes(kind));
            if (!line_.empty()) fail("unexpected " + in_quotes(line_));
        }
        if (!started_) throw InputError(result_.source, "", "the recording is cut off before its first tick");
        return std::move(result_);
    }

private:
    std::string place() const { return fmt::format("line {}", line_number_); }
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(result_.source, place(), cause); }

    std::string_view word() {
        const std::string_view first = line_.substr(0, line_.find_first_of(" \t"));
        line_ = trim(line_.substr(first.size()));
        return first;
    }
    std::string rest() { return std::string(std::exchange(line_, {})); }

    template <class Whole>
    Whole whole(int base = 10) {
        const std::string_view text = word();
        Whole value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
        if (error != std::errc() || end != text.data() + text.size())
            fail("expected a whole number, not " + in_quotes(text));
        return value;
    }

    auto number(auto parse) {
        const std::string_view text = word();
        const auto value = parse(text);
        if (!value || !(std::abs(*value) <= limits::coordinate)) fail("expected a number, not " + in_quotes(text));
        return *value;
    }

    void read_title(std::string_view title) {
        if (!title.starts_with(recording_title))
            throw InputError(result_.source, "", "not a recording; --record makes one, and --input plays a script");
        line_ = trim(title.substr(recording_title.size()));
        if (const int version = whole<int>(); version != recording_version)
            fail(fmt::format("the recording is version {}, and this Amble reads version {}", version,
                             recording_version));
    }

    bool read_header(std::string_view kind) {
        if (kind == "amble")
            result_.version = rest();
        else if (kind == "level")
            result_.level = level_as_found(rest(), result_.source);
        else if (kind == "level_hash")
            result_.level_fingerprint = whole<std::uint64_t>(16);
        else if (kind == "scale")
            result_.scale = number(parse_number);
        else if (kind == "spawn")
            result_.options.spawn = {number(parse_number), number(parse_number), number(parse_number)};
        else if (kind == "engine")
            read_engine();
        else if (kind == "level_in_engine")
            result_.options.level_in_engine = true;
        else if (kind == "start")
            start();
        else
            return false;
        return true;
    }

    void read_engine() {
        result_.engine = line_;
        const std::optional<Engine> engine = engine_named(word());
        if (engine && engine_obstacle(*engine).empty()) result_.options.engine = *engine;
        line_ = {};
    }

    void start() {
        if (result_.level.empty()) fail("no level has been named");
        if (!(result_.scale > 0)) fail("the scale must be above 0");
        result_.options.settings = checked_settings();
        started_ = true;
    }

    const Settings& checked_settings() {
        if (const Outcome outcome = check_settings(settings_); !outcome.ok()) fail(outcome.message);
        settings_changed_ = false;
        return settings_;
    }

    bool read_step(std::string_view kind) {
        const std::int64_t ticks = std::ssize(result_.commands);
        if (kind == "set") {
            assign_setting(settings_, rest(), result_.source, place());
            settings_changed_ = true;
        } else if (started_ && kind == "tick") {
            if (settings_changed_) result_.changes[ticks] = checked_settings();
            const auto value = [this] { return number(parse_float); };
            result_.commands.push_back(
                {value(), value(), value(), value(), value(), value(), whole<Buttons>(), whole<Buttons>()});
        } else if (started_ && kind == "check") {
            result_.checks[ticks] = whole<std::uint64_t>(16);
        } else if (started_ && kind == "end") {
            result_.cut_off = false;
        } else {
            return false;
        }
        return true;
    }

    Recording result_;
    Settings settings_;
    std::string_view line_;
    std::size_t line_number_ = 1;
    bool started_ = false, settings_changed_ = false;
};

} // namespace

Recorder::Recorder(const std::string& path, const Game& game) : file_(path), game_(game) {
    const Level& level = game.level();
    file_.write(fmt::format("{}{}\namble {}\nlevel {}\nlevel_hash {:016x}\nscale {}\n", recording_title,
                            recording_version, version(), level_as_recorded(level.model.source, path),
                            fingerprint_of(level), level.scale));
    if (const auto& spawn = game.options().spawn)
        file_.write(fmt::format("spawn {} {} {}\n", spawn->x, spawn->y, spawn->z));
    if (game.uses_engine()) file_.write("engine " + engine_of(game) + '\n');
    if (game.options().level_in_engine) file_.write("level_in_engine\n");
    write_settings(game.options().settings);
    file_.write("start\n");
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

void Recorder::record(const Command& command) {
    if (std::exchange(settings_changes_, game_.settings_changes()) != game_.settings_changes())
        write_settings(game_.settings());
    file_.write(fmt::format("tick {} {} {} {} {} {} {} {}\n", command.move_x, command.move_y, command.rise,
                            command.heading, command.yaw, command.pitch, command.held, command.pressed));
    if (game_.seconds() - checked_at_ >= seconds_between_checks) write_check();
}

void Recorder::finish() {
    if (game_.seconds() > checked_at_) write_check();
    file_.write("end\n");
    file_.flush();
}

Recording read_recording(const fs::path& path) {
    std::string bytes = read_file(path, limits::text_file_bytes);
    // A crash may leave half a line, and some file systems add zeros after it.
    if (bytes.starts_with(recording_title) && !bytes.ends_with("\nend"))
        bytes.resize(std::min(bytes.find_last_of("\r\n"), bytes.size() - 1) + 1);
    return RecordingReader(path).read(decode_text(std::move(bytes), path.string()));
}

std::vector<std::string> Replay::warnings() const {
    std::vector<std::string> lines;
    const auto warn = [&](const std::string& cause) { lines.push_back(recording_.source + ": " + cause); };
    if (fingerprint_of(game_.level()) != recording_.level_fingerprint)
        warn(game_.level().model.source + " differs from the level that was recorded");
    if (game_.uses_engine() && !recording_.engine.empty() && engine_of(game_) != recording_.engine)
        warn(fmt::format("recorded with {}, but played with {}", in_quotes(recording_.engine),
                         in_quotes(engine_of(game_))));
    if (recording_.version != version())
        warn(fmt::format("recorded by Amble {}, but this is {}", in_quotes(recording_.version), in_quotes(version())));
    if (recording_.cut_off) warn(fmt::format("the recording is cut off after tick {}", recording_.commands.size()));
    return lines;
}

const TickReport& Replay::tick() {
    if (const auto change = recording_.changes.find(game_.ticks()); change != recording_.changes.end())
        if (const Outcome outcome = game_.change_settings(change->second); !outcome.ok())
            throw InputError(recording_.source, "", outcome.message);
    const TickReport& report = game_.tick(recording_.commands[game_.ticks()]);
    const auto check = recording_.checks.find(game_.ticks());
    if (check == recording_.checks.end() || diverged_by_) return report;
    if (check->second == fingerprint_of(game_))
        agreed_until_ = game_.ticks();
    else
        diverged_by_ = game_.ticks();
    return report;
}

} // namespace amble::tool
