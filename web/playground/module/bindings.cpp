// `WebPlayground` as JavaScript sees it. ../module.ts describes each call.
#include "game/scene.hpp"
#include "playground.hpp"
#include "render/noise.hpp"

#include <amble/setting_keys.hpp>
#include <amble/toml.hpp>

#include <emscripten/bind.h>

namespace amble::tool {
namespace {

/// No exception may leave the module, or its stack is not unwound.
val attempt(const std::function<std::vector<std::string>()>& action) {
    try {
        return object("warnings", val::array(action()));
    } catch (const std::bad_alloc&) {
        return object("error", std::string("there is not enough memory for it"));
    } catch (const std::exception& error) {
        return object("error", std::string(error.what()));
    }
}

template <auto change, typename... Arguments>
val attempt_change(WebPlayground& playground, Arguments... arguments) {
    return attempt([&] {
        (playground.*change)(arguments...);
        return std::vector<std::string>{};
    });
}

Key key_named(const std::string& name) {
    Settings scratch; // Only a binding is read from text.
    return set_text(scratch, "bindings.jump", name.c_str()).ok() ? scratch.bindings.jump.keys[0] : Key::none;
}

val setting_table() {
    val table = val::array();
    for (int index = 0; const SettingInfo* info = setting_info(index); ++index) {
        val choices = val::array();
        for (const char* const* choice = info->choices; choice != nullptr && *choice != nullptr; ++choice)
            choices.call<void>("push", std::string(*choice));
        table.call<void>("push", object("key", std::string(info->key), "whole", info->kind == SettingKind::whole_number,
                                        "min", info->min, "max", info->max, "unit", std::string(info->unit), "help",
                                        std::string(info->help), "choices", choices));
    }
    return table;
}

val setting_value(const Settings& settings, const std::string& key) {
    const Result<const SettingInfo*> found = find_setting(settings, key.c_str());
    if (!found.ok()) return val::undefined();
    const Result<double> number = get_number(settings, key.c_str());
    if (!number.ok()) return val(std::string(get_text(settings, key.c_str()).value.text));
    return found.value->kind == SettingKind::flag ? val(number.value != 0) : val(number.value);
}

/// Where the lock's target is in the picture, and its radius as a share of half the picture's height.
val lock_marker(const Game& game, float aspect) {
    const int locked = game.seat(0).cameras.locked_target();
    if (locked == no_index) return val::undefined();
    const View view = game.seat(0).view(aspect);
    const AimTarget target = drawn_target(game, locked);
    const ScreenPoint middle = screen_point(view, target.position);
    if (middle.depth <= 0) return val::undefined();
    return object("x", middle.x, "y", middle.y, "radius",
                  target.radius / (middle.depth * std::tan(glm::radians(view.field_of_view / 2))));
}

val status(const WebPlayground& playground, float aspect) {
    const Game& game = playground.game();
    const Hud hud = game.hud();
    const PlayerState& state = game.player().state;
    const glm::dvec3 feet = to_glm(state.character.position);
    return object("score", hud.score, "pickups", hud.pickups, "seconds", hud.seconds, "won", hud.won, "hint",
                  hud.hint == no_index ? "" : game.level().zones[hud.hint].text, "checkpoint", game.checkpoint(),
                  "position", numbers<double>(&feet), "speed",
                  glm::length(level_part(to_glm(state.character.achieved_velocity))), "move",
                  std::string(move_name(state.character)), "firstPerson", game.seat(0).is_in_first_person(), "lock",
                  lock_marker(game, aspect));
}

val contents(const WebPlayground& playground) {
    const auto name_of = [](const Profile& profile) { return profile.name; };
    return object("level", playground.game().level().model.source, "scale", playground.game().level().scale,
                  "hasTargets", !playground.game().targets().empty(), "character", playground.character().source,
                  "profile", playground.profiles().current().name, "profiles",
                  list_of(playground.profiles().all(), name_of), "levelModel",
                  static_cast<unsigned>(playground.builder().level_id()), "characterModel",
                  static_cast<unsigned>(playground.builder().character_id()));
}

val levels() {
    return list_of(built_in_levels, [](const BuiltInLevel& level) {
        return object("name", std::string(level.name), "summary", std::string(level.summary));
    });
}

val noise() {
    const Image image = make_noise_image();
    return object("size", image.width, "rgba", numbers<std::uint8_t>(image.rgba));
}

} // namespace

EMSCRIPTEN_BINDINGS(playground) {
    using Self = WebPlayground;
    using Text = const std::string&;
    emscripten::function("settingTable", setting_table);
    emscripten::function("builtInLevels", levels);
    emscripten::function("noise", noise);
    // clang-format off
    emscripten::class_<Self>("Playground")
        .constructor<val>()
        .function("open", +[](Self& self, Text name) { return attempt([&] { return self.open(name); }); })
        .function("rescale", +[](Self& self, double scale) { return attempt([&] { return self.rescale(scale); }); })
        .function("useBuiltInCharacter", +[](Self& self) { return attempt([&] { return self.use_built_in_character(); }); })
        .function("chooseProfile", &attempt_change<&Self::choose_profile, Text>)
        .function("assign", &attempt_change<&Self::assign, Text>)
        .function("untune", &attempt_change<&Self::untune>)
        .function("setting", +[](Self& self, Text key) { return setting_value(self.game().settings(), key); })
        .function("savedSetting", +[](Self& self, Text key) { return setting_value(self.profiles().current().saved, key); })
        .function("profileAsToml", +[](Self& self) { return profile_as_toml(self.game().settings()); })
        .function("contents", &contents)
        .function("advance", &Self::advance)
        .function("restart", +[](Self& self) { self.press(restart_button); })
        .function("returnToCheckpoint", +[](Self& self) { self.press(checkpoint_button); })
        .function("status", &status)
        .function("frame", +[](Self& self, float aspect, int height) { return to_js(self.frame(aspect), height); })
        .function("stillThings", +[](Self& self) { return things_to_js(self.frame(1), false); })
        .function("setKey", +[](Self& self, Text key, bool down) { self.controls.set_key(key_named(key), down); })
        .function("setTrigger", +[](Self& self, Text key, float pull) { self.controls.set_trigger(key_named(key), pull); })
        .function("moveMouse", +[](Self& self, float right, float down) { self.controls.move_mouse(right, down); })
        .function("scroll", +[](Self& self, float notches) { self.controls.scroll(notches); })
        .function("setMoveStick", +[](Self& self, float right, float up) { self.controls.set_move_stick(right, up); })
        .function("setLookStick", +[](Self& self, float right, float up) { self.controls.set_look_stick(right, up); })
        .function("releasePad", +[](Self& self) { self.controls.release_pad(); })
        .function("releaseAll", +[](Self& self) { self.controls.release_all(); });
    // clang-format on
}

} // namespace amble::tool
