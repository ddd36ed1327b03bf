#include "audit/report_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace amble::tool::auditor {
namespace {

#include "page_text.inc"

using Written = nlohmann::ordered_json;

constexpr std::string_view stop_names[] = {"settled", "budget", "limit", "interrupted"};
constexpr std::string_view drawn_kind_names[] = {"solid", "platform", "marked", "invisible", "water"};
constexpr double centimetres = 100, millimetres = 1000; // in a metre

double rounded(double metres, double parts = millimetres) {
    return std::round(metres * parts) / parts + 0.0;
}

Written point_json(const glm::dvec3& point) {
    return std::array{rounded(point.x), rounded(point.y), rounded(point.z)};
}

/// A list of what `item_json` makes of each item.
Written list_json(const auto& items, const auto& item_json) {
    Written list = Written::array();
    for (const auto& item : items) list.push_back(item_json(item));
    return list;
}

Written points_json(const std::vector<glm::dvec3>& points) {
    return list_json(points, point_json);
}

void add_showing(Written& item, const Directions& directions, const std::optional<Proof>& proof, bool for_page) {
    if (!directions.steps.empty()) item["steps"] = directions.steps;
    if (for_page) item["path"] = list_json(directions.path, points_json);
    if (!proof) return;
    item["script"] = proof->file;
    item["seconds"] = proof->script.end_time();
    item["reproduced"] = proof->reproduced;
}

Written finding_json(const Finding& finding, bool for_page) {
    Written item;
    item["kind"] = name_of(finding.kind);
    item["at"] = point_json(finding.at);
    if (finding.cause != CauseKind::unstated) item["cause"] = cause_kind_names[static_cast<int>(finding.cause)];
    if (finding.kind == Fault::unreached) item["name"] = finding.name;
    if (finding.is_new) item["new"] = true;
    if (!finding.title.empty()) item["title"] = finding.title;
    item["summary"] = finding.summary;
    if (!finding.ease.empty()) item["ease"] = finding.ease;
    if (!finding.objects.empty()) item["objects"] = finding.objects;
    if (finding.cause == CauseKind::route || for_page) item["leads_to"] = point_json(finding.leads_to);
    add_showing(item, finding.directions, finding.proof, for_page);
    if (for_page) item["spots"] = points_json(finding.spots);
    if (for_page) item["beyond"] = points_json(finding.beyond);
    return item;
}

Written named_point_json(const std::string& name, const glm::dvec3& at) {
    Written item;
    item["name"] = name;
    item["at"] = point_json(at);
    return item;
}

Written comparison_json(const Comparison& comparison) {
    const auto goal_json = [](const GoalChange& goal) { return named_point_json(goal.name, goal.at); };
    const auto ground_json = [](const GroundChange& ground) {
        Written item;
        item["at"] = point_json(ground.at);
        item["area"] = ground.area;
        if (!ground.object.empty()) item["object"] = ground.object;
        if (ground.floor_remains) item["cut_off"] = true;
        return item;
    };
    Written json;
    json["with"] = comparison.source;
    json["gone"] = list_json(comparison.gone, [](const Finding& finding) { return finding_json(finding, false); });
    json["goals_lost"] = list_json(comparison.goals_lost, goal_json);
    json["goals_gained"] = list_json(comparison.goals_gained, goal_json);
    json["ground_lost"] = list_json(comparison.ground_lost, ground_json);
    json["ground_gained"] = list_json(comparison.ground_gained, ground_json);
    return json;
}

Written report_json(const Report& report, const Invocation& invocation, bool for_page) {
    const Progress& progress = report.progress;
    const auto one_finding = [&](const Finding& finding) { return finding_json(finding, for_page); };
    Written json;
    json["version"] = report_version;
    json["level"] = invocation.level;
    json["spawn"] = point_json(report.spawn);
    json["findings"] = list_json(report.findings, one_finding);
    json["accepted"] = list_json(report.accepted, one_finding);
    json["reached"] = list_json(report.goals, [&](const ReachedGoal& goal) {
        Written item = named_point_json(goal.name, goal.at);
        add_showing(item, goal.directions, goal.proof, for_page);
        return item;
    });
    if (report.comparison) json["comparison"] = comparison_json(*report.comparison);
    if (const std::optional<Abilities>& can = report.abilities)
        json["abilities"] = {{"speed", rounded(can->speed, centimetres)},
                             {"leap", rounded(can->leap, centimetres)},
                             {"climb", rounded(can->climb, centimetres)}};
    json["search"] = {{"seed", report.seed},
                      {"ticks", progress.ticks},
                      {"stopped", stop_names[static_cast<int>(report.stop)]},
                      {"settled", progress.settled}};
    json["coverage"] = {{"area", progress.area},
                        {"water_area", progress.water_area},
                        {"floor_area", std::round(report.floor_area)},
                        {"cell", report.cell},
                        {"places", progress.places},
                        {"untried_places", progress.untried_places},
                        {"undecided_places", report.undecided_places}};
    json["map"]["tile_width"] = report.tile_width;
    Written& tiles = json["map"]["tiles"] = Written::array();
    for (const Tile& tile : report.tiles)
        tiles.insert(tiles.end(),
                     {tile.square.x, tile.square.y, rounded(tile.height, centimetres), +tile.has_way_back});
    return json;
}

std::string compact(const Written& value) {
    return value.dump(-1, ' ', false, Written::error_handler_t::replace);
}

/// Each number is the difference from the one `stride` before it, which is short as text.
std::vector<std::int64_t> differences(std::vector<std::int64_t> numbers, std::size_t stride) {
    for (std::size_t i = numbers.size(); i-- > stride;) numbers[i] -= numbers[i - stride];
    return numbers;
}

Written object_json(const DrawnObject& object) {
    std::vector<std::int64_t> positions;
    for (const glm::dvec3& point : object.positions)
        for (int axis = 0; axis < 3; ++axis) positions.push_back(std::llround(point[axis] * millimetres));
    Written item;
    item["name"] = object.name;
    item["kind"] = drawn_kind_names[static_cast<int>(object.kind)];
    item["millimetres"] = differences(std::move(positions), 3);
    item["indices"] = differences({object.indices.begin(), object.indices.end()}, 1);
    return item;
}

Written change_json(const ChangeLine& line) {
    Written item;
    item["loss"] = line.is_loss;
    item["title"] = line.heading;
    item["summary"] = line.text;
    if (line.at) item["at"] = point_json(*line.at);
    if (line.ground != nullptr) item["ground"] = points_json(line.ground->spots);
    return item;
}

} // namespace

