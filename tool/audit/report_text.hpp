// A report as report.json and as report.html.
#pragma once

#include "audit/report.hpp"

namespace amble::tool::auditor {

constexpr int report_version = 2;

std::string report_as_json(const Report& report, const Invocation& invocation);
std::string report_as_html(const Report& report, const Invocation& invocation);

/// The files that the text of a report.json names. None if it is damaged.
std::vector<std::string> scripts_named_in(std::string_view json);

} // namespace amble::tool::auditor
