// A move of the game's own: between the two halves of a tick, the velocity is the game's to set.
#include <amble/amble.hpp>

#include <cstdio>

constexpr amble::Buttons dash_button = 1 << 8;
constexpr int dash_ticks = 10;
constexpr float dash_speed = 24; // metres a second

int main() {
    const float ground[] = {-50, 0, 50, 50, 0, 50, 0, 0, -50};
    amble::MeshWorld world;
    if (!world.add({ground, 3}).ok()) return 1;
    amble::Player player(world);

    amble::Input input;
    input.held = dash_button;
    int dash_left = 0;
    for (int frame = 0; frame < 30; ++frame) {
        for (int ticks = player.begin_frame(input, 1.0 / 30); ticks > 0; --ticks) {
            const amble::Command command = player.next_command();
            if (command.pressed & dash_button) dash_left = dash_ticks;
            player.steer(command);
            if (dash_left > 0) {
                const amble::Vec3 ahead = amble::direction_at(player.state.character.facing, 0, world.space());
                player.state.character.velocity = {ahead.x * dash_speed, 0, ahead.z * dash_speed};
                --dash_left;
            }
            player.move(); // walls, stairs and slopes still count
        }
    }
    std::printf("dashed and skidded %.1f m\n", -player.figure().position.z);
}
