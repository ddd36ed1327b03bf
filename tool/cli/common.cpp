#include "cli/common.hpp"

#include "assets/limits.hpp"
#include "assets/text.hpp"
#include "game/profile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace amble::tool {
namespace {

Engine engine_argument(const std::string& text) {
    const std::optional<Engine> engine = engine_named(text);
    if (!engine) throw InputError("--physics", "", "expected jolt or bullet, not " + in_quotes(text));
    if (const std::string obstacle = engine_obstacle(*engine); !obstacle.empty())
        throw InputError("--physics", "", obstacle);
    return *engine;
}

} // namespace

Settings CommonOptions::settings(bool respawn) const {
    Settings result = load_profile(profile_name(), respawn);
    for (const std::string& assignment : assignments) assign_setting(result, assignment, "--set");
    const Outcome outcome = check_settings(result);
    if (!outcome.ok()) throw InputError("--set", "", outcome.message);
    return result;
}

GameOptions CommonOptions::game_options(bool respawn) const {
    return {settings(respawn), spawn, physics.value_or(default_engine()), physics.has_value(), showcase};
}

Option set_option(CommonOptions& common) {
    return {"--set", "KEY=VALUE", "Change one setting, after the profile; 'amble profile' lists them",
            [&common](const std::string& text) { common.assignments.push_back(text); }, Option::Use::repeated};
}

std::vector<Option> common_options(CommonOptions& common, Option::Use level_use) {
    constexpr double greatest_scale = 1e6;
    return {
        {"LEVEL", "FILE", "A glTF, GLB or OBJ file, or one of " + list_built_in_levels(), keep_in(common.level),
         level_use},
        {"--profile", "NAME|FILE",
         "A built-in profile or a TOML file (default: third_person, or a built-in level's own)",
         keep_in(common.profile)},
        set_option(common),
        {"--spawn", "X,Y,Z", "Where the feet start, in metres, after --scale",
         [&common](const std::string& text) { common.spawn = point_argument("--spawn", text); }},
        {"--scale", "S", "Multiply the level's size: 0.01 for one made in centimetres",
         [&common](const std::string& text) {
             common.scale = number_argument("--scale", text, 1 / greatest_scale, greatest_scale);
         }},
        {"--physics", "jolt|bullet", "Put the whole level in this engine, and walk on it through its adapter",
         [&common](const std::string& text) { common.physics = engine_argument(text); }},
    };
}

Option shot_option(CommonOptions& common) {
    const std::string names = fmt::format("{}", fmt::join(showcase_names, ", "));
    return {"--shot", "NAME", "Film through one shot everywhere: " + names, [&common, names](const std::string& text) {
                const std::optional<Showcase> showcase = showcase_named(text);
                if (!showcase) throw InputError("--shot", "", "expected one of " + names + ", not " + in_quotes(text));
                common.showcase = *showcase;
            }};
}

Option record_option(std::string& path) {
    return {"--record", "FILE", "Save the run for 'amble replay'", [&path](const std::string& text) {
                if (text == "-") throw InputError("--record", "", "a recording needs a file");
                path = text;
            }};
}

std::vector<Option> joined(const std::vector<std::vector<Option>>& lists) {
    std::vector<Option> all;
    for (const std::vector<Option>& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

std::function<void(const std::string&)> keep_in(std::string& text) {
    return [&text](const std::string& given) { text = given; };
}

double number_argument(const std::string& flag, const std::string& text, double min, double max) {
    const std::optional<double> number = parse_number(trim(text));
    if (number && *number >= min && *number <= max) return *number;
    throw InputError(flag, "", fmt::format("expected a number from {:g} to {:g}, not {}", min, max, in_quotes(text)));
}

std::int64_t count_argument(const std::string& flag, const std::string& text, double min, double max) {
    const double number = number_argument(flag, text, min, max);
    if (number != std::floor(number)) throw InputError(flag, "", "expected a whole number, not " + in_quotes(text));
    return static_cast<std::int64_t>(number);
}

glm::dvec3 point_argument(const std::string& flag, const std::string& text) {
    if (std::ranges::count(text, ',') != 2)
        throw InputError(flag, "", "expected three numbers as X,Y,Z, not " + in_quotes(text));
    glm::dvec3 point;
    std::size_t start = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t end = text.find(',', start);
        point[axis] = number_argument(flag, text.substr(start, end - start), -limits::coordinate, limits::coordinate);
        start = end + 1;
    }
    return point;
}

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) fmt::print(stderr, "amble: warning: {}\n", printable(warning));
}

} // namespace amble::tool