/// A line for each member and for each finding, so that one can be deleted or copied whole.
std::string report_as_json(const Report& report, const Invocation& invocation) {
    const Written json = report_json(report, invocation, false);
    std::string text;
    for (const auto& [key, value] : json.items()) {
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

std::string report_as_html(const Report& report, const Invocation& invocation) {
    constexpr std::string_view slot = "{{report}}";
    Written data = report_json(report, invocation, true);
    Written& page = data["page"];
    page["arguments"] = invocation.arguments;
    page["folder"] = invocation.quoted_folder;
    page["verdict"] = verdict_on_search(report);
    page["seconds"] = report.progress.seconds;
    page["played"] = static_cast<double>(report.progress.ticks) / report.tick_rate;
    page["left_out"] = report.left_out;
    page["body_height"] = report.body_height;
    page["body_radius"] = report.body_radius;
    page["shown"] = points_json({report.shown.min, report.shown.max});
    page["covered"] = list_json(report.tiles, [](const Tile& tile) { return +tile.covered; });
    page["objects"] = list_json(report.drawing, object_json);
    page["changes"] = list_json(describe_changes(report), change_json);

    const std::size_t place = page_text.find(slot);
    std::string html(page_text.substr(0, place));
    for (const char letter : compact(data)) { // No name can end the element that holds it.
        if (letter == '<')
            html += "\\u003c";
        else
            html += letter;
    }
    return html.append(page_text.substr(place + slot.size()));
}

std::vector<std::string> scripts_named_in(std::string_view json) {
    const Written report = Written::parse(json, nullptr, false);
    std::vector<std::string> names;
    for (const char* list : {"findings", "reached"}) {
        if (!report.contains(list)) continue;
        for (const Written& item : report[list])
            if (item.contains("script") && item["script"].is_string())
                names.push_back(item["script"].get<std::string>());
    }
    return names;
}

} // namespace amble::tool::auditor
