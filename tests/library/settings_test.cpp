// Settings by their keys.
#include "scene.hpp"

namespace amble::test {
namespace {

TEST(Settings, EveryKeyReadsBackWhatWasSetAndTouchesNoOther) {
    const auto all_values = [](const Settings& settings) {
        std::vector<std::string> values;
        for (int i = 0; const SettingInfo* info = setting_info(i); ++i) {
            const Result<double> number = get_number(settings, info->key);
            values.emplace_back(number.ok() ? std::to_string(number.value) : get_text(settings, info->key).value.text);
        }
        return values;
    };
    const std::vector<std::string> defaults = all_values({});
    for (std::size_t i = 0; const SettingInfo* info = setting_info(static_cast<int>(i)); ++i) {
        Settings settings;
        std::vector<std::string> expected = defaults;
        if (info->kind <= SettingKind::flag) {
            const double value = std::clamp(7.0, std::ceil(info->min), std::floor(info->max));
            ASSERT_TRUE(set_number(settings, info->key, value).ok()) << info->key;
            expected[i] = std::to_string(value);
        } else {
            expected[i] = info->kind == SettingKind::choice ? info->choices[1] : "f5, pad_west";
            ASSERT_TRUE(set_text(settings, info->key, expected[i].c_str()).ok()) << info->key;
        }
        EXPECT_EQ(all_values(settings), expected) << info->key;
    }
}

TEST(Settings, AKeyIsItsFieldInAnyLetterCase) {
    Settings settings;
    ASSERT_TRUE(set_number(settings, " Body.Radius ", 0.05).ok());
    ASSERT_TRUE(set_number(settings, "move.acceleration", unlimited).ok());
    ASSERT_TRUE(set_text(settings, "camera.mode", "First_Person").ok());
    EXPECT_EQ(settings.body.radius, 0.05f);
    EXPECT_EQ(settings.move.acceleration, unlimited);
    EXPECT_EQ(settings.camera.mode, CameraMode::first_person);
    EXPECT_TRUE(check_settings(settings).ok());
}

TEST(Settings, MistakesAreRefusedWithTheirCure) {
    Settings settings;
    EXPECT_STREQ(set_number(settings, "move.sped", 1).message,
                 "there is no setting 'move.sped'; did you mean 'move.speed'?");
    EXPECT_STREQ(find_setting("gravity").message, "there is no setting 'gravity'; did you mean 'move.gravity'?");
    EXPECT_STREQ(set_number(settings, "body.max_slope", 120).message,
                 "body.max_slope is 120, but must be from 0 to 89 deg");
    EXPECT_STREQ(set_number(settings, "jump.air_jumps", 1.5).message,
                 "jump.air_jumps is 1.5, but must be a whole number");
    EXPECT_STREQ(set_text(settings, "move.speed", "fast").message, "move.speed holds a number, not text");
    EXPECT_STREQ(set_text(settings, "camera.mode", "orbit").message,
                 "camera.mode is 'orbit', but must be one of first_person, fixed, follow");
    EXPECT_STREQ(set_text(settings, "bindings.jump", "w, spcae").message,
                 "bindings.jump: there is no key 'spcae'; did you mean 'space'?");
    EXPECT_STREQ(set_text(settings, "bindings.jump", "a,b,c,d,e").message, "bindings.jump has more than 4 keys");
    EXPECT_FALSE(set_number(settings, "move.speed", std::nan("")).ok());
    EXPECT_FALSE(set_number(settings, nullptr, 1).ok());
    EXPECT_FALSE(set_text(settings, "model.idle", std::string(64, 'x').c_str()).ok());
    EXPECT_FALSE(built_in_profile("doom").ok());
    EXPECT_STREQ(get_text(settings, "bindings.jump").value.text, "space, pad_south");
}

TEST(Settings, ThoseAtOddsAreNamed) {
    EXPECT_STREQ(check_settings({.body = {.radius = 1}}).message,
                 "body.height is 1.8, but must be at least the width (twice body.radius), which is 2");
}

} // namespace
} // namespace amble::test
