// Reads the file that baked.hpp describes. Its checksum finds damage; every count and number is checked besides, so
// that a file which was written wrongly cannot lead a search astray in memory either.
#include "../support/outcome.hpp"
#include "baked.hpp"
#include "height_field.hpp"

namespace amble {
namespace detail {

class WordReader {
public:
    WordReader(const BakedWord* file, std::size_t words) : file_(file), words_(words) {}

    /// Whether all that was asked for was there, and was a value that its type can hold.
    bool valid() const { return valid_; }
    std::size_t left() const { return words_ - at_; }
    unsigned long byte_offset() const { return printable(at_ * sizeof(BakedWord)); }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

    /// Null if the file ends before.
    const BakedWord* take(std::uint64_t count) {
        valid_ = valid_ && count <= left();
        if (!valid_) return nullptr;
        at_ += static_cast<std::size_t>(count);
        return file_ + at_ - count;
    }

    const std::uint8_t* take_bytes(std::uint64_t count) {
        const BakedWord* words = take((count + sizeof(BakedWord) - 1) / sizeof(BakedWord));
        return count > 0 ? reinterpret_cast<const std::uint8_t*>(words) : nullptr;
    }

private:
    /// The next word. Unless its `checked` bits come to less than `limit`, it is not valid, and counts as 0.
    BakedWord next(BakedWord checked, BakedWord limit) {
        const BakedWord* place = take(1);
        valid_ = valid_ && (word_at(place) & checked) < limit;
        return valid_ ? word_at(place) : 0;
    }

    void field(BakedWord& word) { word = next(0, 1); }
    void field(bool& flag) { flag = next(~BakedWord{0}, 2) != 0; }
    void field(Axis& axis) {
        axis = static_cast<Axis>(next(~BakedWord{0}, BakedWord{1} + static_cast<BakedWord>(Axis::minus_z)));
    }
    void field(GravityField& kind) { kind = static_cast<GravityField>(next(~BakedWord{0}, UINT8_MAX)); }
    void field(BakedKind& kind) { kind = static_cast<BakedKind>(next(0, 1)); }
    void field(std::uint64_t& number) {
        number = next(0, 1);
        number |= std::uint64_t{next(0, 1)} << 32;
    }
    void field(float& number) {
        constexpr BakedWord exponent = 0x7F800000; // all set in what is not finite
        const BakedWord bits = next(exponent, exponent);
        std::memcpy(&number, &bits, sizeof number);
    }
    void field(double& number) {
        constexpr BakedWord exponent = 0x7FF00000;
        std::uint64_t bits = next(0, 1);
        bits |= std::uint64_t{next(exponent, exponent)} << 32;
        std::memcpy(&number, &bits, sizeof number);
    }

