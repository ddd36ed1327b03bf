// On a fine mesh no box of triangles fits the cache. But the slides and the settling that follow a stride keep within
// millimetres of it, so the few triangles that are near the stride serve them all, with the same bits.
#pragma once

#include "kernel.hpp"

namespace amble::detail {

/// The places of a probe for which some gathered shapes are all that it can touch.
struct Patch {
    /// Metres under a stride. The first covers the fall of rolling ground, and the second is for where that is too
    /// much.
    static constexpr float deep = 0.002f, shallow = 0.0002f;
    static constexpr float above = 0.05f; // metres over it
    static constexpr float aside = 1e-4f; // metres: rounding

    Probe probe;
    Vec3 move;
    float below;
    Box box; // in which the sheer faces have been gathered too

    /// A probe whose sweep holds all of those, and what a sweep may be out by.
    Probe around() const {
        return {raised(probe.base, -below), probe.length + below + above, probe.radius + aside + graze_depth};
    }

    /// Whether a sweep is where the shapes serve it, at some time.
    bool holds(const Search& search, float time) const {
        constexpr float shortest = 1e-12f;
        const Vec3 from = search.probe.base + search.move * time - probe.base, level = horizontal(move);
        const Vec3 off = from - move * clamp(dot(from, level) / max(length_squared(level), shortest), 0.0f, 1.0f);
        return std::fabs(off.x) + std::fabs(off.z) <= aside && off.y >= -below && off.y <= above;
    }

    /// Runs a sweep on the shapes if they may serve it, and returns whether they did.
    bool serves(Scan scan, const ShapeBlock* blocks, int count, Search& search) const {
        if (search.probe.radius != probe.radius || search.probe.length != probe.length || !holds(search, 0))
            return false;
        const bool is_within = holds(search, 1);
        // A sweep straight down ends early, at the ground. Beyond that only a sheer face could win: see `Descender`.
        if (!is_within && !(are_zero(search.move.x, search.move.z) && contains(box, search.box))) return false;
        scan(blocks, count, search);
        return is_within || (search.hit.found && holds(search, search.hit.time));
    }
};

} // namespace amble::detail
