// Sweeps and overlaps, built on the distance in kernel_distance.inl.
//
// The gap between two convex shapes is a convex function of how far one has moved, so its tangent never overstates
// it. Newton's method therefore closes in on the first touch from the safe side, and a tangent that stays clear to
// the end of the move proves a miss. A triangle's own plane serves as the first tangent, and settles most lanes.

constexpr float no_approach = 1e-5f; // metres over a whole move: less is rounding, as when sliding along a plane
constexpr float long_ago = -1e6f;    // the time of touch for a lane that may be touching already
// Head starts, in metres. A face wins over its neighbours' edges in the same plane, which then need no measuring; and a
// stair's tread wins the edge that it shares with the riser.
constexpr float face_first = 2e-5f, flat_first = 5e-5f;

/// A search's probe and move, in every lane.
struct Query {
    Vectors base, move;
    Boxes box; // around all that the probe sweeps
    Lanes length, radius, time_per_metre;
};

AMBLE_INLINE Query query_of(const Search& search) {
    return {splat(search.probe.base),   splat(search.move),
            splat_box(search.box),      Lanes(search.probe.length),
            Lanes(search.probe.radius), Lanes(1 / detail::max(detail::length(search.move), graze_depth))};
}

AMBLE_LANES Mask within_reach(const ShapeBlock& block, int first, const Query& query) {
    return boxes_meet(block.low, block.high, first, query.box);
}

/// What a search has found in each lane.
struct Findings {
    Lanes rank, time, gap;
    Vectors normal, point;
};

/// Keeps the best of the `chosen` lanes in `best`, if it is better than what is there.
AMBLE_INLINE void offer_lanes(Search& search, Hit& best, const ShapeBlock& block, int first, Mask chosen,
                              const Findings& found) {
    for (unsigned left = bits(chosen); left != 0; left &= left - 1) {
        const int i = lowest_bit(left), lane = first + i;
        const float rank = pick(found.rank, i);
        if (rank > best.rank) continue;
        const auto describe = [&](Hit& hit) {
            hit.found = true;
            hit.moving = search.in_moving;
            hit.time = pick(found.time, i);
            hit.gap = pick(found.gap, i);
            hit.normal = pick(found.normal, i);
            hit.point = pick(found.point, i);
            hit.face = {block.face[0][lane], block.face[1][lane], block.face[2][lane]};
            hit.surface = {block.body[lane], block.material[lane]};
            hit.rank = rank;
        };
        if (rank < best.rank || !best.found) {
            describe(best);
            continue;
        }
        Hit rival;
        describe(rival);
        if (wins_tie(rival, best)) best = rival;
    }
}

/// Lanes that their planes could not settle.
struct Unsettled {
    Mask active;
    Lanes touch;      // none is touched before this time
    Lanes head_start; // comes off the time to make the rank
    const ShapeBlock* block;
    int first;
};

/// Runs Newton's method.
inline void close_in(Search& search, const Unsettled& lanes) {
    constexpr int most_steps = 16;
    const ShapeBlock& block = *lanes.block;
    const Vectors base = splat(search.probe.base), move = splat(search.move),
                  face = load_vectors(block.face, lanes.first);
    const Triangles triangles = load_triangles(block, lanes.first) - base;
    const Lanes rounding = load(&block.radius[lanes.first]), radius = rounding + Lanes(search.probe.radius);
    Mask active = lanes.active;
    Lanes touch = lanes.touch, time = max(touch, Lanes(0));

    for (int step = 1;; ++step) {
        const Vectors moved = move * time;
        const Distances to = measure(triangles, face, Lanes(search.probe.length), moved);
        const Lanes gap = to.distance - radius, closing = -dot(to.normal, move);
        if (step == 1) search.overlapping |= any(active & (touch <= Lanes(long_ago)) & (gap < Lanes(-overlap_depth)));

        // Aim past the surface of an edge, so that a graze runs out of approach before it counts as a hit.
        const Lanes room = gap + select(to.on_face, Lanes(0), Lanes(graze_depth));
        active = active & (max(room, Lanes(0)) + Lanes(no_approach) < closing * (Lanes(1) - time));
        if (!any(active)) return;
        const Lanes time_per_metre = Lanes(1) / max(closing, Lanes(no_approach));
        touch = max(touch, time + gap * time_per_metre);
        const Lanes rank = touch - lanes.head_start;
        active = active & (rank <= Lanes(search.hit.rank));

        const Mask arrived = step == most_steps ? active : active & (room <= Lanes(arrival_gap));
        if (any(arrived)) {
            const Vectors point = base + moved + to.point + to.normal * rounding;
            offer_lanes(search, search.hit, block, lanes.first, arrived,
                        {rank, max(touch, Lanes(0)), Lanes(0), to.normal, point});
            active = without(active, arrived) & (rank <= Lanes(search.hit.rank));
        }
        if (!any(active)) return;
        time = select(active, time + room * time_per_metre, time);
    }
}

/// Offers the faces that the probe's lower end is on at the end of the move, among those whose planes it is on.
AMBLE_ONCE void find_rest(Search& search, const Query& query, const ShapeBlock& block, int first, Mask level,
                          const Vectors& face, Lanes side) {
    const Vectors end = query.base + query.move, normal = face * side;
    const Mask under = level & covers_origin(load_triangles(block, first) - end, face);
    offer_lanes(search, *search.rest, block, first, under,
                {-normal.y, Lanes(1), Lanes(0), normal, end - normal * query.radius});
}

