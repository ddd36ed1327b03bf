// A thousand characters cross a square, and meet in the middle. Each round of ticks is shared out among threads.
#include <amble/amble.hpp>

#include <cstdio>
#include <thread>
#include <vector>

int main() {
    amble::MeshWorld world;
    if (!world.add(amble::ShapeData::box({200, 1, 200}), {{{0, -0.5, 0}}}).ok()) return 1;
    amble::Crowd crowd(world);
    crowd.options.flow = true;
    const amble::Settings settings;

    constexpr std::size_t count = 1000, in_a_row = 50, jobs = 4;
    std::vector<amble::CharacterState> states(count);
    std::vector<amble::Command> commands(count);
    std::vector<amble::BatchCache> caches(count);
    std::vector<amble::BodyId> ids(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t column = i % in_a_row, row = i / in_a_row / 2;
        const bool goes_north = i / in_a_row % 2 == 0;
        states[i].position = {2.0 * double(column) - 50, 0.01, (goes_north ? 2.0 : -2.0) * double(row + 1)};
        commands[i].move_y = goes_north ? 1 : -1;
        ids[i] = i + 1;
    }

    const amble::Batch batch{states.data(), commands.data(), caches.data(), ids.data()};
    const amble::TickContext context{crowd, settings, 1 / settings.tick_rate};
    for (int tick = 0; tick < 600; ++tick) {
        crowd.clear();
        for (std::size_t i = 0; i < count; ++i)
            if (!crowd.add(ids[i], states[i], settings).ok()) return 1;
        std::thread workers[jobs]; // a game hands these ranges to its own job system
        for (std::size_t job = 0; job < jobs; ++job)
            workers[job] = std::thread(amble::tick_batch, batch, count * job / jobs, count * (job + 1) / jobs, context);
        for (std::thread& worker : workers) worker.join();
    }

    int across = 0;
    for (std::size_t i = 0; i < count; ++i) across += (states[i].position.z < 0) == (commands[i].move_y > 0);
    std::printf("%d of %zu got across\n", across, count);
}
