#include "report/dump_entry.hpp"

#include "base/text.hpp"
#include "check/errors.hpp"
#include "check/judgement.hpp"
#include "print/plan_text.hpp"
#include "report/stable_ids.hpp"
#include "report/text_steps.hpp"
#include "session/casts.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

std::string title_of(const Analysis& analysis) {
  const auto titled = [](std::string_view kind, Names name) {
    return to_lower(formatted("{} {}", kind, join(name, ".")));
  };
  if (const auto* table = std::get_if<CreateTable>(&analysis.statement))
    return titled("create table", table->name);
  if (const auto* view = std::get_if<CreateView>(&analysis.statement))
    return titled("create view", view->name);
  if (const auto* function = std::get_if<CreateFunction>(&analysis.statement);
      function != nullptr && function->query != nullptr)
    return titled("create function", function->name);
  if (const auto* declare = std::get_if<DeclareVariables>(&analysis.statement))
    return titled("declare", declare->names[0]);
  if (const auto* set = std::get_if<SetVariables>(&analysis.statement))
    return titled("set variable", set->names[0]);
  if (const auto* alter = std::get_if<AlterColumns>(&analysis.statement))
    return titled("alter table", alter->name);
  if (analysis.parsed == nullptr) return "statement";
  std::vector<std::string> targets;
  for_each(analysis.parsed, kEverything, [&](PlanRef plan) {
    if (const auto* change = plan->as<ChangeRows>()) {
      constexpr std::string_view kVerbs[] = {"merge into", "merge into", "update", "delete from",
                                             "insert into"};
      const PlanRef table = first_of<UnresolvedRelation>(change->target);
      targets.push_back(titled(kVerbs[static_cast<std::size_t>(change->command)],
                               table->get<UnresolvedRelation>().name));
    }
    const auto* insert = plan->as<Insert>();
    const auto* target =
        insert != nullptr ? insert->target.value->as<UnresolvedRelation>() : nullptr;
    if (target != nullptr)
      targets.push_back(
          titled(insert->overwrite ? "insert overwrite" : "insert into", target->name));
  });
  return targets.empty() ? "query" : join(targets, ", ");
}

void add_defined_columns(DumpEntry& entry, const Analysis& analysis, const Catalog& catalog_after) {
  if (!std::holds_alternative<CreateTable>(analysis.statement) &&
      !std::holds_alternative<AlterColumns>(analysis.statement))
    return;
  for (const TableRef& table : catalog_after.tables_since(analysis.catalog)) {
    for (const Column& column : table->columns) {
      entry.columns.push_back(
          {column.name, type_name(column.type, analysis.dialect), column.nullable});
    }
  }
}

void add_result(DumpEntry& entry, const Analysis& analysis, StableIds& ids) {
  ids.add(analysis.analyzed);
  entry.analyzed = ids.renumbered(plan_text(analysis.analyzed));
  for (const ExprRef column : analysis.columns()) {
    entry.columns.push_back({ids.renumbered(name_of(column)),
                             type_name(column->type, analysis.dialect), column->nullable});
  }
  for (const ImplicitCast& cast : implicit_casts(analysis)) {
    entry.casts.push_back({ids.renumbered(cast_subject(cast, analysis)),
                           type_name(cast.value->type, analysis.dialect),
                           type_name(cast.to, analysis.dialect), std::string(cast.rule)});
  }
}

void add_optimized(DumpEntry& entry, const Optimization& optimization, StableIds& ids) {
  if (optimization.error) return entry.optimizer_notes.push_back(optimization.error->message);
  ids.add(optimization.plan);
  entry.optimized = ids.renumbered(plan_text(optimization.plan));
  entry.optimizer_notes = mapped(optimization.gaps, [](const Gap& gap) { return gap.reason; });
}

void add_physical(DumpEntry& entry, const Optimization& physical, StableIds& ids) {
  if (physical.error) {
    entry.planner_error = physical.error->message;
    return;
  }
  ids.add(physical.plan);
  entry.physical = ids.renumbered(plan_text(physical.plan));
  entry.optimizer_notes = mapped(physical.gaps, [](const Gap& gap) { return gap.reason; });
}

}  // namespace

std::optional<DumpEntry> dump_entry(const Analysis& analysis, const Catalog& catalog_after,
                                    const StepFilter& filter) {
  DumpEntry entry{title_of(analysis), verdict_name(Verdict::Ok)};
  StableIds ids;
  if (analysis.error) {
    entry.verdict = verdict_name(obstacle_of(analysis) ? Verdict::NotAnalyzed : Verdict::Error);
    if (analysis.partial != nullptr) ids.add(analysis.partial);
    entry.message = ids.renumbered(analysis.error->message);
  } else if (analysis.analyzed != nullptr) {
    add_result(entry, analysis, ids);
    if (analysis.optimization) add_optimized(entry, *analysis.optimization, ids);
    if (analysis.physical && !analysis.optimization->error)
      add_physical(entry, *analysis.physical, ids);
  } else {
    add_defined_columns(entry, analysis, catalog_after);
    if (entry.columns.empty()) return std::nullopt;
  }
  for (const Step& step : analysis.steps) {
    if (!filter.shows(step)) continue;
    ids.add(step.after);
    entry.steps.push_back(
        {step_name(step, filter), step.depth, ids.renumbered(plan_text(step.after))});
  }
  return entry;
}

}  // namespace sqlexplain
