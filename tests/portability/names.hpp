// The names of what came about in a run. `std::set` would need a C++ library, which the bare ROM lacks.
#pragma once

#include <amble/moves.hpp>

#include <algorithm>
#include <vector>

namespace course {

class Names {
public:
    bool has(const char* name) const { return std::count(hashes_.begin(), hashes_.end(), amble::move_id(name)) > 0; }
    int count() const { return static_cast<int>(hashes_.size()); }
    void add(const char* name) {
        if (!has(name)) hashes_.push_back(amble::move_id(name));
    }

private:
    std::vector<amble::MoveId> hashes_;
};

} // namespace course
