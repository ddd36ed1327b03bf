// Says what a cause is, and how to get there, in a designer's words.
#pragma once

#include "audit/causes.hpp"
#include "audit/objects.hpp"
#include "audit/script_writer.hpp"

namespace amble::tool::auditor {

class Narrator {
public:
    Narrator(const Course& course, const PlaceGraph& graph, const Objects& objects)
        : course_(course), graph_(graph), objects_(objects) {}

    /// The cause's finding, with its words and directions.
    Finding describe(const Cause& cause, const Showing& showing) const;
    Directions directions(const Showing& showing) const;

private:
    std::string name_at(const glm::dvec3& point) const;
    std::string name_of(PlaceId place) const;
    std::string start_of(PlaceId place, const glm::dvec3& take_off) const;
    std::string phrase_of(const Link& link, const glm::dvec3& take_off) const;
    std::string ending_of(const Errand& errand) const;
    void describe_edge(Finding& finding, const Cause& cause, const Witness& fall) const;
    void describe_route(Finding& finding, const Cause& cause, const Errand& errand) const;
    void describe_trap(Finding& finding, const Cause& cause, const Showing& showing) const;
    void describe_sealed_spawn(Finding& finding, const Cause& cause) const;

    const Course& course_;
    const PlaceGraph& graph_;
    const Objects& objects_;
};

} // namespace amble::tool::auditor
