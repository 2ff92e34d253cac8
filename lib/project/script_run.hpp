#pragma once

#include <atomic>

#include "project/workers.hpp"
#include "session/blocks.hpp"

namespace sqlexplain {

using Sessions = std::vector<Session>;

/// How many statements at the start are queries that are worth spreading over the cores. Often
/// none.
std::size_t leading_queries(List<WrittenStatement> statements);
/// Whether a query has left the sessions as they were.
bool are_untouched(const Sessions& after, const Sessions& before);

/// Takes a script through one or two sessions. Neighbouring queries run side by side on copies of
/// the sessions, and where one turns out to have an effect, those after it run again.
template <class Result>
struct ScriptRun {
  void run(List<WrittenStatement> statements) {
    while (!statements.empty()) {
      const std::size_t queries = one_at_a_time ? 0 : leading_queries(statements);
      if (queries == 0) run_alone(statements[0]);
      statements = statements.drop(queries == 0 ? 1 : run_together(statements.take(queries)));
    }
  }

  Sessions sessions;
  /// Runs a statement, or one inside BEGIN … END, in the given sessions. Any thread may call it.
  FunctionRef<Result(const WrittenStatement&, Sessions&)> work;
  /// Is called in the order of the script.
  FunctionRef<void(const WrittenStatement&, Result&)> take;
  /// Follows the last part of a statement.
  FunctionRef<void()> end_statement;
  bool one_at_a_time = false;
  /// Follows `work` on its thread where queries run side by side, to do a part of `take` early.
  std::optional<FunctionRef<void(Result&)>> prepare;

 private:
  void run_alone(const WrittenStatement& statement) {
    std::vector<Session*> each;
    for (Session& session : sessions) each.emplace_back(&session)->apply(statement.effects);
    for_each_part(statement, each, [&](const WrittenStatement& part) {
      Result result = work(part, sessions);
      take(part, result);
    });
    end_statement();
  }

  /// Returns how many of them are done.
  std::size_t run_together(List<WrittenStatement> queries) {
    // Each result may hold a large plan.
    constexpr std::size_t kMostWaiting = 16;
    std::vector<std::optional<Result>> results(queries.size());
    std::vector<Sessions> changed(queries.size());
    std::atomic<std::size_t> valid = queries.size();
    const auto start = [&](std::size_t i) {
      if (i >= valid) return;
      Sessions copies = sessions;
      Result& result = results[i].emplace(work(queries[i], copies));
      if (prepare) (*prepare)(result);
      if (!are_untouched(copies, sessions)) changed[i] = std::move(copies);
    };
    const auto finish = [&](std::size_t i) {
      if (i >= valid) return;
      if (!changed[i].empty()) valid = i + 1;
      take(queries[i], results[i].value());
      end_statement();
      results[i].reset();
    };
    run_in_parallel(queries.size(), start, finish, kMostWaiting);
    if (!changed[valid - 1].empty()) sessions = std::move(changed[valid - 1]);
    return valid;
  }
};

}  // namespace sqlexplain
