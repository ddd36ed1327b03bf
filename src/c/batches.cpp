// The C API's batches.
#include "../crowd/batch.hpp"
#include "character.hpp"

using namespace amble;
using namespace amble::detail;

namespace amble::detail {

struct BatchedMemory {
    BatchCache own_cache;
    CharacterState own_state;
    Command command;
};

struct BatchedCharacter final : BatchedMemory, LoneCharacter {
    BatchedCharacter(const World& around, Settings& shared)
        : LoneCharacter(around, own_state, shared, &as_shape_cache(own_cache)) {
        is_lent = true;
    }

    void tick() {
        steer(command);
        new (&events) Events(move()); // in place: most of it is never set
        command.pressed = 0;
    }

    AMBLE_INLINE void prefetch_handle() const {
        prefetch(&command);
        prefetch<LoneParts>(this);
        prefetch<AmbleCharacter, 2 * 64>(this); // as far as the first of its events
        prefetch(&events.bounced);
        prefetch(&cache);
    }
};

} // namespace amble::detail

/// Its characters follow it in memory. They own nothing, so they are never destroyed.
struct alignas(BatchedCharacter) AmbleBatch {
    AmbleBatch(const World& world, std::size_t how_many) : count(how_many) {
        for (std::size_t i = 0; i < count; ++i) new (characters + i) BatchedCharacter(world, settings);
    }

    BatchedCharacter* find(std::size_t index) const { return index < count ? characters + index : nullptr; }

    Settings settings;
    std::size_t count;
    BatchedCharacter* characters = reinterpret_cast<BatchedCharacter*>(this + 1);
    void* allocation = nullptr; // null in the caller's memory
};

static_assert(sizeof(AmbleBatch) + alignof(AmbleBatch) <= AMBLE_BATCH_BYTES(0));
static_assert(sizeof(BatchedCharacter) <= AMBLE_BATCH_BYTES(1) - AMBLE_BATCH_BYTES(0));

AmbleBatch* amble_batch_create(const AmbleWorld* world, size_t count, void* memory, size_t bytes, AmbleError* error) {
    constexpr std::size_t most = (SIZE_MAX - AMBLE_BATCH_BYTES(0)) / sizeof(BatchedCharacter);
    if (world == nullptr || count > most) {
        succeeded(world == nullptr ? failure("a batch needs a world, but was given NULL")
                                   : failure("a batch of %lu is more than any memory holds", printable(count)),
                  error);
        return nullptr;
    }
    const std::size_t size = sizeof(AmbleBatch) + count * sizeof(BatchedCharacter);
    const HandleRoom room = room_for_handle({memory, bytes}, size, alignof(AmbleBatch), "a batch", error);
    if (room.place == nullptr) return nullptr;
    auto* batch = new (room.place) AmbleBatch(world->world(), count);
    batch->allocation = room.allocation;
    return batch;
}

void amble_batch_destroy(AmbleBatch* batch) { destroy_handle(batch); }

AmbleSettings* amble_batch_settings(AmbleBatch* batch) { return to_c(batch->settings); }

AmbleCharacter* amble_batch_character(AmbleBatch* batch, size_t index) { return batch->find(index); }

bool amble_batch_set_command(AmbleBatch* batch, size_t index, const AmbleCommand* command) {
    BatchedCharacter* character = batch->find(index);
    if (character != nullptr) character->command = from_c(command);
    return character != nullptr;
}

void amble_batch_tick(AmbleBatch* batch, size_t begin, size_t end) {
    end = min(end, batch->count);
    BatchedCharacter* const all = batch->characters;
    for (std::size_t i = begin; i < end; ++i) {
        if (i + 1 < end) {
            all[i + 1].prefetch_handle();
            prefetch_state(all[i + 1].own_state);
            prefetch_blocks(all[i + 1].own_cache);
        }
        if (i + 2 < end) prefetch_header(all[i + 2].own_cache);
        all[i].tick();
    }
}

const AmbleEvents* amble_batch_events(AmbleBatch* batch, size_t index) {
    BatchedCharacter* character = batch->find(index);
    return character != nullptr ? character->show(character->events) : nullptr;
}
