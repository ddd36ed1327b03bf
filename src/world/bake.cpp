// Writes a world to the file that baked.hpp describes.
#include "../support/outcome.hpp"
#include "baked.hpp"
#include "height_field.hpp"

namespace amble {
namespace detail {
namespace {

/// With no file, it only counts.
class WordWriter {
public:
    WordWriter(BakedWord* file, bool reversed) : file_(file), reversed_(reversed) {}

    std::uint64_t words() const { return words_; }

    template <class... Fields>
    void operator()(const Fields&... fields) {
        (field(fields), ...);
    }

    /// `fill(place)` writes that many words, in this machine's order.
    template <class Fill>
    void add_words(std::uint64_t count, Fill fill) {
        BakedWord* place = advance(count);
        if (place == nullptr) return;
        fill(place);
        for (std::size_t i = 0; reversed_ && i < count; ++i) {
            const BakedWord word = with_bytes_reversed(word_at(place + i));
            std::memcpy(place + i, &word, sizeof word);
        }
    }

    void add_bytes(const void* bytes, std::uint64_t count) {
        const std::uint64_t padded = (count + sizeof(BakedWord) - 1) / sizeof(BakedWord);
        BakedWord* place = advance(padded);
        if (place == nullptr || count == 0) return;
        std::memset(place + padded - 1, 0, sizeof(BakedWord));
        std::memcpy(place, bytes, static_cast<std::size_t>(count));
    }

private:
    BakedWord* advance(std::uint64_t count) {
        words_ += count;
        return file_ != nullptr ? file_ + (words_ - count) : nullptr;
    }

    template <class Number>
    void field(Number number) {
        if constexpr (sizeof number == 2 * sizeof(BakedWord)) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, &number, sizeof bits);
            (*this)(static_cast<BakedWord>(bits), static_cast<BakedWord>(bits >> 32));
        } else if constexpr (sizeof number == sizeof(BakedWord)) {
            add_words(1, [&](BakedWord* place) { std::memcpy(place, &number, sizeof number); });
        } else {
            field(static_cast<BakedWord>(number));
        }
    }

    BakedWord* file_;
    bool reversed_;
    std::uint64_t words_ = 0;
};

void write_baked_mesh(const StoredShape& shape, WordWriter& writer) {
    const auto& built = *static_cast<const TriangleTree*>(shape.data);
    const BakedWord triangles = BakedTree::triangles_in(built);
    BakedTree baked(triangles);
    writer(BakedKind::mesh, shape.has_materials, triangles);
    writer.add_words(baked.words(), [&](BakedWord* place) {
        baked.point_at(place);
        baked.copy(built);
    });
}

void write_baked_field(const HeightField& field, WordWriter& writer) {
    BakedField baked{static_cast<BakedWord>(field.columns), static_cast<BakedWord>(field.rows),
                     static_cast<float>(field.spacing), field.materials != nullptr, field.holes != nullptr};
    writer(BakedKind::height_field);
    baked.fields(writer);
    writer.add_words(baked.samples(), [&](BakedWord* place) {
        std::memcpy(place, field.heights, field.columns * field.rows * sizeof(float));
    });
    writer.add_bytes(field.materials, baked.material_bytes());
    writer.add_bytes(field.holes, baked.hole_bytes());
}

void write_baked_shape(const StoredShape& shape, WordWriter& writer) {
    const Vec3& half = shape.bounds.max;
    if (shape.data == nullptr)
        writer(BakedKind::round, min(min(half.x, half.y), half.z), max(max(half.x, half.y), half.z));
    else if (shape.is_height_field())
        write_baked_field(*static_cast<const HeightField*>(shape.data), writer);
    else
        write_baked_mesh(shape, writer);
}

BakedWord slots_in_use(const SlotIds& slots) {
    BakedWord count = 0;
    for (std::uint32_t slot = 0; slot < slots.slot_count(); ++slot) count += slots.id_at(slot) != 0 ? 1 : 0;
    return count;
}

/// All that follows the header.
void write_baked_world(const Space& space, const Slots<SurfaceProperties>& materials, const Slots<SharedShape>& shapes,
                       const Slots<PlacedBody>& bodies, WordWriter& writer) {
    BakedCounts{space, slots_in_use(materials), shapes.slot_count(), slots_in_use(bodies)}.fields(writer);
    for (std::uint32_t slot = 0; slot < materials.slot_count(); ++slot) {
        if (materials.id_at(slot) != 0)
            BakedMaterial{static_cast<BakedWord>(materials.id_at(slot) - 1), materials[slot]}.fields(writer);
    }
    for (std::uint32_t slot = 0; slot < shapes.slot_count(); ++slot) {
        if (shapes.id_at(slot) != 0 && shapes[slot].bodies > 0)
            write_baked_shape(shapes[slot].shape, writer);
        else
            writer(BakedKind::unused);
    }
    for (std::uint32_t slot = 0; slot < bodies.slot_count(); ++slot) {
        if (bodies.id_at(slot) == 0) continue;
        const PlacedBody& own = bodies[slot];
        BakedBody{own.shape,
                  {own.pose, own.scale, own.layers, own.moving, bodies.id_at(slot), own.material, own.volume}}
            .fields(writer);
    }
}

} // namespace
} // namespace detail

Result<std::size_t> MeshWorld::bake(void* bytes, std::size_t capacity, ByteOrder order) const {
    using namespace detail;
    constexpr std::uint64_t most_words = 0x3FFFFFFF; // so that any machine can count the bytes
    Result<std::size_t> result;
    if (!Contents::exists(*this, result)) return result;
    const auto write = [&](WordWriter writer) {
        write_baked_world(space(), contents_->materials, contents_->shapes, contents_->bodies, writer);
        return writer.words();
    };
    const std::uint64_t words = baked_header_words + write({nullptr, false});
    if (words > most_words) return {failure("bake: the world takes 4 GB or more; bake it in parts")};
    result.value = static_cast<std::size_t>(words) * sizeof(BakedWord);
    if (bytes == nullptr) return result;
    if (capacity < result.value)
        return {failure("bake: it needs %lu bytes, but has %lu", printable(result.value), printable(capacity))};
    if (!is_word_aligned(bytes)) return {failure("bake: its bytes must be aligned to 4")};

    const bool reversed = order != ByteOrder::native && (order == ByteOrder::big) != is_big_endian();
    BakedWord* const rest = static_cast<BakedWord*>(bytes) + baked_header_words;
    const auto count = static_cast<std::size_t>(write({rest, reversed}));
    WordWriter header(static_cast<BakedWord*>(bytes), reversed);
    header.add_bytes(baked_signature, sizeof baked_signature);
    header(byte_order_mark, baked_version, static_cast<BakedWord>(words),
           reversed ? checksum_of<true>(rest, count) : checksum_of<false>(rest, count));
    return result;
}

} // namespace amble
