#include "cli/run_log.hpp"

#include "assets/text.hpp"
#include "cli/common.hpp"

#include <fmt/core.h>

namespace amble::tool {
namespace {

constexpr float trace_aspect = 16.0F / 9; // It shapes the picture only, and does not move the eye.

/// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first.
std::string csv_cell(const std::string& name) {
    std::string text = printable(name);
    if (trim(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::function<glm::dvec3()> position_reader(const Game& game, const std::string& name) {
    std::vector<std::string> names;
    const auto matches = [&](const std::string& candidate) {
        return lower_case(names.emplace_back(candidate)) == lower_case(name);
    };
    for (int i = 0; i < game.props().count(); ++i)
        if (matches(game.props().prop(i).name)) return [&game, i] { return game.props().pose(i).position; };
    for (const Walker& walker : game.enemies())
        if (matches(walker.enemy->name)) return [&walker] { return to_glm(walker.state.character.position); };
    std::string nearest = nearest_name(name, names);
    for (const char* mark : {"-rigid", "-enemy"})
        if (nearest.empty()) nearest = nearest_name(name + mark, names);
    throw InputError("--watch", "",
                     "no prop or enemy is named " + in_quotes(name) +
                         (nearest.empty() ? "" : "; did you mean " + in_quotes(nearest) + "?"));
}

bool is_same_file(const std::string& a, const std::string& b) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (a == "-" || b == "-") return a == b;
    if (fs::exists(a, ignored)) return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
    return fs::absolute(a, ignored).lexically_normal() == fs::absolute(b, ignored).lexically_normal();
}

} // namespace

std::vector<Option> log_options(LogOptions& log) {
    return {{"--trace", "FILE|-", "Write the player's state after each tick, as CSV", keep_in(log.trace)},
            {"--watch", "NAME", "Add a prop's or an enemy's position to the trace",
             [&log](const std::string& name) { log.watched.push_back(name); }, Option::Use::repeated},
            {"--events", "FILE|-", "Write what happens, such as pickups and portals, as CSV", keep_in(log.events)}};
}

void refuse_overwriting(const Level& level, std::vector<NamedFile> inputs, const std::vector<NamedFile>& outputs) {
    for (const std::filesystem::path& file : level.model.files) inputs.push_back({"the level", file.string()});
    for (const NamedFile& output : outputs) {
        if (output.path.empty()) continue;
        for (const NamedFile& other : inputs)
            if (!other.path.empty() && is_same_file(output.path, other.path))
                throw InputError(output.path, "", output.flag + " would write over " + other.flag);
        inputs.push_back(output);
    }
}

RunLog::RunLog(const LogOptions& options, const Game& game)
    : game_(game), prints_summary_(options.trace != "-" && options.events != "-") {
    if (!options.watched.empty() && options.trace.empty())
        throw InputError("--watch", "", "it adds to the trace, so give --trace too");
    std::string header =
        "tick,time,x,y,z,vx,vy,vz,grounded,facing,eye_x,eye_y,eye_z,look_x,look_y,look_z,score,move,up_x,up_y,up_z";
    for (const std::string& name : options.watched) {
        watched_.push_back(position_reader(game, name));
        for (const char* axis : {"_x", "_y", "_z"}) header.append(",").append(csv_cell(name + axis));
    }
    if (!options.trace.empty()) trace_.emplace(options.trace).write(header + '\n');
    if (!options.events.empty()) events_.emplace(options.events).write("tick,time,event,name,x,y,z\n");
    add_trace_row();
}

void RunLog::add_trace_row() {
    if (!trace_) return;
    const auto cells = [](const auto& v) { return fmt::format("{},{},{}", v.x, v.y, v.z); };
    const PlayerState& state = game_.player().state;
    const View view = game_.seat(0).cameras.director.view(game_.player(), trace_aspect, 1);
    std::string row = fmt::format(
        "{},{},{},{},{:d},{},{},{},{},{},{}", game_.ticks(), game_.seconds(), cells(state.character.position),
        cells(state.character.achieved_velocity), state.character.grounded, state.character.facing, cells(view.eye),
        cells(view.target), game_.hud().score, move_name(state.character), cells(amble::up_of(state.character, {})));
    for (const auto& position : watched_) row.append(",").append(cells(position()));
    trace_->write(row + '\n');
}

void RunLog::add(const TickReport& report) {
    add_trace_row();
    if (!events_) return;
    for (const auto& [kind, node, at, seat] : report.happenings)
        events_->write(fmt::format("{},{},{},{},{},{},{}\n", game_.ticks(), game_.seconds(), name_of(kind),
                                   node == no_index ? "" : csv_cell(game_.level().model.nodes[node].name), at.x, at.y,
                                   at.z));
}

void RunLog::finish(const std::string& verdict) {
    if (trace_) trace_->flush();
    if (events_) events_->flush();
    if (!prints_summary_) return;
    const Position& at = game_.player().state.character.position;
    const Hud hud = game_.hud();
    std::string line = fmt::format("{} ticks, {:.2f} s: ended at {:.3f},{:.3f},{:.3f}", game_.ticks(), game_.seconds(),
                                   at.x, at.y, at.z);
    if (hud.pickups > 0) line += fmt::format(" with {} of {} pickups", hud.score, hud.pickups);
    if (hud.won) line += fmt::format(", won in {:.2f} s", hud.seconds);
    OutputFile out("-");
    out.write(line + verdict + '\n');
    out.flush();
}

} // namespace amble::tool
