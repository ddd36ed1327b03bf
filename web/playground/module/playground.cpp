#include "playground.hpp"

#include "assets/text.hpp"
#include "game/profile.hpp"
#include "rig/borrowed_clips.hpp"
#include "rig/rig_report.hpp"
#include "rig/stand_ins.hpp"

namespace amble::tool {
namespace {

/// They need a physics engine and Recast. The hints that tell how to pick props up go with them.
void leave_out_props_and_enemies(Level& level) {
    if (level.props.empty() && level.enemies.empty()) return;
    if (!is_built_in_level(level.model.source))
        level.warnings.push_back(level.model.source +
                                 ": its props and enemies are left out here; 'amble play' has them");
    level.props.clear();
    level.enemies.clear();
    std::erase_if(level.zones, [](const Zone& zone) { return zone.text.find("{use}") != std::string::npos; });
}

} // namespace

WebPlayground::WebPlayground(val upload)
    : builder_([this, upload = std::move(upload)](const Model& model) {
          upload(++models_uploaded_, to_js(model));
          return ModelId{models_uploaded_};
      }) {
    take_character(load_built_in("character"));
}

std::vector<std::string> WebPlayground::open(const std::string& name) {
    if (lower_case(name).ends_with(".toml")) {
        use_profile(read_profile_entry(name));
        return {};
    }
    Model model = load_named_model(name);
    const ModelKind kind = kind_of(model);
    if (kind == ModelKind::level) return take_level(std::move(model));
    if (kind == ModelKind::character) return take_character(std::move(model));
    Model with_clips = character_;
    borrow_clips(with_clips, model);
    return take_character(std::move(with_clips));
}

std::vector<std::string> WebPlayground::use_built_in_character() {
    return take_character(load_built_in("character"));
}

std::vector<std::string> WebPlayground::take_level(Model model, double scale) {
    Level level = make_level(std::move(model), scale);
    leave_out_props_and_enemies(level);
    const std::string& source = level.model.source;
    Profile profile = profiles_.current();
    if (is_built_in_level(source) && !profile.is_file) profile = profiles_.fitted(default_profile_for(source), {});
    session_ =
        std::make_unique<Session>(std::move(level), GameOptions{.settings = profile.tuned, .face_open_space = true});
    profiles_.choose(std::move(profile));
    builder_.set_level(session_->level);
    flourishes_ = {};
    return game().warnings();
}

std::vector<std::string> WebPlayground::take_character(Model model) {
    rig_ = std::make_unique<Rig>(model, ModelSettings{});
    character_ = std::move(model);
    builder_.set_character(rig_->model());
    Settings settings = profiles_.current().tuned;
    settings.model = {}; // Those were the last character's.
    if (session_) apply(settings);
    profiles_.current().tuned = settings;
    return rig_warnings(*rig_);
}

void WebPlayground::apply(const Settings& settings) {
    if (const Outcome outcome = check_settings(settings); !outcome.ok())
        throw InputError(profiles_.current().title(), "", outcome.message);
    rig_->configure(settings.model);
    static_cast<void>(session_->game.change_settings(settings)); // They have been checked.
}

void WebPlayground::use_profile(Profile profile) {
    apply(profile.tuned);
    profiles_.choose(std::move(profile));
}

void WebPlayground::choose_profile(const std::string& name) {
    use_profile(profiles_.fitted(name, game().player().state));
}

void WebPlayground::assign(const std::string& assignment) {
    Profile profile = profiles_.current();
    assign_setting(profile.tuned, assignment, profile.title());
    use_profile(std::move(profile));
}

void WebPlayground::untune() {
    Profile profile = profiles_.current();
    const Settings tuned = std::exchange(profile.tuned, profile.saved);
    if (!profile.is_file) { // These would drag the player across the level.
        profile.tuned.bounds = {};
        profile.tuned.plane.yaw = tuned.plane.yaw;
        profile.tuned.plane.distance = tuned.plane.distance;
    }
    use_profile(std::move(profile));
}

void WebPlayground::advance(double seconds, float aspect) {
    Input input = controls.take_frame(game().settings(), seconds);
    for (int bit = 0; bit < button_count; ++bit) input.presses[bit] += own_presses_ >> bit & 1;
    if (seconds > 0) own_presses_ = 0;
    const Happenings happenings = session_->advance({.first = input, .aspect = aspect}, seconds);
    flourishes_.advance(*session_, happenings, seconds);
    flourishes_.animate(*session_, *rig_, seconds, 0);
}

} // namespace amble::tool
