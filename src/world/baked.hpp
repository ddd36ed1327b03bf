// The file of a baked world. It is all 32-bit words, in the byte order of the machine that will use it:
//
//     header
//     each material
//     each shape: a `BakedKind`, and then what that names
//     each body
//
// A 64-bit number is two words, the low one first. The lists of fields below serve both writing and reading.
#pragma once

#include "mesh_world.hpp"
#include "triangle_tree.hpp"

namespace amble::detail {

using BakedWord = std::uint32_t;

constexpr char baked_signature[8] = {'A', 'm', 'b', 'l', 'e', 'W', 'l', 'd'};
constexpr BakedWord byte_order_mark = 0x01020304, baked_version = 1;

/// What follows the signature, in every version.
struct BakedHeader {
    BakedWord byte_order, version;
    BakedWord words;    // of the whole file
    BakedWord checksum; // of all that follows
};
constexpr std::size_t baked_header_words = (sizeof baked_signature + sizeof(BakedHeader)) / sizeof(BakedWord);

enum class BakedKind : BakedWord {
    unused,       // nothing follows: no body has this shape
    mesh,         // whether it has materials, its number of triangles, and its tree's nodes and leaves
    round,        // its radius, and half its height
    height_field, // a `BakedField`, the heights, and any bytes of materials and of holes, each padded to a word
};

struct BakedCounts {
    Space space;
    BakedWord materials = 0, shapes = 0, bodies = 0;

    template <class Stream>
    void fields(Stream& stream) {
        stream(space.up, space.forward, space.left_handed, space.units_per_metre, materials, shapes, bodies);
    }
};

struct BakedMaterial {
    BakedWord number = 0;
    SurfaceProperties own;

    template <class Stream>
    void fields(Stream& stream) {
        stream(number, own.grip, own.belt.x, own.belt.y, own.belt.z, own.bounce);
        stream(own.one_way, own.ladder, own.no_climb, own.water, own.field);
    }
};

struct BakedField {
    BakedWord columns = 0, rows = 0;
    float spacing = 0;
    bool has_materials = false, has_holes = false;

    template <class Stream>
    void fields(Stream& stream) {
        stream(columns, rows, spacing, has_materials, has_holes);
    }

    std::uint64_t samples() const { return std::uint64_t{columns} * rows; }
    std::uint64_t cells() const { return std::uint64_t{columns - 1} * (rows - 1); }
    std::uint64_t material_bytes() const { return has_materials ? cells() : 0; }
    std::uint64_t hole_bytes() const { return has_holes ? (cells() + 7) / 8 : 0; }
};

struct BakedBody {
    BakedWord shape = 0; // its place among the file's
    BodyOptions own;

    template <class Stream>
    void fields(Stream& stream) {
        Pose& pose = own.pose;
        stream(shape, own.id, pose.position.x, pose.position.y, pose.position.z);
        stream(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w, own.scale.x, own.scale.y,
               own.scale.z);
        stream(own.layers, own.material, own.moving, own.volume);
    }
};

/// A `TriangleTree` whose nodes and leaves are in a file. They hold only floats and words, and no pointers.
struct BakedTree {
    using Node = TriangleTree::Node;
    using Leaf = TriangleTree::Leaf;
    static_assert(sizeof(Node) == 24 * sizeof(BakedWord) && sizeof(Leaf) == 80 * sizeof(BakedWord));
    static_assert(alignof(Node) == alignof(BakedWord) && alignof(Leaf) == alignof(BakedWord));

    /// `triangles` is at most `TriangleTree::max_triangles`.
    explicit BakedTree(BakedWord triangles) {
        tree.count_ = triangles;
        nodes = tree.plan_levels();
        leaves = (triangles + TriangleTree::leaf_size - 1) / TriangleTree::leaf_size;
    }

    static BakedWord triangles_in(const TriangleTree& built) { return built.count_; }
    std::uint64_t words() const {
        return std::uint64_t{nodes} * (sizeof(Node) / sizeof(BakedWord)) +
               std::uint64_t{leaves} * (sizeof(Leaf) / sizeof(BakedWord));
    }

    /// Only a tree that is being built or baked is written to.
    void point_at(const BakedWord* file) {
        tree.nodes_ = reinterpret_cast<Node*>(const_cast<BakedWord*>(file));
        tree.leaves_ = reinterpret_cast<Leaf*>(tree.nodes_ + nodes);
    }

    void copy(const TriangleTree& built) {
        std::memcpy(tree.nodes_, built.nodes_, nodes * sizeof(Node));
        std::memcpy(tree.leaves_, built.leaves_, leaves * sizeof(Leaf));
#ifndef AMBLE_PRUNES
        tree.mark_sheer(); // this build has no use for the marks, but the one that reads the file may
#endif
    }

    TriangleTree tree;
    BakedWord nodes, leaves;
};

inline BakedWord with_bytes_reversed(BakedWord word) {
    return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

inline bool is_big_endian() {
    return *reinterpret_cast<const unsigned char*>(&byte_order_mark) == byte_order_mark >> 24;
}

inline bool is_word_aligned(const void* bytes) {
    return reinterpret_cast<std::uintptr_t>(bytes) % alignof(BakedWord) == 0;
}

/// Whatever type those four bytes have.
inline BakedWord word_at(const void* place) {
    BakedWord word = 0;
#ifdef __GNUC__
    place = __builtin_assume_aligned(place, alignof(BakedWord)); // which saves MIPS a second load
#endif
    std::memcpy(&word, place, sizeof word);
    return word;
}

/// The mixing of Appleby's MurmurHash3. It notices any change to one word, and is several times as quick as a CRC.
template <bool reversed>
BakedWord checksum_of(const BakedWord* words, std::size_t count) {
    const auto rotated_left = [](BakedWord word, int bits) { return word << bits | word >> (32 - bits); };
    BakedWord hash = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const BakedWord word = reversed ? with_bytes_reversed(word_at(words + i)) : word_at(words + i);
        hash = rotated_left(hash ^ rotated_left(word * 0xCC9E2D51, 15) * 0x1B873593, 13) * 5 + 0xE6546B64;
    }
    return hash;
}

} // namespace amble::detail
