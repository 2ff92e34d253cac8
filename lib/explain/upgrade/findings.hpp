#pragma once

#include "explain/judgement.hpp"

namespace sqlexplain {

/// Runs a statement in the sessions of both releases, and says what the upgrade does to it.
Judgement judge_upgrade(const Script& script, const Location& statement, Session& from,
                        Session& to);

/// Warnings about the implicit casts that lose data, for a statement that has just been run in the
/// session.
std::vector<Finding> lossy_cast_findings(const Analysis& analysis, const Session& session);

/// Adds the fixes that give a rejected statement the meaning that it has on `reference`.
void add_fixes_like(Release reference, const Analysis& rejected, const Session& session,
                    Finding& finding);

}  // namespace sqlexplain
