#include "play/picture.hpp"

#include "play/shot_overlay.hpp"
#include "play/stick_lesson.hpp"
#include "play/viewfinder.hpp"

#include <utility>

namespace amble::tool {
namespace {

void add_overlays(Frame& frame, const Game& game, int seat, const Shown& shown, const glm::dvec3& feet) {
    const CharacterState& character = game.seat(seat).player.state.character;
    const Command& command = game.seat(seat).command;
    if (shown.shot) add_shot_outlines(frame.lines, game, seat);
    if (shown.capsule) add_capsule(frame.lines, feet, character, game.settings().body);
    if (shown.contacts) add_contacts(frame.lines, feet, character, game.seat(seat).events);
    if (shown.stick) add_stick_arrows(frame.lines, stick_sum(command, game.settings()), feet);
    if (!shown.arc) return;
    TickContext context = game.camera_context();
    context.filter = {walking_layers(game.settings())};
    context.moves = game.player().moves;
    add_arc(frame.lines, jump_arc(character, command, context), game.settings().body.radius);
}

} // namespace

Picture::Picture(Renderer& renderer)
    : renderer_(renderer), builder_([&renderer](const Model& model) { return renderer.upload(model); }) {}

void Picture::upload_changes(const Workspace& workspace) {
    if (std::exchange(levels_seen_, workspace.levels_opened()) != workspace.levels_opened()) {
        renderer_.release(builder_.level_id());
        builder_.set_level(workspace.session()->level);
    }
    if (std::exchange(characters_seen_, workspace.characters_opened()) != workspace.characters_opened()) {
        renderer_.release(builder_.character_id());
        builder_.set_character(workspace.puppet().model());
    }
}

Frame Picture::compose(const Workspace& workspace, std::span<const Flourishes> flourishes, const Shown& shown, int seat,
                       float aspect) {
    upload_changes(workspace);
    const Game& game = workspace.session()->game;
    Frame frame = builder_.build(game, workspace.puppet().model(), flourishes, seat, aspect);
    const double opacity = game.seat(seat).view(aspect).model_opacity;
    const glm::dvec3 feet = to_glm(game.seat(seat).player.figure().position);
    add_throw_arc(frame, game, seat, flourishes[seat].animator().load_shift() * opacity);
    add_overlays(frame, game, seat, shown, feet);
    add_patches(frame.lines, workspace.patches(), feet);
    add_markers(frame, workspace.markers());
    return frame;
}

} // namespace amble::tool
