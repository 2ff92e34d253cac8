#pragma once

#include "explain/session.hpp"

namespace sqlexplain {

/// A statement's error as a finding, with nothing added.
Finding error_finding(const Analysis& analysis);
/// The same for an error that came up after the analysis.
Finding error_finding(const SqlError& error, const Analysis& analysis);

/// The finding for a statement that Spark rejects in this session. It analyzes the statement again
/// to tell which casts led to the error, on which releases it works, and which settings and
/// rewrites mend it.
Finding explain_rejection(const Analysis& rejected, const Session& session);

/// Tells which implicit casts lie inside the place of an error.
void name_casts(Finding& finding, const Analysis& rejected);

/// Such as "the result is a string". Empty unless the statement gives one column.
std::string result_description(const Analysis& analysis);

/// Such as "2.4, 3.1 and 3.2".
std::string release_list(ReleaseSet releases);

}  // namespace sqlexplain
