// Plays the course with a player and a crowd, in two spaces, and then every move, shot and limb, and prints one hash
// of all that came out of the library.
#include "animation_run.hpp"
#include "course.hpp"
#include "moves_run.hpp"
#include "shots_run.hpp"

#include <amble/amble.hpp>

#include <cstdio>
#include <cstring>
#include <memory>
#include <type_traits>
#include <vector>

namespace {

using course::Spot;

// An emulated console takes minutes over the whole. The brief run has no moves or shots, and a hash of its own.
#ifdef BRIEF_RUN
constexpr bool brief = true;
#else
constexpr bool brief = false;
#endif
constexpr int frames_a_station = brief ? 30 : 500, rounds = brief ? 1 : 3, crowd_size = 10;

/// FNV-1a.
struct Hash {
    std::uint64_t value = 0xCBF29CE484222325;

    void add_byte(std::uint8_t byte) { value = (value ^ byte) * 0x100000001B3; }

    template <class... Fields>
    void add(const Fields&... fields) {
        (add_field(fields), ...);
    }

    template <class Number>
    void add_field(Number number) {
        std::uint64_t bits = 0;
        if constexpr (std::is_floating_point_v<Number>) {
            std::conditional_t<sizeof number == 4, std::uint32_t, std::uint64_t> pattern = 0;
            std::memcpy(&pattern, &number, sizeof number);
            bits = pattern;
        } else {
            bits = number;
        }
        for (std::size_t i = 0; i < sizeof number; ++i) add_byte(static_cast<std::uint8_t>(bits >> 8 * i));
    }

    void add_field(const amble::Vec3& v) { add(v.x, v.y, v.z); }

    // These two lists are frozen, so that a state can grow with no new hash, and a new hash always means new movement.
    void add_field(const amble::CharacterState& c) {
        add(c.position.x, c.position.y, c.position.z, c.velocity, c.ride_velocity, c.achieved_velocity, c.facing,
            c.ground.body, c.ground.material, c.ground_normal, c.grounded, c.sliding, c.crouching, c.flying);
    }

    void add_field(const amble::PlayerState& p) {
        add(p.character, p.camera.yaw, p.camera.pitch, p.camera.zoom, p.gait.idle, p.gait.walk, p.gait.run, p.gait.jump,
            p.gait.fall, p.gait.phase, p.gait.cadence);
    }
};

/// How often each thing happened. A run that misses one proves less than it claims.
struct Tally {
    int jumps = 0, steps = 0, slides = 0, rides = 0, meetings = 0, close_views = 0;
};

class Run {
public:
    Run(bool unreal, Hash& hash, Tally& tally)
        : unreal_(unreal), hash_(hash), tally_(tally), world_(unreal ? amble::unreal_space : amble::y_up_space) {
        const auto level = std::make_unique<course::Level>();
        course::build(*level);
        add(*level, false);
        course::Soup<12> deck;
        deck.box({-64, -4, -64}, {64, 0, 64});
        ferry_ = add(deck, true);
        player_.filter.self = crowd_size + 1;
        player_.settings.camera.look_ahead = 0.25f;
        player_.settings.camera.orbit_rate = unreal ? 11 : amble::unlimited;
    }

    void play(Spot station) {
        player_.place(position(station));
        for (int i = 0; i < crowd_size; ++i) {
            others_[i] = {};
            others_[i].position = position({station.x + i % 5 * 14 - 28, station.y + 4, station.z + 14 + i / 5 * 14});
        }
        amble::Input input;
        input.move_y = 1;
        for (int frame = 0; frame < frames_a_station; ++frame) {
            course::fidget(dice_, input);
            input.look_x = static_cast<float>(dice_.roll(-24, 32)) / 16;
            input.look_y = static_cast<float>(dice_.roll(-16, 16)) / 16;
            const double seconds = dice_.roll(4, 40) / 1024.0;
            for (int ticks = player_.begin_frame(input, seconds); ticks > 0; --ticks) tick();
            const amble::View view = player_.view(1.5f);
            for (const float number : view.view_matrix) hash_.add(number);
            for (const float number : view.projection_matrix) hash_.add(number);
            hash_.add(player_.figure().rotation.w);
            tally_.close_views += view.model_opacity < 1;
        }
    }

private:
    amble::Position position(Spot spot) const {
        const auto length = [&](int sixteenths) { return sixteenths * (unreal_ ? 100 : 1) / 16.0; };
        if (unreal_) return {length(-spot.z), length(spot.x), length(spot.y)};
        return {length(spot.x), length(spot.y), length(spot.z)};
    }

