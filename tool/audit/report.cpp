// Writes a report's files, and reads one back.
#include "audit/report.hpp"

#include "assets/files.hpp"
#include "assets/json.hpp"
#include "assets/text.hpp"
#include "audit/report_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

constexpr std::size_t tile_numbers = 4; // x, z, height, way back

/// Only files that a report names and that have our kind of name: the folder may hold other things too.
void remove_old_scripts(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / "report.json";
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;
    for (const std::filesystem::path name : auditor::scripts_named_in(read_file(path, limits::text_file_bytes)))
        if (name == name.filename() && name.extension() == ".csv") std::filesystem::remove(folder / name, ignored);
}

/// Deleting the last line of a list leaves a comma before its end.
std::string without_trailing_commas(std::string text) {
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') in_string = !in_string;
        if (in_string && text[i] == '\\') ++i;
        if (in_string || text[i] != ',') continue;
        const std::size_t next = text.find_first_not_of(" \t\r\n", i + 1);
        if (next != std::string::npos && (text[next] == ']' || text[next] == '}')) text[i] = ' ';
    }
    return text;
}

/// If a report might write a file of this name, some text that it would hold.
std::optional<std::string_view> mark_of_ours(const std::filesystem::path& name) {
    if (name == "report.json") return "\"coverage\"";
    if (name == "report.html") return "<title>Amble audit";
    const std::string stem = name.stem().string(), kind = stem.substr(0, stem.find('-'));
    const bool numbered =
        stem.size() > kind.size() + 1 && stem.find_first_not_of("0123456789", kind.size() + 1) == std::string::npos;
    if (name.extension() == ".csv" && numbered && (kind == "goal" || std::ranges::count(fault_names, kind) > 0))
        return "# amble input script";
    return {};
}

glm::dvec3 read_point(const Json& point) {
    if (!point) point.fail("expected 3 numbers");
    const auto [x, y, z] = point.numbers_or<3>({});
    return {x, y, z};
}

std::vector<Finding> read_findings(const Json& list) {
    std::vector<Finding> findings;
    for (const Json& item : list.items()) {
        const auto kind = std::ranges::find(fault_names, item["kind"].text());
        if (kind == fault_names.end())
            item["kind"].fail("expected fall, trap, stuck or unreached, not " + in_quotes(item["kind"].text()));
        const auto cause = std::ranges::find(cause_kind_names, item["cause"].text_or(""));
        if (cause == cause_kind_names.end())
            item["cause"].fail("expected place or route, not " + in_quotes(item["cause"].text()));
        findings.push_back({.kind = static_cast<Fault>(kind - fault_names.begin()),
                            .at = read_point(item["at"]),
                            .name = std::string(item["name"].text_or("")),
                            .summary = std::string(item["summary"].text_or("")),
                            .cause = static_cast<CauseKind>(cause - cause_kind_names.begin()),
                            .title = std::string(item["title"].text_or("")),
                            .ease = std::string(item["ease"].text_or("")),
                            .leads_to = read_point(item[item["leads_to"] ? "leads_to" : "at"])});
    }
    return findings;
}

void read_map(const Json& map, Report& report) {
    constexpr double least_width = 1e-3, furthest = 2e9; // metres, and what fits an int
    report.tile_width = map["tile_width"].number_or(1);
    if (report.tile_width < least_width) map["tile_width"].fail("expected a width in metres");
    const Json tiles = map["tiles"];
    for (std::size_t i = 0; i + tile_numbers <= tiles.size(); i += tile_numbers) {
        const auto number = [&](std::size_t which) {
            return std::clamp(tiles.at(i + which).number(), -furthest, furthest);
        };
        report.tiles.push_back({{number(0), number(1)}, number(2), number(3) != 0});
    }
}

} // namespace

void refuse_foreign_files(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(folder, ignored)) {
        const std::optional<std::string_view> mark = mark_of_ours(file.path().filename());
        if (mark && read_file(file.path(), limits::text_file_bytes).find(*mark) == std::string::npos)
            throw InputError(file.path().string(), "",
                             "no audit wrote this, and the report could replace it; move it, or give another --out");
    }
}

void write_report(const Report& report, const Invocation& invocation) {
    const std::filesystem::path& folder = invocation.folder;
    const auto write_script = [&](const std::optional<Proof>& proof) {
        if (proof) write_file_atomically(folder / proof->file, script_as_csv(proof->script));
    };
    remove_old_scripts(folder);
    for (const Finding& finding : report.findings) write_script(finding.proof);
    for (const ReachedGoal& goal : report.goals) write_script(goal.proof);
    write_file_atomically(folder / "report.json", auditor::report_as_json(report, invocation));
    write_file_atomically(folder / "report.html", auditor::report_as_html(report, invocation));
}

Report read_report(const std::filesystem::path& path, bool whole) {
    constexpr std::size_t newest = auditor::report_version;
    const Json json = Json::parse(without_trailing_commas(read_text_file(path)), path.string());
    if (json["version"].whole_or(newest) > newest)
        json["version"].fail(fmt::format("this Amble reads up to version {}; use a newer Amble", newest));
    if (!json["findings"]) json["findings"].fail("expected a list of findings, as in an audit's report.json");
    if (whole && !json["map"]["tiles"])
        json["map"].fail("expected the ground that was reached, as in a whole report.json");
    Report report{read_findings(json["findings"]), read_findings(json["accepted"])};
    read_map(json["map"], report);
    if (!whole) return report;
    for (const Json& goal : json["reached"].items())
        report.goals.push_back({std::string(goal["name"].text()), read_point(goal["at"])});
    report.progress.settled = json["search"]["settled"].is_true();
    if (const Json can = json["abilities"])
        report.abilities = {
            .speed = can["speed"].number(), .leap = can["leap"].number(), .climb = can["climb"].number()};
    return report;
}

} // namespace amble::tool
