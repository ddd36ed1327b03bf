// A subcommand, described as plain data so that only main.cpp has to compile the argument parser.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace amble::tool {

constexpr int exit_success = 0;
constexpr int exit_findings = 1; ///< The command ran, and found something wrong.
constexpr int exit_bad_input = 2;

struct Option {
    enum class Use { optional, required, repeated };

    std::string name;  ///< "--fps", or "LEVEL" for one that goes by position.
    std::string value; ///< What the help calls its value; empty for a switch.
    std::string help;
    std::function<void(const std::string&)> take; ///< Called for each use. May throw InputError.
    Use use = Use::optional;
};

struct Subcommand {
    std::string name, summary;
    std::vector<std::string> examples;
    std::vector<Option> options;
    std::function<int()> run; ///< Returns the exit status. May throw InputError.
};

/// As `main` got them, ended by null.
inline char** program_arguments = nullptr;

/// One file each. main.cpp lists them.
Subcommand play_subcommand();
Subcommand simulate_subcommand();
Subcommand replay_subcommand();
Subcommand audit_subcommand();
Subcommand bake_subcommand();
Subcommand info_subcommand();
Subcommand profile_subcommand();

} // namespace amble::tool
