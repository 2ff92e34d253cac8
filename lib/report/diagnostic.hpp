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

/// The name of its impact, or "note".
std::string_view heading_of(const Finding& finding);

/// Such as "3 places, first at a.sql:1:8".
std::string places_text(std::size_t count, const Location& first);

/// A code's summary with its example, and how to accept it.
std::string explanation_of(const FindingKind& kind);

/// Such as "--ansi (spark.sql.ansi.enabled=true); the result is a bigint".
std::string fix_text(const Fix& fix);

}  // namespace sqlexplain