    const BakedWord* file_;
    std::size_t words_, at_ = baked_header_words;
    bool valid_ = true;
};

namespace {

/// Compared by their bits, since a console may trap at a comparison with what is not a number.
bool are_within(const void* floats, std::size_t count, float limit) {
    constexpr BakedWord magnitude = 0x7FFFFFFF;
    BakedWord largest = 0;
    for (std::size_t i = 0; i < count; ++i)
        largest = max(largest, word_at(static_cast<const BakedWord*>(floats) + i) & magnitude);
    return largest <= word_at(&limit);
}

/// Rows of numbers, in which the first `used` lanes are places in the world, and the others hold `unused`.
template <std::size_t rows, std::size_t lanes>
bool are_sound(const float (&numbers)[rows][lanes], BakedWord used, float unused) {
    constexpr auto furthest = static_cast<float>(2 * world_edge); // boxes are rounded outward
    if (used >= lanes) return are_within(numbers, rows * lanes, furthest);
    bool sound = true;
    for (const auto& row : numbers) {
        sound = sound && are_within(row, used, furthest);
        for (BakedWord lane = used; lane < lanes; ++lane) sound = sound && word_at(row + lane) == word_at(&unused);
    }
    return sound;
}

/// No search can then reach a child that is not there, or meet a number that it cannot work with.
bool is_sound(const BakedTree& baked, BakedWord triangles) {
    constexpr BakedWord fan_out = TriangleTree::fan_out;
    bool sound = true;
    for (BakedWord leaf = 0; leaf < baked.leaves; ++leaf) {
        for (const auto& corner : baked.tree.leaf(leaf).corners)
            sound = sound && are_sound(corner, triangles - leaf * TriangleTree::leaf_size, TriangleTree::beyond);
    }
    BakedWord children = baked.leaves;
    for (int level = 0; level <= baked.tree.top_level(); ++level, children = (children + fan_out - 1) / fan_out) {
        for (BakedWord first = 0; first < children; first += fan_out) {
            const BakedTree::Node& node = baked.tree.node(first / fan_out, level);
            sound = sound && are_sound(node.low, children - first, TriangleTree::no_box.min.x) &&
                    are_sound(node.high, children - first, TriangleTree::no_box.max.x);
        }
    }
    return sound;
}

bool check_baked_header(const void* bytes, std::size_t size, Outcome& outcome) {
    if (bytes == nullptr || size < baked_header_words * sizeof(BakedWord) ||
        std::memcmp(bytes, baked_signature, sizeof baked_signature) != 0)
        return refuse(outcome, "baked world: these %lu bytes are not one", printable(size));
    if (!is_word_aligned(bytes)) return refuse(outcome, "baked world: its bytes must be aligned to 4");
    BakedHeader header;
    std::memcpy(&header, static_cast<const char*>(bytes) + sizeof baked_signature, sizeof header);
    if (header.byte_order == with_bytes_reversed(byte_order_mark)) {
        return refuse(outcome, "baked world: it is for the other byte order; bake it for a %s-endian machine",
                      is_big_endian() ? "big" : "little");
    }
    if (header.byte_order != byte_order_mark) return refuse(outcome, "baked world: its header is damaged");
    if (header.version != baked_version) {
        return refuse(outcome, "baked world: it is of version %lu, but this library reads version %lu",
                      printable(header.version), printable(baked_version));
    }
    if (size % sizeof(BakedWord) != 0 || size / sizeof(BakedWord) != header.words) {
        return refuse(outcome, "baked world: it should have %lu bytes, but has %lu",
                      printable(std::size_t{header.words} * sizeof(BakedWord)), printable(size));
    }
    const BakedWord* rest = static_cast<const BakedWord*>(bytes) + baked_header_words;
    return header.checksum == checksum_of<false>(rest, header.words - baked_header_words) ||
           refuse(outcome, "baked world: it is damaged, for its checksum is wrong");
}

bool holds_nothing(const SlotIds& slots) {
    bool empty = true;
    for (std::uint32_t slot = 0; slot < slots.slot_count(); ++slot) empty = empty && slots.id_at(slot) == 0;
    return empty;
}

} // namespace
} // namespace detail

using namespace detail;

/// Each step returns false on failure, and says why in `outcome`.
class MeshWorld::Loader {
public:
    Loader(MeshWorld& world, const WordReader& reader, Outcome& outcome)
        : world_(world), own_(*world.contents_), reader_(reader), outcome_(outcome) {}

    void load() {
        BakedCounts counts;
        if (!read_counts(counts)) return;
        slots_ = own_.memory.allocate_array<std::uint32_t>(counts.shapes);
        bool loaded = slots_ != nullptr || no_memory();
        for (BakedWord i = 0; loaded && i < counts.materials; ++i) loaded = read_material();
        for (; loaded && shapes_ < counts.shapes; ++shapes_) loaded = read_shape(slots_[shapes_] = Contents::none);
        for (BakedWord i = 0; loaded && i < counts.bodies; ++i) loaded = read_body();
        if (!loaded || !check(reader_.left() == 0)) empty_world();
        for (BakedWord i = 0; i < shapes_; ++i) {
            if (slots_[i] == Contents::none) continue;
            own_.shapes[slots_[i]].given_up = true;
            own_.release_if_unused(slots_[i]);
        }
        own_.memory.release(slots_);
    }

private:
    bool check(bool sound = true) {
        return (sound && reader_.valid()) ||
               refuse(outcome_, "baked world: what ends at byte %lu is not valid", reader_.byte_offset());
    }

    bool no_memory() { return refuse(outcome_, "baked world: no memory for its shapes"); }

    bool read_counts(BakedCounts& counts) {
        counts.fields(reader_);
        const Space &baked = counts.space, &space = world_.space();
        if (!check(counts.shapes <= reader_.left())) return false;
        return (baked.up == space.up && baked.forward == space.forward && baked.left_handed == space.left_handed &&
                word_at(&baked.units_per_metre) == word_at(&space.units_per_metre)) ||
               refuse(outcome_,
                      "baked world: its space, of %g units a metre, has other axes or units than this world's",
                      double{baked.units_per_metre});
    }