    template <class Soup>
    amble::BodyId add(const Soup& soup, bool moving) {
        std::vector<float> numbers;
        for (std::size_t i = 0; i < soup.count; ++i) {
            // Unreal's axes are a mirror of the others, which would turn the triangles inside out.
            const amble::Position p = position(soup.corners[unreal_ ? soup.count - 1 - i : i]);
            for (const double number : {p.x, p.y, p.z}) numbers.push_back(static_cast<float>(number));
        }
        amble::BodyOptions options;
        options.moving = moving;
        return world_.add({numbers.data(), soup.count}, options).value;
    }

    /// It goes to and fro, bobs and swings. A Pythagorean triple makes a unit quaternion with no trigonometry.
    void move_ferry() {
        const int phase = ticks_ % 400, swing = (phase < 200 ? phase : 400 - phase) - 100, side = 300;
        const auto share = [&](int part) {
            return static_cast<float>(part) / static_cast<float>(side * side + swing * swing);
        };
        const float sine = share(2 * side * swing), cosine = share(side * side - swing * swing);
        world_.move_body(
            ferry_, {position({swing / 3, 16 + swing / 10, 250}), {0, unreal_ ? 0 : sine, unreal_ ? sine : 0, cosine}});
    }

    void tick() {
        ++ticks_;
        move_ferry();
        crowd_.clear();
        crowd_.add(player_.filter.self, player_.state.character, player_.settings);
        for (int i = 0; i < crowd_size; ++i) crowd_.add(i + 1, others_[i], player_.settings);

        note(player_.tick(player_.next_command()), player_.state.character);
        hash_.add(player_.state);
        for (int i = 0; i < crowd_size; ++i) {
            amble::Command& command = commands_[i];
            const amble::Buttons before = command.held;
            course::fidget(dice_, command);
            command.pressed = static_cast<amble::Buttons>(command.held & ~before);
            command.heading = static_cast<float>(i * 150 + ticks_) / 4;
            amble::TickContext context{crowd_, player_.settings, 1.0f / 60};
            context.filter.self = i + 1;
            note(amble::tick_character(others_[i], command, context), others_[i]);
            hash_.add(others_[i]);
        }
    }

    void note(const amble::Events& events, const amble::CharacterState& state) {
        hash_.add(events.landing_speed, events.hit_speed, events.step_rise, events.turn);
        tally_.jumps += events.jumped;
        tally_.steps += events.stepped;
        tally_.slides += state.sliding;
        tally_.rides += state.ground.body == ferry_;
        for (int i = 0; i < events.contact_count; ++i) {
            hash_.add(events.contacts[i].normal.x);
            tally_.meetings += events.contacts[i].surface.body <= player_.filter.self;
        }
    }

    bool unreal_;
    Hash& hash_;
    Tally& tally_;
    amble::MeshWorld world_;
    amble::Crowd crowd_{world_};
    amble::Player player_{crowd_};
    amble::BodyId ferry_ = amble::no_body;
    amble::CharacterState others_[crowd_size];
    amble::Command commands_[crowd_size];
    course::Dice dice_{1};
    int ticks_ = 0;
};

} // namespace

int main() {
    Hash hash;
    Tally tally;
    for (const bool unreal : {false, true}) {
        const auto run = std::make_unique<Run>(unreal, hash, tally);
        for (int round = 0; round < (unreal ? 1 : rounds); ++round)
            for (const Spot& station : course::stations) run->play(station);
    }
    std::fprintf(stderr, "%d jumps, %d steps, %d ticks of sliding, %d of riding, %d meetings, %d close views\n",
                 tally.jumps, tally.steps, tally.slides, tally.rides, tally.meetings, tally.close_views);
    for (const int count : {tally.jumps, tally.steps, tally.slides, tally.rides, tally.meetings, tally.close_views})
        if (count == 0) return 1;
    if (const char* missed = brief ? nullptr : course::play_moves(hash))
        return std::fprintf(stderr, "no %s came about\n", missed), 1;
    if (!brief && !std::make_unique<course::ShotsRun<Hash>>(hash)->play())
        return std::fprintf(stderr, "a shot was not seen\n"), 1;
    if (!course::play_animation(hash)) return std::fprintf(stderr, "no foot fell\n"), 1;
    std::printf("%08lx%08lx %s\n", static_cast<unsigned long>(hash.value >> 32),
                static_cast<unsigned long>(hash.value & 0xFFFFFFFF), amble::simd_name());
}
