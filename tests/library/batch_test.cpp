// A batch gives the bits of single ticks, however it is split.
#include "throng.hpp"

#include <thread>

namespace amble::test {
namespace {

/// Ripples of 10 cm cells, which overflow a batch's cache.
Shapes rippled_patch() {
    const auto height = [](double x, double z) { return 0.03 + 0.02 * std::sin(10 * x + 20 * z); };
    return Shapes().place(Shapes().terrain(2, 0.1, height), {3, 0, 0});
}

/// A crowd that runs and jumps at random, on a floor, a fine mesh and a turning platform, with a wall that pushes it.
struct Square : Throng {
    BodyId platform = add_to(world, Shapes().box({-2, 0.05, -2}, {2, 0.2, 2}), {.moving = true});
    BodyId wall = add_to(world, Shapes().box({-1, 0.25, -9}, {0, 3, 9}), {.moving = true});
    std::vector<BatchCache> caches;
    std::vector<BodyId> ids;
    std::vector<Events> events;

    explicit Square(double tick_rate) : Throng(tick_rate) {
        add_to(world, rippled_patch());
        add_rows(7, 4, {-3, 0.3, 0}, 0.9, 0.1);
        add({-3, 2.5, 0.45});
        for (std::size_t i = 0; i < states.size(); ++i) ids.push_back(i + 1);
        caches.resize(states.size());
        events.resize(states.size());
    }

    /// All of it follows from the tick's number, so that a tick can be run again.
    void begin_round(int tick) {
        const double seconds = tick / rate, half_turn = seconds / 4;
        const Quat turn{0, static_cast<float>(std::sin(half_turn)), 0, static_cast<float>(std::cos(half_turn))};
        world.move_body(platform, {{-2 + seconds / 2, 0, 0}, turn});
        world.move_body(wall, {{-4 + seconds, 0, 0}});
        Dice dice(static_cast<std::uint64_t>(1 + 3 * seconds));
        for (std::size_t i = 0; i < states.size(); ++i) {
            steer(i, dice.within(1));
            commands[i].held = button::jump;
            if ((tick + 7 * i) % static_cast<std::size_t>(2 * rate) == 0) commands[i].pressed = button::jump;
        }
        fill();
    }

    Batch batch() { return {states.data(), commands.data(), caches.data(), ids.data(), events.data()}; }
    TickContext context() const { return {crowd, settings, 1 / rate}; }

    void tick_singly() {
        for (std::size_t i = 0; i < states.size(); ++i) events[i] = tick_one(i);
    }