    bool read_material() {
        BakedMaterial material;
        material.fields(reader_);
        return check() && (outcome_ = world_.set_material(material.number, material.own)).ok();
    }

    bool read_shape(std::uint32_t& slot) {
        BakedKind kind{};
        reader_(kind);
        switch (kind) {
        case BakedKind::unused: return check();
        case BakedKind::mesh: return read_mesh(slot);
        case BakedKind::round: return read_round(slot);
        case BakedKind::height_field: return read_field(slot);
        }
        return check(false);
    }

    bool read_mesh(std::uint32_t& slot) {
        bool has_materials = false;
        BakedWord triangles = 0;
        reader_(has_materials, triangles);
        if (!check(triangles <= TriangleTree::max_triangles)) return false;
        BakedTree baked(triangles);
        const BakedWord* words = reader_.take(baked.words());
        if (!check()) return false;
        baked.point_at(words);
        if (!check(is_sound(baked, triangles))) return false;
        void* place = own_.memory.allocate(sizeof baked.tree);
        if (place == nullptr) return no_memory();
        return keep({&mesh_kind, new (place) TriangleTree(baked.tree), baked.tree.bounds(), has_materials}, slot);
    }

    bool read_round(std::uint32_t& slot) {
        float radius = 0, half_height = 0;
        reader_(radius, half_height);
        if (!check(std::fabs(half_height) <= world_edge)) return false;
        return add(radius == half_height ? ShapeData::sphere(radius) : ShapeData::capsule(radius, 2 * half_height),
                   slot);
    }

    bool read_field(std::uint32_t& slot) {
        BakedField baked;
        baked.fields(reader_);
        HeightField field{baked.columns, baked.rows, baked.spacing};
        field.heights = reinterpret_cast<const float*>(reader_.take(baked.samples()));
        field.materials = reader_.take_bytes(baked.material_bytes());
        field.holes = reader_.take_bytes(baked.hole_bytes());
        if (!check() || !check(are_within(field.heights, field.columns * field.rows, FLT_MAX)) ||
            !check_field({field.heights, field.columns, field.rows, baked.spacing}, outcome_))
            return false;
        void* place = own_.memory.allocate(sizeof field);
        return place != nullptr ? keep(field_shape(*new (place) HeightField(field)), slot) : no_memory();
    }

    /// The world takes over the shape's allocation, even if this fails.
    bool keep(const StoredShape& shape, std::uint32_t& slot) {
        const auto hand_over = [](const ShapeRecipe& recipe, Memory& /*memory*/, StoredShape& kept,
                                  Outcome& /*outcome*/) {
            kept = *recipe.built;
            return true;
        };
        return add(ShapeData({hand_over, {}, {}, {}, &shape}), slot);
    }

    bool add(const ShapeData& shape, std::uint32_t& slot) {
        slot = Contents::add_shape(world_, shape.internal, outcome_);
        return slot != Contents::none;
    }

    bool read_body() {
        BakedBody body;
        body.fields(reader_);
        return check(body.shape < shapes_ && slots_[body.shape] != Contents::none && body.own.id != no_body) &&
               own_.add_body(slots_[body.shape], body.own, outcome_) != no_body;
    }

    void empty_world() {
        for (std::uint32_t slot = own_.bodies.slot_count(); slot-- > 0;) {
            if (own_.bodies.id_at(slot) != 0) world_.remove_body(own_.bodies.id_at(slot));
        }
        own_.materials.release(own_.memory);
        own_.materials = {};
    }

    MeshWorld& world_;
    Contents& own_;
    WordReader reader_;
    Outcome& outcome_;
    std::uint32_t* slots_ = nullptr; // where the world keeps each of the file's shapes
    BakedWord shapes_ = 0;           // that have been read
};

Outcome MeshWorld::load_baked(const void* bytes, std::size_t size) {
    Outcome outcome;
    if (!Contents::exists(*this, outcome) || !check_baked_header(bytes, size, outcome)) return outcome;
    if (holds_nothing(contents_->bodies) && holds_nothing(contents_->materials))
        Loader(*this, {static_cast<const BakedWord*>(bytes), size / sizeof(BakedWord)}, outcome).load();
    else
        refuse(outcome, "baked world: it needs an empty world; load it first, or into another of a group");
    return outcome;
}

} // namespace amble
