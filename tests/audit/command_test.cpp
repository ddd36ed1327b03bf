#include "assets/json.hpp"
#include "audit/courtyard.hpp"
#include "cli/tool.hpp"

namespace amble::tool {
namespace {

class AuditCommand : public Tool {
protected:
    AuditCommand() { folder.write("yard.glb", Courtyard{.pit_depth = 2, .gap = 1}.sketch().glb()); }

    Ran audit(const std::string& flags) const { return amble("audit yard.glb --ticks 200000 " + flags); }
    Json report(const std::string& out) const { return Json::parse(read(out + "/report.json"), out); }
};

TEST_F(AuditCommand, ScriptsReproduceTheirFindingsUnderSimulateInEveryWorld) {
    for (const std::string& world : all_worlds()) {
        const std::string flags =
            "--set tick_rate=47.5 --set respawn=true" + (world == "own" ? "" : " --physics " + world);
        ASSERT_EQ(audit("--out out " + flags).status, 1);
        const std::vector<Json> findings = report("out")["findings"].items();
        ASSERT_EQ(findings.size(), 2U);
        for (const Json& finding : findings) {
            const Table trace(
                amble(fmt::format("simulate yard.glb {} --input out/{} --trace -", flags, finding["script"].text()))
                    .out);
            EXPECT_LT(trace.number(trace.size() - 1, "y"), finding["kind"].text() == "fall" ? -15 : -1.9) << world;
        }
    }
}

TEST_F(AuditCommand, ThreadsChangeNothing) {
    audit("--out one --seed 7 --threads 1");
    audit("--out five --seed 7 --threads 5");
    EXPECT_EQ(read("one/report.json"), read("five/report.json"));
    ASSERT_EQ(report("one")["findings"].size(), 2U);
    for (const Json& finding : report("one")["findings"].items()) {
        const std::string name(finding["script"].text());
        EXPECT_EQ(read("one/" + name), read("five/" + name));
    }
}

TEST_F(AuditCommand, AcceptedFindingsStayQuietUnderAnotherSeedAndTheirScriptsGo) {
    audit("--out out");
    folder.write("accepted.json", read("out/report.json"));
    const std::string script(report("out")["findings"].at(0)["script"].text());
    folder.write("out/mine.csv", "time\n1\n");
    EXPECT_EQ(audit("--out out --seed 2 --accept accepted.json").status, 0);
    EXPECT_EQ(report("out")["accepted"].size(), 2U);
    EXPECT_FALSE(std::filesystem::exists(folder.path / "out" / script));
    EXPECT_TRUE(std::filesystem::exists(folder.path / "out/mine.csv"));

    folder.write("accepted.json", R"({"findings": [{"kind": "fall", "at": [0, 0, -5.5]}]})");
    EXPECT_EQ(audit("--out out --accept accepted.json").status, 1);
    EXPECT_EQ(report("out")["findings"].at(0)["kind"].text(), "trap");
}

TEST_F(AuditCommand, ComparingFailsOnlyForWhatIsNew) {
    folder.write("yard.glb", Yard{{Yard::north_west}}.sketch().glb());
    ASSERT_EQ(amble("audit yard.glb --out out").status, 1);
    const Ran same = amble("audit yard.glb --out out --seed 2 --compare out/report.json");
    EXPECT_EQ(same.status, 0);
    EXPECT_TRUE(mentions(same.out, "no new findings, and no other change"));

    folder.write("yard.glb", Yard{{Yard::south_east}}.sketch().glb());
    const Ran moved = audit("--out moved --compare out/report.json");
    EXPECT_EQ(moved.status, 1);
    EXPECT_TRUE(mentions(moved.out, "NEW  Way out from 'Crate1'"));
    EXPECT_TRUE(mentions(moved.out, "Finding gone at -"));
    EXPECT_TRUE(report("moved")["findings"].at(0)["new"].is_true());
    EXPECT_EQ(report("moved")["comparison"]["gone"].size(), 1U);
}

TEST_F(AuditCommand, StoredReportsCanBeAcceptedAndComparedWith) {
    for (const char* stored : {"version_1", "audit_2"}) {
        const Ran ran =
            amble(fmt::format("audit {0}/version_1/floor.obj --ticks 1e5 --out out --accept {0}/{1}/report.json "
                              "--compare {0}/{1}/report.json",
                              STORED, stored));
        EXPECT_EQ(ran.status, 0) << ran.out;
        EXPECT_EQ(ran.errors, "");
        EXPECT_TRUE(mentions(ran.out, "besides 1 accepted"));
        EXPECT_TRUE(mentions(ran.out, "no other change"));
    }
}

TEST_F(AuditCommand, ANodesNameIsNeverMarkupInThePageNorObeyedByATerminal) {
    sketch = Courtyard().sketch();
    sketch.empty("\\u001b[2J</script><img src=x>-pickup", {0, 30, 0});
    folder.write("yard.glb", sketch.glb());
    const Ran ran = audit("--out out");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.out, "?[2J"));
    EXPECT_TRUE(mentions(read("out/report.html"), "img src=x"));
    EXPECT_FALSE(mentions(read("out/report.html"), "<img"));
}

TEST_F(AuditCommand, BadInputIsRefusedInOneLine) {
    folder.write("bad.json", R"({"findings": [{"kind": "hole", "at": [0, 0, 0]}]})");
    EXPECT_TRUE(is_refused("audit yard.glb", "--out"));
    EXPECT_TRUE(is_refused("audit yard.glb --out yard.glb", "cannot make the folder"));
    EXPECT_TRUE(is_refused("audit yard.glb --out out --seconds 1 --ticks 1", "not both"));
    EXPECT_TRUE(is_refused("audit yard.glb --out out --goal 1,2", "X,Y,Z"));
    EXPECT_TRUE(is_refused("audit yard.glb --out out --accept bad.json", "findings[0].kind"));
    folder.write("part.json", R"({"findings": []})");
    EXPECT_TRUE(is_refused("audit yard.glb --out out --compare part.json", "as in a whole report.json"));
}

TEST_F(AuditCommand, FilesThatNoAuditWroteAreNotReplaced) {
    for (const std::string name : {"report.json", "report.html", "fall-1.csv"}) {
        std::filesystem::remove_all(folder.path / "mine");
        std::filesystem::create_directory(folder.path / "mine");
        write_file_atomically(folder.path / "mine" / name, "my own");
        const Ran ran = amble("audit gym --ticks 1 --out mine");
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(mentions(ran.errors, name + ": no audit wrote this"));
        EXPECT_EQ(read("mine/" + name), "my own");
    }
}

TEST_F(AuditCommand, AFileOfAcceptedFindingsMayEndItsListWithAComma) {
    write_file_atomically(folder.path / "meant.json",
                          R"({"findings": [{"kind": "unreached", "name": "a\",]", "at": [0, 50, 0]},
    ],})");
    EXPECT_EQ(amble("audit gym --ticks 1 --goal 0,50,0 --accept meant.json --out report").status, 0);
}

TEST_F(AuditCommand, TheIslandIsCleanAndEveryPickupIsProved) {
    const Ran outcome = amble("audit island --ticks 3e6 --out out");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(report("out")["reached"].size(), load_level("island").pickups.size());
}

} // namespace
} // namespace amble::tool
