// Audits a sketch in this process, and watches its scripts.
#pragma once

#include "audit/audit.hpp"
#include "audit/courtyard.hpp"
#include "game/profile.hpp"
#include "game/scripted.hpp"

#include <set>

namespace amble::tool {

class Audit : public testing::Test {
protected:
    Audit() { options.game.settings.respawn = false; }

    /// The kinds of the findings, with spaces between.
    std::string audit(const Sketch& sketch) {
        level = sketch.level();
        report = audit_level(level, options);
        std::string kinds;
        for (const Finding& finding : report.findings) kinds.append(kinds.empty() ? "" : " ") += name_of(finding.kind);
        return kinds;
    }

    void set(const std::string& assignment) { assign_setting(options.game.settings, assignment, "test"); }

    struct Watched {
        glm::dvec3 end, last_ground;
        int score, jumps;
        std::set<std::string> moves;
    };

    /// Plays a script from its text, as `simulate` does.
    Watched watch(const std::optional<Proof>& written) const {
        const Proof proof = written.value_or(Proof());
        EXPECT_TRUE(proof.reproduced);
        const Script script = parse_script(script_as_csv(proof.script), proof.file);
        Game game(level, options.game);
        const CharacterState& character = game.player().state.character;
        Watched watched{};
        for (ScriptRun run(script, game); !run.finished();) {
            watched.jumps += game.tick(run.next_command()).player.jumped;
            watched.moves.insert(move_name(character));
            if (character.grounded) watched.last_ground = to_glm(character.position);
        }
        watched.end = to_glm(character.position);
        watched.score = game.hud().score;
        return watched;
    }

    void expect_fall_near(const Finding& finding, const glm::dvec3& place) const {
        const Watched run = watch(finding.proof);
        EXPECT_LT(run.end.y, -15);
        EXPECT_EQ(run.last_ground, finding.at);
        EXPECT_LT(glm::distance(finding.at, place), 1.5);
    }

    AuditOptions options{.ticks = 200'000};
    Level level;
    Report report;
};

} // namespace amble::tool