/// Settles what planes alone can: the floor and the wall that the move runs along are missed, and a face that is met
/// squarely is hit. Returns whether any lanes are left.
AMBLE_ONCE bool sweep_planes(Search& search, const Query& query, const ShapeBlock& block, int first, Unsettled& left) {
    const Mask near = within_reach(block, first, query);
    if (!any(near)) return false;
    const Vectors face = load_vectors(block.face, first);
    const Planes plane = planes_of(dot(face, query.base) - load(&block.offset[first]), face, query.length);
    const Lanes gap = plane.distance - load(&block.radius[first]) - query.radius,
                closing = -dot(face, query.move) * plane.side;
    const Mask faces_up = Lanes(0) < face.y * plane.side;
    if (search.rest != nullptr && !search.hit.found) {
        const Mask level = near & faces_up & (abs(gap - closing) <= Lanes(face_first));
        if (any(level)) find_rest(search, query, block, first, level, face, plane.side);
    }
    const Mask sunk = near & (gap < Lanes(-overlap_depth));
    const Mask meets = near & without(max(gap, Lanes(0)) + Lanes(no_approach) < closing, sunk);
    if (!any(sunk | meets)) return false;

    const Lanes flatness = abs(face.y);
    left.active = sunk | meets;
    left.touch = select(sunk, Lanes(long_ago), gap / max(closing, Lanes(no_approach)));
    left.head_start = flatness * Lanes(flat_first) * query.time_per_metre;
    left.block = &block;
    left.first = first;
    if (!any(meets)) return true;

    // Against a sheer wall either end is as near. The upper one tells the mover at once that this is no step.
    const Lanes time = max(left.touch, Lanes(0));
    Vectors end = query.base + query.move * time;
    end.y = end.y + select(faces_up, Lanes(0), query.length);
    const Mask square_on =
        meets & covers_origin(load_triangles(block, first) - end, face) & (Lanes(0) < dot(face, face));
    if (!any(square_on)) return true;

    // A face that is touched already ranks before every edge, and the flattest of them first.
    const Mask touching = gap <= Lanes(face_first);
    const Lanes rank = select(touching, Lanes(long_ago) * (Lanes(2) + flatness),
                              left.touch - left.head_start - Lanes(face_first) * query.time_per_metre);
    const Vectors normal = face * plane.side;
    offer_lanes(
        search, search.hit, block, first, square_on,
        {rank, select(touching, Lanes(0), time), Lanes(0), normal, end - normal * (query.radius + min(gap, Lanes(0)))});
    left.active = without(left.active, square_on);
    return true;
}

/// The gap to a shape's box is another tangent, and a better one for a small shape off to the side.
AMBLE_ONCE void bound_by_boxes(const Query& query, Unsettled& lanes) {
    const Vectors top{query.base.x, query.base.y + query.length, query.base.z}, zero = splat({});
    const Vectors toward = max(load_vectors(lanes.block->low, lanes.first) - top, zero) +
                           min(load_vectors(lanes.block->high, lanes.first) - query.base, zero);
    // Both of these are times the distance, which saves dividing by it.
    const Lanes distance = sqrt(dot(toward, toward));
    const Lanes gap = (distance - query.radius) * distance, closing = dot(toward, query.move);
    const Mask apart = Lanes(0) < gap;
    lanes.active = without(lanes.active, apart & (closing <= gap));
    lanes.touch = select(apart, max(lanes.touch, gap / max(closing, Lanes(tiny))), lanes.touch);
}

/// A lane that may overlap is measured even if it cannot win, where the search wants to know of overlaps.
AMBLE_ONCE Mask contenders(const Search& search, const Unsettled& lanes) {
    const Mask may_win = lanes.touch - lanes.head_start <= Lanes(search.hit.rank);
    return lanes.active & (search.minds_overlap ? may_win | (lanes.touch <= Lanes(long_ago)) : may_win);
}

AMBLE_ONCE void settle_lanes(Search& search, const Query& query, Unsettled& lanes) {
    if (width > 1 && !any(contenders(search, lanes))) return; // on one lane, the code is worth more than the time
    bound_by_boxes(query, lanes);
    lanes.active = contenders(search, lanes);
    if (any(lanes.active)) close_in(search, lanes);
}

/// The planes go first, since the hits that they find rule out most other lanes.
inline void sweep(const ShapeBlock* blocks, int count, Search& search) {
    constexpr int batch = 24, groups_a_block = ShapeBlock::lanes / width;
    const Query query = query_of(search);
    Unsettled unsettled[batch];
    for (const ShapeBlock* const last = blocks + count; blocks < last;) {
        Unsettled* end = unsettled;
        for (; blocks < last && end <= &unsettled[batch - groups_a_block]; ++blocks) {
            for (int first = 0; first < ShapeBlock::lanes; first += width)
                end += sweep_planes(search, query, *blocks, first, *end) ? 1 : 0;
        }
        for (Unsettled* lanes = unsettled; lanes < end; ++lanes) settle_lanes(search, query, *lanes);
    }
}

inline void deepest(const ShapeBlock* blocks, int count, Search& search) {
    const Query query = query_of(search);
    for (const ShapeBlock* block = blocks; block < blocks + count; ++block) {
        for (int first = 0; first < ShapeBlock::lanes; first += width) {
            const Mask near = within_reach(*block, first, query);
            if (!any(near)) continue;
            const Triangles triangles = load_triangles(*block, first) - query.base;
            const Distances to = measure(triangles, load_vectors(block->face, first), query.length, splat({}));
            const Lanes rounding = load(&block->radius[first]), gap = to.distance - rounding - query.radius;
            const Vectors point = query.base + to.point + to.normal * rounding;
            offer_lanes(search, search.hit, *block, first, near & (gap <= Lanes(search.hit.rank)),
                        {gap, Lanes(0), gap, to.normal, point});
        }
    }
}
