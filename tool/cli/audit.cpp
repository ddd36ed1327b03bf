#include "audit/audit.hpp"

#include "assets/text.hpp"
#include "cli/common.hpp"
#include "cli/run_log.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

namespace amble::tool {
namespace {

struct AuditArguments {
    CommonOptions common;
    AuditOptions audit;
    std::vector<std::string> accept;
    std::string out, compare;
    std::string level_word, option_words; ///< The common options as they were given, for the report's commands.
};

volatile std::sig_atomic_t audit_interrupted = 0;

/// The first Ctrl-C ends the search, and a second the program.
void interrupt_audit(int signal) {
    audit_interrupted = 1;
    std::signal(signal, SIG_DFL);
}

std::string shell_word(const std::string& text) {
    const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || std::strchr("_-+=.,/:@", c); };
    if (std::ranges::all_of(text, is_plain)) return text;
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

/// One line of a terminal, drawn over and over. A log file gets none.
class ProgressBar {
public:
    void show(const Progress& progress) {
        constexpr double interval = 0.1; // seconds
        constexpr int width = 24;
        if (!on_terminal_ || progress.seconds < shown_at_ + interval) return;
        shown_at_ = progress.seconds;
        const int filled = static_cast<int>(progress.share * width);
        fmt::print(stderr, "\r[{:#<{}}{:.<{}}] {:.0f} s, {:.0f} m² reached, {:.1f} million ticks\033[K", "", filled, "",
                   width - filled, progress.seconds, progress.area, static_cast<double>(progress.ticks) / 1e6);
    }
    void clear() const {
        if (on_terminal_) fmt::print(stderr, "\r\033[K");
    }

private:
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    double shown_at_ = 0;
};

/// Before the search, so that a folder that cannot be used wastes no time.
void prepare_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError(folder, "", "cannot make the folder: " + error.message());
    if (access(folder.c_str(), W_OK) != 0)
        throw InputError(folder, "", std::string("cannot write there: ") + std::strerror(errno));
}

std::string place_text(const glm::dvec3& at) {
    return fmt::format("{:.2f},{:.2f},{:.2f}", at.x, at.y, at.z);
}

void warn_of_gaps(const Report& report, const std::filesystem::path& folder) {
    const auto warn_unless_reproduced = [&](const std::optional<Proof>& proof) {
        if (!proof || proof->reproduced) return;
        print_warnings({(folder / proof->file).string() +
                        ": in the whole game, a prop, an enemy or the engine throws this run off its course"});
    };
    for (const Finding& finding : report.findings) {
        warn_unless_reproduced(finding.proof);
        if (!finding.proof && finding.kind != Fault::unreached && report.missing_scripts == 0)
            print_warnings(
                {fmt::format("no script could repeat the {} at {}", name_of(finding.kind), place_text(finding.at))});
    }
    for (const ReachedGoal& goal : report.goals) warn_unless_reproduced(goal.proof);
    for (const Finding& finding : report.not_met)
        print_warnings({fmt::format("--accept: nothing was found like the {} at {}", name_of(finding.kind),
                                    place_text(finding.at))});
}

void print_findings(const Report& report) {
    for (const Finding& finding : report.findings)
        fmt::print("{:<9} at {}  {}{}\n          {}\n", name_of(finding.kind), place_text(finding.at),
                   finding.is_new ? "NEW  " : "", heading_of(finding), finding.summary);
}

void print_changes(const Report& report, const Comparison& comparison) {
    const std::vector<ChangeLine> lines = describe_changes(report);
    const auto count = std::ranges::count_if(report.findings, &Finding::is_new);
    fmt::print("Since {}: {} new finding{}{}\n", printable(comparison.source),
               count == 0 ? "no" : std::to_string(count), count == 1 ? "" : "s",
               lines.empty() ? ", and no other change." : ", and:");
    for (const ChangeLine& line : lines)
        fmt::print("  {}{}: {}\n", line.heading, line.at ? " at " + place_text(*line.at) : "", line.text);
}

void print_summary(const Report& report, const std::filesystem::path& folder, double seconds) {
    const std::size_t count = report.findings.size();
    fmt::print("{} finding{}{}. Reached {:.0f} m²{} in {:.1f} s.\n{}\nSee {}\n",
               count == 0 ? "No" : std::to_string(count), count == 1 ? "" : "s",
               report.accepted.empty() ? "" : fmt::format(", besides {} accepted", report.accepted.size()),
               report.progress.area,
               report.goals.empty() ? "" : fmt::format(" and {} of the goals", report.goals.size()), seconds,
               verdict_on_search(report), printable((folder / "report.html").string()));
}

int run_audit(const AuditArguments& given) {
    const auto began = std::chrono::steady_clock::now();
    AuditOptions options = given.audit;
    if (options.seconds && options.ticks) throw InputError("--ticks", "", "give this or --seconds, not both");
    options.began = began;
    options.game = given.common.game_options(false);
    const std::filesystem::path folder = given.out;
    const Level level = load_level(given.common.level, given.common.scale, {.images = false});
    for (const std::string& path : given.accept) {
        refuse_overwriting(level, {{"the file of accepted findings", path}}, {{"--out", folder / "report.json"}});
        const Report earlier = read_report(path);
        options.accepted.insert(options.accepted.end(), earlier.findings.begin(), earlier.findings.end());
        options.accepted.insert(options.accepted.end(), earlier.accepted.begin(), earlier.accepted.end());
    }
    if (!given.compare.empty()) options.earlier = read_report(options.earlier_source = given.compare, true);
    prepare_folder(given.out);
    refuse_foreign_files(folder);

    ProgressBar bar;
    options.warn = print_warnings;
    options.watch = [&bar](const Progress& progress) {
        bar.show(progress);
        return audit_interrupted == 0;
    };
    std::signal(SIGINT, interrupt_audit);
    std::signal(SIGTERM, interrupt_audit);
    const Report report = audit_level(level, options);
    bar.clear();
    write_report(report, {given.common.level, given.level_word + given.option_words, folder, shell_word(given.out)});
    warn_of_gaps(report, folder);
    print_findings(report);
    if (report.comparison) print_changes(report, *report.comparison);
    print_summary(report, folder, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    const bool fails =
        report.comparison ? std::ranges::any_of(report.findings, &Finding::is_new) : !report.findings.empty();
    return fails ? exit_findings : exit_success;
}

/// The common options, which also note how they were given.
std::vector<Option> noted_options(AuditArguments& given) {
    std::vector<Option> options = common_options(given.common, Option::Use::required);
    for (Option& option : options) {
        option.take = [&given, name = option.name, take = option.take](const std::string& text) {
            take(text);
            if (name.starts_with('-'))
                given.option_words += " " + name + " " + shell_word(text);
            else
                given.level_word = shell_word(text);
        };
    }
    return options;
}

} // namespace

Subcommand audit_subcommand() {
    constexpr double most_seconds = 1e7, most_whole = 9e15, most_threads = 1024;
    const auto given = std::make_shared<AuditArguments>();
    AuditOptions& audit = given->audit;
    using Text = const std::string&;
    const std::vector<Option> own{
        {"--out", "DIR", "Where the report and its scripts go", keep_in(given->out), Option::Use::required},
        {"--goal", "X,Y,Z", "A point that the feet should get within 1 m of",
         [&audit](Text text) { audit.goals.push_back(point_argument("--goal", text)); }, Option::Use::repeated},
        {"--accept", "FILE.json", "Keep quiet about the findings in this copy of a report.json",
         [given](Text text) { given->accept.push_back(text); }, Option::Use::repeated},
        {"--compare", "OLD.json", "Say what was lost and gained since this report, and fail only for new findings",
         keep_in(given->compare)},
        {"--seconds", "S",
         fmt::format("Take no longer than this in all (default: until it finds no more, or {} s)", audit_time_limit),
         [&audit](Text text) { audit.seconds = number_argument("--seconds", text, 0, most_seconds); }},
        {"--ticks", "N", "Search for this many ticks, which gives the same result every time",
         [&audit](Text text) { audit.ticks = count_argument("--ticks", text, 1, most_whole); }},
        {"--seed", "N", "Another number tries other moves (default: 1)",
         [&audit](Text text) { audit.seed = count_argument("--seed", text, -most_whole, most_whole); }},
        {"--threads", "N", "How many to use (default: one for each core)", [&audit](Text text) {
             audit.threads = static_cast<int>(count_argument("--threads", text, 1, most_threads));
         }}};
    return {"audit",
            "Search a level for falls, traps and goals that are not reached",
            {"amble audit castle.glb --out audit", "amble audit castle.glb --compare audit/report.json --out after",
             "amble audit castle.glb --goal 12,4,-30 --ticks 2e7 --accept accepted.json --out audit"},
            joined({noted_options(*given), own}),
            [given] { return run_audit(*given); }};
}

} // namespace amble::tool
