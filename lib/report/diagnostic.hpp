#pragma once

#include "check/finding.hpp"
#include "report/output.hpp"

namespace sqlexplain {

/// A finding as a compiler would print it: the message, the source line with carets, notes and
/// fixes. `heading` replaces the severity.
void write_diagnostic(Output& out, const Finding& finding, std::string_view heading = "");

/// The same without the position and the source line.
void write_brief_diagnostic(Output& out, const Finding& finding, std::string_view heading = "");

/// The lines on which the places begin, with carets under each. The places are in order.
void write_marked_lines(Output& out, List<Location> places);

/// The message of a finding with its notes and fixes, a line each.
std::string finding_text(const Finding& finding);

/// A code's summary with its example, and how to accept it.
std::string explanation_of(const FindingKind& kind);

/// Such as "--ansi (spark.sql.ansi.enabled=true); the result is a bigint".
std::string fix_text(const Fix& fix);

}  // namespace sqlexplain
