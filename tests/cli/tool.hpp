// Runs the built `amble`, as a user would.
#pragma once

#include "assets/files.hpp"
#include "assets/text.hpp"
#include "game/engine.hpp"
#include "game/sketch.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <sstream>

namespace amble::tool {

struct Ran {
    int status;
    std::string out, errors;
};

/// A CSV file with no quotes in it.
class Table {
public:
    explicit Table(std::string_view text) {
        while (!text.empty()) {
            std::istringstream line{std::string(take_line(text))};
            std::vector<std::string>& row = header_.empty() ? header_ : rows_.emplace_back();
            for (std::string cell; std::getline(line, cell, ',');) row.push_back(cell);
        }
    }

    int size() const { return static_cast<int>(rows_.size()); }
    const std::string& text(int row, const std::string& column) const {
        return rows_.at(row).at(std::ranges::find(header_, column) - header_.begin());
    }
    double number(int row, const std::string& column) const { return std::stod(text(row, column)); }
    glm::dvec3 point(int row, const std::string& prefix) const {
        return {number(row, prefix + 'x'), number(row, prefix + 'y'), number(row, prefix + 'z')};
    }

private:
    std::vector<std::string> header_;
    std::vector<std::vector<std::string>> rows_;
};

/// What `simulate` wrote. A prefix names three columns: "" for the player, "v", "eye_", "Ball-rigid_".
struct Played {
    Table trace, events;
    std::string warnings;

    int tick_at(double seconds) const { return static_cast<int>(std::lround(seconds / trace.number(1, "time"))); }
    glm::dvec3 at(double seconds, const std::string& prefix = "") const {
        return trace.point(tick_at(seconds), prefix);
    }
    glm::dvec3 last(const std::string& prefix = "") const { return trace.point(trace.size() - 1, prefix); }

    Extent range(const std::string& prefix = "") const {
        Extent extent;
        for (int tick = 0; tick < trace.size(); ++tick) extent.add(trace.point(tick, prefix));
        return extent;
    }

    /// The kinds, in order, with spaces between.
    std::string story() const {
        std::string text;
        for (int row = 0; row < events.size(); ++row) text.append(row > 0 ? " " : "").append(events.text(row, "event"));
        return text;
    }
    int tick_of_event(int row) const { return static_cast<int>(events.number(row, "tick")); }
};

class Tool : public testing::Test {
protected:
    /// Runs in a folder of its own.
    Ran amble(const std::string& arguments) const {
        const int status = std::system(
            fmt::format("cd '{}' && '{}' >out.txt 2>errors.txt {}", folder.path.string(), AMBLE_PROGRAM, arguments)
                .c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("out.txt"), read("errors.txt")};
    }

    std::string read(const std::string& name) const { return read_file(folder.path / name, limits::text_file_bytes); }

    /// Plays `sketch`, from its spawn or else the origin. The stick is relative to the view's yaw.
    Played simulate(const std::string& script, const std::string& flags = "") const {
        folder.write("level.glb", sketch.glb());
        folder.write("script.csv", script);
        const bool has_spawn = sketch.level().spawn || mentions(flags, "--spawn");
        const Ran outcome = amble(fmt::format("simulate level.glb --input script.csv --trace trace.csv --events "
                                              "events.csv --set camera.mode=fixed {} {} {}",
                                              has_spawn ? "" : "--spawn 0,0.02,0", physics_flag(), flags));
        if (outcome.status != 0) throw std::runtime_error(outcome.errors);
        return {Table(read("trace.csv")), Table(read("events.csv")), outcome.errors};
    }

    /// Exit 2, and one line that says `words`.
    testing::AssertionResult is_refused(const std::string& arguments, const std::string& words) const {
        const Ran outcome = amble(arguments);
        if (outcome.status != 2 || std::ranges::count(outcome.errors, '\n') != 1)
            return testing::AssertionFailure() << "exit " << outcome.status << ": " << outcome.errors;
        return mentions(outcome.errors, words);
    }

    virtual std::string physics_flag() const { return ""; }

    Folder folder;
    Sketch sketch;
};

/// Runs once in the library's own world, and once in each engine that is built.
class Play : public Tool, public testing::WithParamInterface<std::string> {
protected:
    std::string physics_flag() const override { return GetParam() == "own" ? "" : "--physics " + GetParam(); }
};

inline std::vector<std::string> all_worlds() {
    std::vector<std::string> worlds{"own"};
    for (const Engine engine : {Engine::jolt, Engine::bullet})
        if (engine_obstacle(engine).empty()) worlds.emplace_back(engine_name(engine));
    return worlds;
}

} // namespace amble::tool
