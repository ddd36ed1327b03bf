#include "assets/input_error.hpp"
#include "assets/text.hpp"
#include "cli/subcommand.hpp"

#include <amble/types.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdio>

namespace amble::tool {
namespace {

std::vector<Subcommand> all_subcommands() {
    return {play_subcommand(), simulate_subcommand(), replay_subcommand(), audit_subcommand(),
            bake_subcommand(), info_subcommand(),     profile_subcommand()};
}

std::string examples_text(const std::vector<std::string>& examples) {
    std::string text = "Examples:";
    for (const std::string& example : examples) text.append("\n  ").append(example);
    return text;
}

void declare_option(CLI::App& app, const Option& option) {
    if (option.value.empty()) {
        app.add_flag_callback(
            option.name, [&option] { option.take(""); }, option.help);
        return;
    }
    const auto take_all = [&option](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (value.empty()) throw InputError(option.name, "", "the value is empty");
            option.take(value);
        }
        return true;
    };
    CLI::Option* added = app.add_option(option.name, take_all, option.help);
    added->type_name(option.name.starts_with('-') ? option.value : "")->required(option.use == Option::Use::required);
    if (option.use == Option::Use::repeated) added->take_all();
}

/// Refuses the first word that the parser had no use for, with the nearest that it knows.
void refuse_extras(const CLI::App& app, const std::vector<std::string>& known, const std::string& kind) {
    for (const std::string& word : app.remaining()) {
        if (word == "--") continue;
        const std::string nearest = nearest_name(word.substr(0, word.find('=')), known);
        const std::string advice = nearest.empty() ? "; see --help" : "; did you mean " + nearest + "?";
        throw InputError(in_quotes(word), "", kind + advice);
    }
}

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& list) {
    std::vector<std::string> names(list.size());
    std::ranges::transform(list, names.begin(), &Named::name);
    return names;
}

int run_command_line(int argc, char** argv) {
    constexpr std::size_t help_column = 28;
    const std::vector<Subcommand> subcommands = all_subcommands();
    const std::string revision = std::to_string(simulation_revision());
    CLI::App app("Amble: walk, simulate and check 3D levels. Simulation revision " + revision + ".", "amble");
    app.set_version_flag("--version", std::string("amble ") + version() + " (" + simd_name() + ")");
    app.get_formatter()->column_width(help_column);
    app.get_formatter()->label("REQUIRED", "");
    app.allow_extras()->require_subcommand(0, 1);
    std::vector<std::string> first_examples;
    for (const Subcommand& subcommand : subcommands) {
        CLI::App* added = app.add_subcommand(subcommand.name, subcommand.summary);
        added->footer(examples_text(subcommand.examples));
        for (const Option& option : subcommand.options) declare_option(*added, option);
        first_examples.push_back(subcommand.examples.front());
    }
    app.footer(examples_text(first_examples) + "\n\n'amble SUBCOMMAND --help' lists its options.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::RequiredError&) {
        // A misspelt option is the likelier cause, and is named below.
        if (std::ranges::all_of(app.remaining(true), [](const std::string& word) { return word == "--"; })) throw;
    }
    refuse_extras(app, names_of(subcommands), "no such subcommand");
    for (const Subcommand& subcommand : subcommands) {
        if (!app.got_subcommand(subcommand.name)) continue;
        refuse_extras(*app.get_subcommand(subcommand.name), names_of(subcommand.options),
                      subcommand.name + " takes no such argument");
        return subcommand.run();
    }
    std::fputs(app.help().c_str(), stdout);
    return exit_success;
}

int report_failure(std::string message) {
    std::ranges::replace(message, '\n', ' ');
    std::fprintf(stderr, "amble: %s\n", printable(message).c_str());
    return exit_bad_input;
}

} // namespace
} // namespace amble::tool

int main(int argc, char** argv) {
    amble::tool::program_arguments = argv;
    try {
        return amble::tool::run_command_line(argc, argv);
    } catch (const std::bad_alloc&) {
        return amble::tool::report_failure("out of memory");
    } catch (const std::exception& error) {
        return amble::tool::report_failure(error.what());
    }
}
