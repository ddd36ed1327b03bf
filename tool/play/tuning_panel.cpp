#include "play/tuning_panel.hpp"

#include "assets/text.hpp"
#include "play/clip_panel.hpp"
#include "play/setting_row.hpp"

#include <amble/controls.hpp>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

namespace amble::tool {
namespace {

struct Plot {
    const char *name, *unit;
    float Sample::*value;
    Ink color;
    bool from_zero;
};

/// The last few seconds, with the present value and the spread.
void draw_plot(const Gui& gui, const Session& session, const Plot& plot, float width) {
    constexpr float height = 76, inset = 8, label_room = 27, least_spread = 1;
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    const glm::vec2 corner = glm::vec2(cursor.x, cursor.y) / gui.scale();
    ImGui::Dummy({width * gui.scale(), height * gui.scale()});
    const Painter paint = gui.in_panel();
    paint.box(corner, {width, height}, ink::paper.faded(0.06F), 8);
    paint.text(Face::small, corner + glm::vec2(inset, 14), plot.color, plot.name);
    const std::vector<Sample>& history = session.history;
    if (history.empty()) return;

    const auto [lowest, highest] = std::ranges::minmax(history, {}, plot.value);
    const float low = plot.from_zero ? 0 : lowest.*plot.value, spread = highest.*plot.value - low;
    paint.text(Face::small, corner + glm::vec2(width - inset, 14), ink::paper,
               fmt::format("{} {:.2f} {}", plot.from_zero ? "peak" : "range", spread, plot.unit), from_right);
    const auto ticks = static_cast<float>(Session::history_seconds * session.game.settings().tick_rate);
    const glm::vec2 step{(width - 2 * inset) / ticks, (height - label_room - inset) / std::max(spread, least_spread)};
    const auto point = [&](std::size_t index) {
        return corner + glm::vec2(width, height) - inset -
               step * glm::vec2(history.size() - 1 - index, history[index].*plot.value - low);
    };
    for (std::size_t index = 1; index < history.size(); ++index)
        paint.line(point(index - 1), point(index), plot.color, 1.5F);
}

void draw_plots(const Gui& gui, const Session& session) {
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2 / gui.scale();
    draw_plot(gui, session, {"Speed", "m/s", &Sample::speed, ink::aqua, true}, width);
    ImGui::SameLine();
    draw_plot(gui, session, {"Height", "m", &Sample::height, ink::gold, false}, width);
}

void draw_switches(Shown& shown) {
    const std::array<std::pair<const char*, bool*>, 5> switches{{{"Capsule", &shown.capsule},
                                                                 {"Contacts", &shown.contacts},
                                                                 {"Arc", &shown.arc},
                                                                 {"Stick", &shown.stick},
                                                                 {"Shot", &shown.shot}}};
    float spare = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x;
    for (const auto& [label, on] : switches) spare -= ImGui::CalcTextSize(label).x + ImGui::GetStyle().ItemSpacing.x;
    for (const auto& [label, on] : switches) {
        if (on != switches.front().second) ImGui::SameLine();
        const Ink face = *on ? ink::gold : ink::paper.faded(0.08F);
        ImGui::PushStyleColor(ImGuiCol_Button, face.packed());
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, (*on ? face.faded(0.85F) : ink::rule).packed());
        ImGui::PushStyleColor(ImGuiCol_Text, (*on ? ink::night : ink::paper).packed());
        if (ImGui::Button(label, {ImGui::CalcTextSize(label).x + spare / switches.size(), 0})) *on = !*on;
        ImGui::PopStyleColor(3);
    }
}

void draw_marker_list(Workspace& workspace) {
    if (workspace.markers().empty() || !ImGui::CollapsingHeader("findings", ImGuiTreeNodeFlags_DefaultOpen)) return;
    for (const Marker& marker : workspace.markers()) {
        ImGui::PushID(&marker);
        // The words are drawn over the button, and not as its label, in which "##" would hide the rest of a name.
        const float width = ImGui::GetContentRegionAvail().x;
        const auto height_of = [&](const std::string& text) {
            return ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y + ImGui::GetStyle().ItemSpacing.y;
        };
        const ImVec2 corner = ImGui::GetCursorPos();
        if (ImGui::Selectable("##finding", false, 0, {0, height_of(marker.label) + height_of(marker.detail)}))
            workspace.jump_to(marker);
        ImGui::SetCursorPos(corner);
        ImGui::TextWrapped("%s", marker.label.c_str());
        ImGui::PushStyleColor(ImGuiCol_Text, ink::muted.packed());
        ImGui::TextWrapped("%s", marker.detail.c_str());
        ImGui::PopStyleColor();
        ImGui::Spacing();
        ImGui::PopID();
    }
}

/// The settings by the table that holds them in a profile, those that most shape the feel first.
std::vector<std::pair<std::string, std::vector<const SettingInfo*>>> setting_groups(const std::string& search) {
    std::vector<std::pair<std::string, std::vector<const SettingInfo*>>> groups;
    for (const char* name : {"move", "jump", "camera", "swim", "ladder", "ledge", "wall", "dash", "slide", "arena"})
        groups.push_back({name, {}});
    for (int index = 0; const SettingInfo* info = setting_info(index); ++index) {
        const std::string key = info->key;
        if (lower_case(key + ' ' + info->help).find(search) == std::string::npos) continue;
        const std::string name = key.find('.') == std::string::npos ? "general" : key.substr(0, key.find('.'));
        auto group = std::ranges::find_if(groups, [&](const auto& other) { return other.first == name; });
        if (group == groups.end()) group = groups.insert(group, {name, {}});
        group->second.push_back(info);
    }
    std::erase_if(groups, [](const auto& group) { return group.second.empty(); });
    return groups;
}

} // namespace

