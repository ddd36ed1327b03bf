#include "assets/sample_files.hpp"
#include "game/profile.hpp"

#include <amble/setting_keys.hpp>
#include <amble/toml.hpp>

#include <random>

namespace amble::tool {
namespace {

Settings profile_from(std::string_view text, Settings settings = {}) {
    const Outcome outcome = read_profile(settings, text, "my.toml");
    EXPECT_TRUE(outcome.ok()) << outcome.message;
    return settings;
}

TEST(Profile, GoesOverTheGivenSettingsOrItsBase) {
    Settings given;
    given.jump.height = 3;
    EXPECT_EQ(profile_from("move.speed = 7", given).jump.height, 3);
    const Settings based = profile_from("move.speed = 7\nbase = 'first_person'", given);
    EXPECT_EQ(based.move.speed, 7);
    EXPECT_EQ(based.camera.mode, CameraMode::first_person);
    EXPECT_NE(based.jump.height, 3);
}

TEST(Profile, OneThatWasSavedFromN64FollowWithNoHeadingKeepsItsRule) {
    for (int index = 0; profile_name(index) != nullptr; ++index) {
        const Settings settings = built_in_profile(profile_name(index)).value;
        std::string text = profile_as_toml(settings);
        text.insert(text.find("\nheading = ") + 1, "# ");
        EXPECT_EQ(profile_from(text).camera.heading, settings.camera.heading) << profile_name(index);
    }
    for (const char* text : {"camera.orbit_rate = 9", "version = 1\nbase = 'third_person'\ncamera.orbit_rate = 9",
                             "version = 1\ncamera.orbit_rate = 9\ncamera.heading = 'view'"})
        EXPECT_EQ(profile_from(text).camera.heading, CameraHeading::view) << text;
}

TEST(Profile, ReadsTheSameHoweverItWasSaved) {
    const auto expected = setting_assignments(profile_from("[camera]\nmode = \"fixed\"\ndistance = 7.0\n"));
    for (const char* text :
         {"\xEF\xBB\xBF[camera]\r\nmode = \"fixed\"\r\ndistance = 7\r\n", "[camera]\rmode='fixed'\r\rdistance=7e0",
          "Version = 1\n[CAMERA]\n\tMode = \"Fixed\" # rigid\nDistance = +7",
          "camera = {mode = 'fixed', distance = 7}"})
        EXPECT_EQ(setting_assignments(profile_from(text)), expected) << text;
}

TEST(Profile, ARefusalNamesTheLineAndTheCauseAndChangesNothing) {
    const std::pair<std::string, const char*> cases[] = {
        {"move.sped = 1", "move.speed"},
        {"move.speed = -1", "0 to 1000"},
        {"move.speed = nan", "move.speed"},
        {"move.speed = 1,5", "saw ',', in: move.speed = 1,5"},
        {"move.speed = 5 m/s", "saw 'm', in: move.speed = 5 m/s"},
        {"move.speed = .5", "expected decimal digit"},
        {"move.speed = '5'", "without quotes"},
        {"move.speed: 5", "expected '=', saw ':'"},
        {"move.speed =", "expected value"},
        {"jump.air_jumps = 1.5", "jump.air_jumps"},
        {"respawn = True", "expected 'true'"},
        {"camera.mode = fixed", "in: camera.mode = fixed"},
        {"camera.mode = \xE2\x80\x9C"
         "fixed\xE2\x80\x9D",
         "could not determine value type"},
        {"camera.mode = 'fxed'", "fixed"},
        {"TICK_RATE = 50", "tick_rate is set twice"},
        {"base = 'thrid_person'", "third_person"},
        {"version = 2\n[a.b.c]", "the profile is version 2"},
        {"a.b.c = 1", "nested too deep"},
        {"a = " + std::string(900, '['), "nested"},
        {std::string(2000, '#'), "limit of 1000 bytes"},
    };
    for (const auto& [line, words] : cases) {
        Settings settings;
        const Outcome outcome = read_profile(settings, "tick_rate = 30\n" + line, "my.toml");
        EXPECT_TRUE(mentions(outcome.message, "my.toml: line 2: "));
        EXPECT_TRUE(mentions(outcome.message, words));
        EXPECT_EQ(settings.tick_rate, 60);
    }
}

TEST(Profile, AFileThatCannotBeUsedIsNamed) {
    const Folder folder;
    Settings settings;
    const auto read = [&](std::string_view bytes) -> std::string {
        return read_profile_file(settings, folder.write("my.toml", bytes).string()).message;
    };
    EXPECT_EQ(read("move.speed = 2"), "");
    EXPECT_EQ(settings.move.speed, 2);
    EXPECT_TRUE(mentions(read(std::string(300000, '\n')), "my.toml: past the limit"));
    EXPECT_TRUE(mentions(read({"\xFF\xFEm\0o\0", 6}), "save it as UTF-8"));
    EXPECT_TRUE(mentions(read("body.radius = 3"), "body.height"));
    EXPECT_TRUE(mentions(read_profile_file(settings, "absent.toml").message, "absent.toml: No such file"));
}

TEST(Profile, WhatIsWrittenReadsBackToTheSameBits) {
    std::mt19937 random(1);
    for (int index = 0; const char* name = profile_name(index); ++index) {
        Settings settings = built_in_profile(name).value;
        settings.model.idle = {"Arm\"at\\ure|\tIdl\xC3\xA9"};
        settings.bindings.fly = {};
        for (int setting = 0; const SettingInfo* info = setting_info(setting); ++setting) {
            Settings changed = settings;
            const double value =
                std::uniform_real_distribution(std::max(info->min, -1e9), std::min(info->max, 1e9))(random);
            if (random() % 2 == 0 && set_number(changed, info->key, value).ok() && check_settings(changed).ok())
                settings = changed;
        }
        const std::vector<std::string> assignments = setting_assignments(settings);
        EXPECT_EQ(setting_assignments(profile_from(profile_as_toml(settings))), assignments);
        Settings assigned;
        for (const std::string& assignment : assignments) assign_setting(assigned, assignment, "--set");
        EXPECT_EQ(setting_assignments(assigned), assignments);
    }
}

TEST(Profile, BindsTheGamesOwnButtonsByTheirNames) {
    const Settings named = profile_from("[buttons]\nhook = 'mouse_right'\n[button_names]\ngame_2 = 'hook'");
    EXPECT_EQ(named.buttons.game_2.keys[0], Key::mouse_right);
    EXPECT_TRUE(mentions(profile_as_toml(named), "\nhook = \"mouse_right\"\n"));
    EXPECT_TRUE(mentions(profile_as_cpp(named), "settings.button_names.game_2 = amble::ButtonName{\"hook\"};"));

    // What a game has set outlasts a base, and a whole profile that was written without it.
    Settings settings = named;
    EXPECT_TRUE(read_profile(settings, profile_as_toml({})).ok());
    EXPECT_TRUE(read_profile(settings, "base = 'tank'").ok());
    EXPECT_STREQ(get_text(settings, "buttons.hook").value.text, "mouse_right");
    assign_setting(settings, "buttons.hook=g", "--set");
    EXPECT_EQ(settings.buttons.game_2.keys[0], Key::g);
    EXPECT_TRUE(mentions(read_profile(settings, "buttons.hook = 'a'\nbuttons.game_2 = 'b'").message,
                         "line 2: buttons.game_2 is set twice"));

    for (const ButtonName& name : {ButtonName{"Hook"}, {"two words"}, {"a.b"}, {"\xC3\xA9\""}, {"jump"}, {""}}) {
        settings.button_names.game_2 = name;
        EXPECT_EQ(setting_assignments(profile_from(profile_as_toml(settings))), setting_assignments(settings));
    }
}

TEST(Profile, CppSetsOnlyWhatDiffers) {
    const Settings settings =
        profile_from("tick_rate = 59.94\nrespawn = false\nmove.acceleration = inf\njump.height = 0.1\n"
                     "camera.mode = 'fixed'\nmodel.run = 'Dash'\nbindings.jump = 'j, pad_south'");
    EXPECT_TRUE(mentions(profile_as_cpp(settings), R"(
    amble::Settings settings;
    settings.tick_rate = 59.94;
    settings.respawn = false;
    settings.move.acceleration = amble::unlimited;
    settings.jump.height = 0.1f;
    settings.camera.mode = amble::CameraMode::fixed;
    settings.model.run = amble::Name{"Dash"};
    settings.bindings.jump = amble::Binding{{amble::Key::j, amble::Key::pad_south}};
    return settings;
)"));
}

} // namespace
} // namespace amble::tool
