// What the pause menu offers.
#include "assets/text.hpp"
#include "play/playground.hpp"
#include "play/shortcuts.hpp"

namespace amble::tool {
namespace {

const char* on_or_off(bool on) {
    return on ? "on" : "off";
}

/// What one unit of a level may stand for, in metres.
constexpr std::pair<const char*, double> level_units[] = {{"Millimetres", 0.001},
                                                          {"Centimetres", 0.01},
                                                          {"Inches, as in Source", 0.0254},
                                                          {"Quake units", 0.03125},
                                                          {"Decimetres", 0.1},
                                                          {"Feet", 0.3048},
                                                          {"Metres", 1},
                                                          {"Tens of metres", 10},
                                                          {"Hundreds of metres", 100}};

std::size_t nearest_unit(double scale) {
    const auto ratio = [scale](const auto& unit) { return std::max(unit.second / scale, scale / unit.second); };
    return std::ranges::min_element(level_units, {}, ratio) - std::begin(level_units);
}

std::string scale_label(const Level& level) {
    return plain_figure(level.scale) + (level.scale_hint ? "; try " + plain_figure(*level.scale_hint) : "");
}

} // namespace

std::vector<MenuItem> Playground::menu_items() {
    switch (menu_.page()) {
    case Menu::Page::levels: return level_items();
    case Menu::Page::profiles: return profile_items();
    case Menu::Page::camera: return camera_items();
    case Menu::Page::pads: return pad_items();
    case Menu::Page::scales: return scale_items();
    default: return main_items();
    }
}

std::vector<MenuItem> Playground::level_items() {
    std::vector<MenuItem> items;
    items.reserve(built_in_levels.size() + 1);
    for (const BuiltInLevel& level : built_in_levels)
        items.push_back({level.name, level.summary, "", [this, level] {
                             workspace_.open_built_in(level);
                             set_menu(false);
                         }});
    items.push_back({"Back", "", "", [this] { press_escape(); }});
    return items;
}

std::vector<MenuItem> Playground::scale_items() {
    constexpr double step = 1.25;
    const Level& level = workspace_.session()->level;
    std::vector<MenuItem> items;
    const auto offer = [&](const char* label, double scale) {
        const auto is = [scale](double other) { return plain_figure(other) == plain_figure(scale); };
        const char* remark = is(level.scale) ? "in use: " : level.scale_hint && is(*level.scale_hint) ? "likely: " : "";
        items.push_back({label, remark + plain_figure(scale), "", [this, scale] {
                             workspace_.set_scale(scale);
                             set_menu(false);
                         }});
    };
    for (const auto& [label, metres] : level_units) offer(label, metres);
    offer("A little smaller", level.scale / step);
    offer("A little larger", level.scale * step);
    items.push_back({"Back", "", "", [this] { press_escape(); }});
    return items;
}

std::vector<MenuItem> Playground::profile_items() {
    std::vector<MenuItem> items;
    for (const Profile& profile : workspace_.profiles())
        items.push_back(
            {profile.title(), &profile == &workspace_.profile() ? "in use" : "", "", [this, name = profile.name] {
                 set_menu(false);
                 workspace_.choose_profile(name);
             }});
    items.push_back({"Back", "", "", [this] { press_escape(); }});
    return items;
}

std::vector<MenuItem> Playground::main_items() {
    const auto quality = static_cast<std::size_t>(renderer_.quality());
    const auto key = [this](const Binding& binding) { return binding_label(binding, devices_.pad_in_use()); };
    const auto press = [this](Buttons button) {
        return [this, button] {
            own_presses_ |= button;
            set_menu(false);
        };
    };
    const auto next_quality = [this, next = (quality + 1) % quality_names.size()] {
        renderer_.set_quality(static_cast<Quality>(next));
    };
    const auto list_profiles = [this] {
        menu_.turn_to(Menu::Page::profiles, &workspace_.profile() - workspace_.profiles().data());
    };
    const Level& level = workspace_.session()->level;
    const auto list_scales = [this, &level] {
        menu_.turn_to(Menu::Page::scales, nearest_unit(level.scale_hint.value_or(level.scale)));
    };
    const auto set_spawn = [this] {
        set_menu(false);
        workspace_.set_spawn_here();
    };
    std::vector<MenuItem> items{
        {"Resume", "", key(shortcut::menu), [this] { set_menu(false); }},
        {"Restart", "", key(shortcut::restart), press(restart_button)},
        {"Level", file_title(level.model.source), "", [this] { menu_.turn_to(Menu::Page::levels); }},
        {"Profile", workspace_.profile().title(), key(shortcut::profile), list_profiles},
        {"Camera", "", "", [this] { menu_.turn_to(Menu::Page::camera); }},
        {"Pads", "", "", [this] { menu_.turn_to(Menu::Page::pads); }},
        {"Scale", scale_label(level), "", list_scales},
        {"Set the spawn here", "", "", set_spawn},
        {"Tuning panel", on_or_off(shown_.panel), key(shortcut::panel), [this] { toggle_panel(); }},
        {"Score and keys", on_or_off(shown_.hud), key(shortcut::hud), [this] { shown_.hud = !shown_.hud; }},
        {"Capsule, contacts and jump arc", on_or_off(shown_.capsule || shown_.contacts || shown_.arc),
         key(shortcut::shapes), [this] { toggle_shapes(); }},
        {"From a stick to a step", on_or_off(shown_.stick), key(shortcut::stick),
         [this] { shown_.stick = !shown_.stick; }},
        {"Quality", quality_names[quality], "", next_quality},
        {"Full screen", on_or_off(window_.full_screen()), key(shortcut::full_screen),
         [this] { window_.set_full_screen(!window_.full_screen()); }},
        {"Quit", "", "", [this] { closed_ = true; }}};
    if (workspace_.session()->game.checkpoint() != no_index)
        items.insert(items.begin() + 1,
                     {"Back to the checkpoint", "", key(shortcut::checkpoint), press(checkpoint_button)});
    return items;
}

std::vector<MenuItem> Playground::camera_items() {
    const auto key = [this](const Binding& binding) { return binding_label(binding, devices_.pad_in_use()); };
    const Settings& settings = workspace_.session()->game.settings();
    const Showcase showcase = workspace_.session()->game.seat(0).cameras.showcase();
    const auto next_shot = [this] {
        set_menu(false);
        show_next_shot();
    };
    const auto toggle_effects = [this, next = settings]() mutable {
        next.director.effects = next.director.effects > 0 ? 0 : 1;
        workspace_.tune(next);
    };
    return {
        {"Shot on show", showcase_names[static_cast<int>(showcase)], key(shortcut::next_shot), next_shot},
        {"Shot, zones and blend", on_or_off(shown_.shot), key(shortcut::shot_overlay),
         [this] { shown_.shot = !shown_.shot; }},
        {"Shake, bob and kick", on_or_off(settings.director.effects > 0), "", toggle_effects},
        {"Slow motion", on_or_off(slow_motion_), key(shortcut::slow_motion), [this] { slow_motion_ = !slow_motion_; }},
        {"Back", "", "", [this] { press_escape(); }}};
}

std::vector<MenuItem> Playground::pad_items() {
    const auto flag = [this](const char* label, const char* setting) {
        Settings next = workspace_.session()->game.settings();
        const bool on = get_number(next, setting).value != 0;
        static_cast<void>(set_number(next, setting, on ? 0 : 1)); // It is a flag.
        return MenuItem{label, on_or_off(on), "", [this, next] { workspace_.tune(next); }};
    };
    const char* calibration = !devices_.has_gyro()              ? "none found"
                              : devices_.gyros_are_calibrated() ? "done"
                                                                : "put the pad down";
    return {{"Split screen", devices_.has_pad() ? on_or_off(devices_.is_split()) : "no pad", "",
             [this] { devices_.set_split(!devices_.is_split()); }},
            {"Rumble", on_or_off(rumbles_), "", [this] { rumbles_ = !rumbles_; }},
            flag("Aim assist", "aim_assist.enabled"),
            flag("Gyro", "gyro.enabled"),
            flag("Flick stick", "flick_stick.enabled"),
            {"Calibrate the gyro", calibration, "", [this] { devices_.calibrate_gyros(); }},
            {"Back", "", "", [this] { press_escape(); }}};
}

} // namespace amble::tool