void TuningPanel::draw(const Gui& gui, Workspace& workspace, Shown& shown) {
    constexpr float help_points = 76;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margin = screen_margin * gui.scale();
    ImGui::SetNextWindowPos({screen.x - margin, margin}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({width * gui.scale(), screen.y - 2 * margin});
    ImGui::Begin("Tuning", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PushFont(gui.font(Face::large));
    ImGui::TextUnformatted("Tuning");
    ImGui::PopFont();
    draw_plots(gui, *workspace.session());
    draw_switches(shown);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search the settings", search_, sizeof search_);

    const float help_height = help_points * gui.scale();
    ImGui::BeginChild("settings",
                      {0, -help_height - ImGui::GetFrameHeightWithSpacing() - 2 * ImGui::GetStyle().ItemSpacing.y - 1});
    draw_marker_list(workspace);
    const bool is_users_character = !workspace.puppet().model().files.empty(); // whose clips come first
    if (is_users_character) draw_clip_list(workspace, lower_case(trim(search_)));
    draw_settings(workspace);
    if (!is_users_character) draw_clip_list(workspace, lower_case(trim(search_)));
    ImGui::EndChild();
    ImGui::Separator();
    draw_help(gui, help_height);
    draw_saving(workspace);
    ImGui::End();
}

void TuningPanel::draw_settings(Workspace& workspace) {
    const std::string search = lower_case(trim(search_));
    Settings settings = workspace.session()->game.settings();
    ImGuiTreeNodeFlags flags = search.empty() ? ImGuiTreeNodeFlags_DefaultOpen : ImGuiTreeNodeFlags_Leaf;
    for (const auto& [name, members] : setting_groups(search)) {
        const bool open = ImGui::CollapsingHeader(name.c_str(), flags);
        if (search.empty()) flags = ImGuiTreeNodeFlags_None;
        if (!open) continue;
        for (const SettingInfo* info : members) {
            const RowResult row = setting_row(*info, settings, workspace.profile().saved, info == rebinding_);
            if (row.asks_for_key) rebinding_ = info;
            if (row.hovered) explained_ = info;
            if (row.changed) workspace.tune(settings);
            if (!row.error.empty()) workspace.notices.fail("profile", row.error);
        }
    }
}

void TuningPanel::take_key(Key key, Workspace& workspace) {
    const SettingInfo* info = std::exchange(rebinding_, nullptr);
    if (info == nullptr || key == Key::escape) return;
    Settings settings = workspace.session()->game.settings();
    if (const Outcome outcome = rebind(settings, info->key, key); outcome.ok())
        workspace.tune(settings);
    else
        workspace.notices.fail("profile", outcome.message);
}

void TuningPanel::draw_help(const Gui& gui, float height) const {
    ImGui::BeginChild("help", {0, height});
    if (explained_ != nullptr) {
        ImGui::PushFont(gui.font(Face::strong));
        ImGui::TextUnformatted(explained_->key);
        ImGui::PopFont();
        ImGui::SameLine();
        ImGui::TextDisabled("%s", range_text(*explained_).c_str());
    }
    ImGui::PushStyleColor(ImGuiCol_Text, ink::muted.packed());
    ImGui::TextWrapped("%s", explained_ != nullptr ? explained_->help
                                                   : "Point at a setting to see what it does. Drag it, double-click to "
                                                     "type, or right-click to put it back. The keys still play.");
    ImGui::PopStyleColor();
    ImGui::EndChild();
}

void TuningPanel::draw_saving(Workspace& workspace) {
    const Profile& profile = workspace.profile();
    if (path_is_for_ != profile.name) {
        path_is_for_ = profile.name;
        const std::string path = profile.is_file ? profile.name : "my_" + profile.name + ".toml";
        path_[path.copy(path_, sizeof path_ - 1)] = '\0';
    }
    std::error_code ignored;
    const bool replaces_another = path_ != profile.name && std::filesystem::exists(path_, ignored);
    const float button_width = 5 * ImGui::GetFontSize();
    ImGui::SetNextItemWidth(-button_width - ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputText("##path", path_, sizeof path_);
    ImGui::SameLine();
    if (ImGui::Button(replaces_another ? "Replace" : "Save", {button_width, 0})) workspace.save_profile(path_);
}

} // namespace amble::tool