    /// In three ranges, any of which may be empty.
    void tick_on_threads(Dice& dice) {
        const auto somewhere = [&] { return static_cast<std::size_t>(dice.between(0, double(states.size()) + 1)); };
        const auto [first, second] = std::minmax({somewhere(), somewhere()});
        const TickContext shared = context();
        const std::jthread last([&, begin = second] { tick_batch(batch(), begin, states.size(), shared); });
        const std::jthread middle([&, begin = first, end = second] { tick_batch(batch(), begin, end, shared); });
        tick_batch(batch(), 0, first, shared);
    }
};

auto gist_of(const Events& events) {
    return std::tuple(events.jumped, events.landed, events.hit, events.crushed, events.landing_speed, events.hit_speed,
                      events.step_rise, events.turn, events.began, events.contact_count,
                      events.contact_count > 0 ? events.contacts[0].surface.body : no_body);
}

testing::AssertionResult have_the_same_states(const Square& a, const Square& b) {
    for (std::size_t i = 0; i < a.states.size(); ++i) {
        if (bytes_of(a.states[i]) != bytes_of(b.states[i])) return testing::AssertionFailure() << i << " differs";
    }
    return testing::AssertionSuccess();
}

TEST(Batch, AnySplitAmongThreadsGivesTheBitsAndEventsOfSingleTicks) {
    for (const double rate : {30.0, 240.0}) {
        Square single(rate), batched(rate);
        single.crowd.options = batched.crowd.options = {.shove = rate > 60, .flow = rate > 60};
        Dice dice(1);
        int rides = 0, meetings = 0, landings = 0;
        for (int tick = 0; tick < 1.5 * rate; ++tick) {
            single.begin_round(tick);
            single.tick_singly();
            batched.begin_round(tick);
            batched.tick_on_threads(dice);
            ASSERT_TRUE(have_the_same_states(single, batched)) << rate << " Hz, tick " << tick;
            for (std::size_t i = 0; i < single.states.size(); ++i) {
                const Events& events = batched.events[i];
                ASSERT_EQ(gist_of(events), gist_of(single.events[i]));
                rides += batched.states[i].ground.body == batched.platform ? 1 : 0;
                meetings += events.hit && events.contacts[0].surface.body <= batched.ids.back() ? 1 : 0;
                landings += events.landed ? 1 : 0;
            }
        }
        EXPECT_GT(std::min({rides, meetings, landings}), 10) << rate << " Hz";
    }
}

TEST(Batch, RollingBackItsStatesAloneReplaysTheSameBits) {
    constexpr int lag = 9;
    Square straight(60), rolled(60);
    const auto run = [](Square& square, int from) {
        for (int tick = from; tick < from + lag; ++tick) {
            square.begin_round(tick);
            tick_batch(square.batch(), 0, square.states.size(), square.context());
        }
    };
    for (int tick = 0; tick < 10 * lag; tick += lag) {
        run(straight, tick);
        const std::vector<CharacterState> saved = rolled.states;
        run(rolled, tick + 100); // a wrong guess, which leaves other shapes in the caches
        rolled.states = saved;
        if (tick > 0) rolled.begin_round(tick - 1); // puts the bodies back
        run(rolled, tick);
        ASSERT_TRUE(have_the_same_states(straight, rolled)) << "tick " << tick;
    }
}

// So many that the crowd guesses, from the last round, what to fetch.
TEST(Batch, ThousandsTakeUnder8KBEachAndMayBeAddedInAnotherOrderEachRound) {
    Throng steady, shuffled;
    std::vector<BodyId> ids;
    for (Throng* throng : {&steady, &shuffled}) {
        throng->add_rows(50, 41, {-20, 0, 0}, 0.75, 0.05);
        Dice dice(2);
        for (std::size_t i = 0; i < throng->states.size(); ++i) throng->steer(i, dice.within(1));
    }
    const std::size_t count = steady.states.size();
    while (ids.size() < count) ids.push_back(ids.size() + 1);
    for (int tick = 0; tick < 6; ++tick) {
        steady.tick();
        shuffled.fill(tick % 3 == 0);
        tick_batch({shuffled.states.data(), shuffled.commands.data(), nullptr, ids.data()}, 0, count,
                   {shuffled.crowd, shuffled.settings, 1 / shuffled.rate});
    }
    for (std::size_t i = 0; i < count; ++i) ASSERT_EQ(bytes_of(steady.states[i]), bytes_of(shuffled.states[i]));

    const std::size_t in_crowd = shuffled.crowd.memory_used() / count;
    EXPECT_GT(in_crowd, sizeof(Position));
    EXPECT_LT(in_crowd + sizeof(CharacterState) + sizeof(Command) + sizeof(BatchCache) + sizeof(BodyId), 8000);
}

TEST(Batch, NeedsOnlyStatesAndCommandsAndLeavesTheRestOfThemAlone) {
    Square single(60), batched(60);
    ShapeCache unused;
    const Settings settings = profile("adventure");
    constexpr std::size_t begin = 3, end = 20;
    for (int tick = 0; tick < 60; ++tick) {
        single.begin_round(tick);
        batched.begin_round(tick);
        for (std::size_t i = begin; i < end; ++i) {
            tick_character(single.states[i], single.commands[i],
                           {single.world, settings, 1.0 / 60, nullptr, {.self = single.wall}, &built_in_moves()});
        }
        const TickContext context{batched.world,          settings,         1.0 / 60, &unused,
                                  {.self = batched.wall}, &built_in_moves()};
        tick_batch({batched.states.data(), batched.commands.data()}, begin, end, context);
        tick_batch({}, end, begin, context);
    }
    EXPECT_TRUE(have_the_same_states(single, batched));
}

} // namespace
} // namespace amble::test
