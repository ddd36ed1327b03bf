#include "audit/report.hpp"

#include "assets/files.hpp"
#include "assets/json.hpp"
#include "assets/text.hpp"
#include "audit/audit.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace amble::tool {
namespace {

#include "page_text.inc"

using Written = nlohmann::ordered_json;

constexpr int report_version = 1;
constexpr std::string_view stop_names[] = {"settled", "budget", "limit", "interrupted"};
constexpr std::size_t tile_numbers = 4; // x, z, height, way back

double to_millimetres(double metres) {
    return std::round(metres * 1000) / 1000 + 0.0;
}

Written point_json(const glm::dvec3& point) {
    return {to_millimetres(point.x), to_millimetres(point.y), to_millimetres(point.z)};
}

Written points_json(const std::vector<glm::dvec3>& points) {
    Written list = Written::array();
    for (const glm::dvec3& point : points) list.push_back(point_json(point));
    return list;
}

Written tiles_json(const std::vector<Tile>& tiles) {
    Written list = Written::array();
    for (const Tile& tile : tiles)
        list.insert(list.end(), {tile.square.x, tile.square.y, std::round(tile.height * 100) / 100, +tile.homeward});
    return list;
}

void add_proof(Written& item, const Proof& proof, bool for_page) {
    item["script"] = proof.file;
    item["seconds"] = proof.script.end_time();
    item["reproduced"] = proof.reproduced;
    if (for_page) item["path"] = points_json(proof.path);
}

Written findings_json(const std::vector<Finding>& findings, bool for_page) {
    Written list = Written::array();
    for (const Finding& finding : findings) {
        Written item{{"kind", name_of(finding.kind)}, {"at", point_json(finding.at)}};
        if (finding.kind == Fault::unreached) item["name"] = finding.name;
        item["summary"] = finding.summary;
        if (finding.proof) add_proof(item, *finding.proof, for_page);
        if (for_page) item["spots"] = points_json(finding.spots);
        list.push_back(std::move(item));
    }
    return list;
}

Written report_json(const Report& report, const Invocation& invocation, bool for_page) {
    const Progress& progress = report.progress;
    Written goals = Written::array();
    for (const ReachedGoal& goal : report.goals) {
        goals.push_back({{"name", goal.name}, {"at", point_json(goal.at)}});
        add_proof(goals.back(), goal.proof, for_page);
    }
    return {{"version", report_version},
            {"level", invocation.level},
            {"spawn", point_json(report.spawn)},
            {"findings", findings_json(report.findings, for_page)},
            {"accepted", findings_json(report.accepted, for_page)},
            {"reached", std::move(goals)},
            {"search",
             {{"seed", report.seed},
              {"ticks", progress.ticks},
              {"stopped", stop_names[static_cast<int>(report.stop)]},
              {"settled", progress.settled}}},
            {"coverage",
             {{"area", progress.area},
              {"floor_area", std::round(report.floor_area)},
              {"cell", report.cell},
              {"places", progress.places},
              {"untried_places", progress.untried_places},
              {"undecided_places", report.undecided_places}}},
            {"map", {{"tile_width", report.tile_width}, {"tiles", tiles_json(report.tiles)}}}};
}

std::string compact(const Written& value) {
    return value.dump(-1, ' ', false, Written::error_handler_t::replace);
}

/// A line for each member and for each finding, so that one can be deleted or copied whole.
std::string json_text(const Written& report) {
    std::string text;
    for (const auto& [key, value] : report.items()) {
        text += fmt::format("{}\n  \"{}\": ", text.empty() ? "{" : ",", key);
        if (!value.is_array() || value.empty() || !value.front().is_object()) {
            text += compact(value);
            continue;
        }
        for (const Written& item : value) text += (&item == &value.front() ? "[\n    " : ",\n    ") + compact(item);
        text += "\n  ]";
    }
    return text + "\n}\n";
}

std::string page_html(const Report& report, const Invocation& invocation) {
    constexpr std::string_view slot = "{{report}}";
    Written data = report_json(report, invocation, true);
    data["map"]["backdrop"] = tiles_json(report.backdrop);
    data["page"] = {{"arguments", invocation.arguments},
                    {"folder", invocation.quoted_folder},
                    {"verdict", verdict_on_search(report)},
                    {"seconds", report.progress.seconds},
                    {"played", static_cast<double>(report.progress.ticks) / report.tick_rate},
                    {"left_out", report.left_out}};
    const std::size_t place = page_text.find(slot);
    std::string page(page_text.substr(0, place));
    for (const char letter : compact(data)) { // No name can end the element that holds it.
        if (letter == '<')
            page += "\\u003c";
        else
            page += letter;
    }
    return page.append(page_text.substr(place + slot.size()));
}

/// Only files that a report names and that have our kind of name: the folder may hold other things too.
void remove_old_scripts(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / "report.json";
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;
    const Written old = Written::parse(read_file(path, limits::text_file_bytes), nullptr, false);
    for (const char* list : {"findings", "reached"}) {
        if (!old.contains(list)) continue;
        for (const Written& item : old[list]) {
            if (!item.contains("script") || !item["script"].is_string()) continue;
            const std::filesystem::path name = item["script"].get<std::string>();
            if (name == name.filename() && name.extension() == ".csv") std::filesystem::remove(folder / name, ignored);
        }
    }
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

std::vector<Finding> read_findings(const Json& list) {
    std::vector<Finding> findings;
    for (const Json& item : list.items()) {
        const auto kind = std::ranges::find(fault_names, item["kind"].text());
        if (kind == fault_names.end())
            item["kind"].fail("expected fall, trap, stuck or unreached, not " + in_quotes(item["kind"].text()));
        if (!item["at"]) item["at"].fail("expected 3 numbers");
        const auto [x, y, z] = item["at"].numbers_or<3>({});
        findings.push_back({static_cast<Fault>(kind - fault_names.begin()),
                            {x, y, z},
                            std::string(item["name"].text_or("")),
                            std::string(item["summary"].text_or(""))});
    }
    return findings;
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
    const auto write_script = [&](const Proof& proof) {
        write_file_atomically(folder / proof.file, script_as_csv(proof.script));
    };
    remove_old_scripts(folder);
    for (const Finding& finding : report.findings)
        if (finding.proof) write_script(*finding.proof);
    for (const ReachedGoal& goal : report.goals) write_script(goal.proof);
    write_file_atomically(folder / "report.json", json_text(report_json(report, invocation, false)));
    write_file_atomically(folder / "report.html", page_html(report, invocation));
}

Report read_report(const std::filesystem::path& path) {
    const Json json = Json::parse(without_trailing_commas(read_text_file(path)), path.string());
    if (json["version"].whole_or(report_version) > report_version)
        json["version"].fail(fmt::format("this Amble reads up to version {}; use a newer Amble", report_version));
    if (!json["findings"]) json["findings"].fail("expected a list of findings, as in an audit's report.json");
    Report report{read_findings(json["findings"]), read_findings(json["accepted"])};
    report.tile_width = json["map"]["tile_width"].number_or(1);
    const Json tiles = json["map"]["tiles"];
    for (std::size_t i = 0; i + tile_numbers <= tiles.size(); i += tile_numbers) {
        const auto number = [&](std::size_t which) { return std::clamp(tiles.at(i + which).number(), -2e9, 2e9); };
        report.tiles.push_back({{number(0), number(1)}, number(2), number(3) != 0});
    }
    return report;
}

std::string verdict_on_search(const Report& report) {
    std::string text = "The search had stopped finding new ground.";
    if (!report.progress.settled) {
        const std::string why = report.stop == Stop::interrupted ? "was interrupted"
                                : report.stop == Stop::budget    ? "used up its budget"
                                                              : fmt::format("met its limit of {} s", audit_time_limit);
        text = fmt::format("The search {} before it had stopped finding new ground, so there may be more.", why);
    }
    if (report.undecided_places > 0)
        text += fmt::format(" From {} of its places it had found no way back yet, and had not looked hard.",
                            report.undecided_places);
    return text;
}

} // namespace amble::tool
