// The C API's characters, and their states and commands as bytes.
#include "../math/vector.hpp"
#include "character.hpp"

using namespace amble;
using namespace amble::detail;

namespace {

/// A base, so that it is made before the handle that refers to it.
struct LoneParts {
    ShapeCache cache;
    CharacterState own_state;
    Gait own_gait;
    Settings own_settings;
    Filter own_filter;
};

struct LoneCharacter final : LoneParts, AmbleCharacter {
    LoneCharacter(CallersBlock /*rest*/, const World& around)
        : AmbleCharacter(own_state, own_gait, own_settings, own_filter), world(around) {}

    TickContext context() { return {world, settings, 1 / settings.tick_rate, &cache, filter}; }

    void place(const Position& position, float yaw) override {
        state = {};
        gait = {};
        teleport(position, yaw);
    }
    void teleport(const Position& position, float turn) override {
        teleport_character(state, position, turn, world.space());
    }
    void steer(const Command& command) override { steer_character(state, command, context()); }
    Events move() override {
        const Events events = move_character(state, context());
        tick_gait(gait, state, context());
        return events;
    }
    void replay(const Command& command) override { tick_character(state, command, context()); }
    std::size_t save(std::uint8_t* bytes, std::size_t capacity) const override {
        return encode(state, bytes, capacity);
    }
    void restore(const CharacterState& saved) override { state = saved; }
    void restore(const PlayerState& saved) override {
        state = saved.character;
        gait = saved.gait;
    }

    const World& world;
};

static_assert(sizeof(LoneCharacter) + alignof(LoneCharacter) <= AMBLE_CHARACTER_BYTES);
static_assert(max_encoded_size == AMBLE_ENCODED_BYTES);

Command read_command(const AmbleCommand* given) {
    const AmbleCommand c = read_stamped(given);
    return {c.move_x, c.move_y, c.rise, c.heading, c.yaw, c.pitch, c.held, c.pressed};
}

std::size_t written_or_none(std::size_t written, std::size_t capacity, AmbleError* error) {
    if (written == 0) {
        succeeded(failure("%lu bytes are too few: give it AMBLE_ENCODED_BYTES", static_cast<unsigned long>(capacity)),
                  error);
    }
    return written;
}

template <class State>
Result<std::size_t> restore_from(AmbleCharacter& character, const void* bytes, std::size_t size) {
    State saved;
    const Result<std::size_t> read = decode(static_cast<const std::uint8_t*>(bytes), size, saved);
    if (read.ok()) character.restore(saved);
    return read;
}

/// An encoding starts with its kind.
bool is_player_state(const void* bytes, std::size_t size) {
    return bytes != nullptr && size > 0 && *static_cast<const char*>(bytes) == 'p';
}

} // namespace

const AmbleEvents* AmbleCharacter::show(const Events& e) {
    for (int i = 0; i < e.contact_count; ++i) {
        const Contact& contact = e.contacts[i];
        shown_contacts[i] = {to_c(contact.point), to_c(contact.normal), to_c(contact.impulse), to_c(contact.surface)};
    }
    shown_events = {sizeof shown_events, e.jumped,    e.landed,    e.stepped, e.hit,           e.crushed,
                    e.landing_speed,     e.hit_speed, e.step_rise, e.turn,    e.contact_count, shown_contacts};
    return &shown_events;
}

AmbleCharacter* amble_character_create(const AmbleWorld* world, void* memory, size_t bytes, AmbleError* error) {
    return create_in_world<LoneCharacter>({memory, bytes}, error, "a character", world);
}

void amble_character_destroy(AmbleCharacter* character) {
    if (character != nullptr && !character->is_players) destroy_handle(character);
}

AmbleSettings* amble_character_settings(AmbleCharacter* character) { return to_c(character->settings); }

const AmbleCharacterState* amble_character_state(AmbleCharacter* character) {
    const CharacterState& s = character->state;
    // clang-format off
    character->shown_state = {sizeof(AmbleCharacterState), to_c(s.position), to_c(s.velocity), to_c(s.ride_velocity),
                              to_c(s.achieved_velocity), s.facing, to_c(s.ground), to_c(s.ground_normal),
                              to_c(character->gait), s.grounded, s.sliding, s.crouching, s.flying};
    // clang-format on
    return &character->shown_state;
}

void amble_character_set_filter(AmbleCharacter* character, AmbleFilter filter) { character->filter = from_c(filter); }

void amble_character_set_velocity(AmbleCharacter* character, AmbleVec3 velocity) {
    character->state.velocity = from_c(velocity);
}

void amble_character_set_facing(AmbleCharacter* character, float yaw) { character->state.facing = wrap_degrees(yaw); }

void amble_character_place(AmbleCharacter* character, AmblePosition position, float yaw) {
    character->place(from_c(position), yaw);
}

void amble_character_teleport(AmbleCharacter* character, AmblePosition position, float turn) {
    character->teleport(from_c(position), turn);
}

const AmbleEvents* amble_character_tick(AmbleCharacter* character, const AmbleCommand* command) {
    amble_character_steer(character, command);
    return amble_character_move(character);
}

void amble_character_steer(AmbleCharacter* character, const AmbleCommand* command) {
    character->steer(read_command(command));
}

const AmbleEvents* amble_character_move(AmbleCharacter* character) { return character->show(character->move()); }

size_t amble_character_save(const AmbleCharacter* character, void* bytes, size_t capacity, AmbleError* error) {
    return written_or_none(character->save(static_cast<std::uint8_t*>(bytes), capacity), capacity, error);
}

size_t amble_character_restore(AmbleCharacter* character, const void* bytes, size_t size, AmbleError* error) {
    const Result<std::size_t> read = is_player_state(bytes, size)
                                         ? restore_from<PlayerState>(*character, bytes, size)
                                         : restore_from<CharacterState>(*character, bytes, size);
    return succeeded(read, error) ? read.value : 0;
}

void amble_character_replay(AmbleCharacter* character, const AmbleCommand* command) {
    character->replay(read_command(command));
}

size_t amble_command_encode(const AmbleCommand* command, void* bytes, size_t capacity, AmbleError* error) {
    return written_or_none(encode(read_command(command), static_cast<std::uint8_t*>(bytes), capacity), capacity, error);
}

size_t amble_command_decode(AmbleCommand* command, const void* bytes, size_t size, AmbleError* error) {
    Command decoded;
    const Result<std::size_t> read = decode(static_cast<const std::uint8_t*>(bytes), size, decoded);
    if (!succeeded(read, error)) return 0;
    write_stamped(command, to_c(decoded));
    return read.value;
}
