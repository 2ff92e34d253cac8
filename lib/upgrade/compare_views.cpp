// What a statement reads: which tables, which text of each view, and under which settings.

#include <map>
#include <set>

#include "base/text.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "dialect/settings.hpp"
#include "tree/inspect.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

/// Columns of a view's query that share a name are told apart.
constexpr Behavior kViewsTellNamesakesApart{since(v3_0)};

/// What one analysis reads of one view.
struct ViewUse {
  std::set<std::string_view> texts;
  const Table* table = nullptr;
  /// Where in its text the last set operation ends.
  std::uint32_t set_operations_end = 0;
  bool has_timestamps = false;
  bool has_sizes = false;
};

struct Reads {
  explicit Reads(const Analysis& analysis) {
    for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) {
      if (const auto* relation = op->as<Relation>()) tables.insert(to_lower(relation->name.name));
      if (op->span.source != 0) note_view(op, analysis);
    });
  }

  void note_view(PlanRef op, const Analysis& analysis) {
    const Source& source = analysis.tree.source(op->span.source);
    const Table* table = analysis.catalog.view_of(source);
    if (table == nullptr) return;
    ViewUse& use = views[table->full_name()];
    use.texts.insert(table->query);
    use.table = table;
    if (op->is<Union>() || op->is<SetOperation>())
      use.set_operations_end = std::max(use.set_operations_end, op->span.end);
    for_each_expression(op, kAny<Cast, Call>, [&](ExprRef expr) {
      const bool converts =
          expr->is<Cast>() || has_trait(expr, Trait::TimeZoneAware, analysis.dialect);
      const auto is_instant = [](ExprRef part) { return part->type == kTimestamp; };
      use.has_timestamps |=
          converts && (expr->is<Call>() || is_instant(expr) || any_of(expr->children, is_instant));
      use.has_sizes |= is_call(expr, Fn::Size);
    });
  }

  /// Such as "the view stage", for the first that `other` does not read. Empty if there is none.
  std::string first_not_in(const Reads& other) const {
    for (const auto& [name, use] : views) {
      if (!other.views.contains(name)) return "the view " + use.table->name;
    }
    for (const std::string& name : tables) {
      if (!other.tables.contains(name)) return "the table " + name;
    }
    return "";
  }

  std::map<std::string, ViewUse> views;
  std::set<std::string> tables;
};

/// A table without a definition that only the newer release reads. Empty if there is none.
std::string newly_missing_table(const Reads& before, const Reads& after, const Analysis& analysis) {
  if (!analysis.assumptions) return "";
  for (const std::string& full_name : analysis.assumptions->missing_tables()) {
    const std::string name = to_lower(full_name.substr(full_name.rfind('.') + 1));
    if (after.tables.contains(name) && !before.tables.contains(name)) return name;
  }
  return "";
}

bool compare_definitions(const Reads& before, const Reads& after, Matching& match) {
  for (const auto& [name, use] : after.views) {
    const auto old_use = before.views.find(name);
    if (old_use == before.views.end() || old_use->second.texts == use.texts) continue;
    match.report(kViewMeaning, {},
                 formatted("the view {} has been replaced, and {} and {} read different "
                           "definitions of it",
                           use.table->name, match.old_release(), match.new_release()));
    return true;
  }
  return false;
}

std::string_view stored_setting(const Table& view, const Setting& setting, const Dialect& dialect) {
  for (const SettingValue& entry : view.query_settings) {
    if (entry.setting == &setting) return entry.value;
  }
  return dialect.spell(setting.default_value);
}

void compare_setting(const Table& view, const Setting& setting, Matching& match) {
  const auto value_on = [&](const Dialect& dialect) {
    return dialect.has(behavior::kViewsKeepTheirSettings) ? stored_setting(view, setting, dialect)
                                                          : dialect.value(setting);
  };
  if (value_on(match.old_dialect) == value_on(match.new_dialect)) return;
  match.report(kViewMeaning, {},
               formatted("inside the view {}, {} is {}", view.name, setting.key,
                         match.on_each(value_on(match.old_dialect), value_on(match.new_dialect))));
}

bool has_namesakes(const Table& view) {
  std::set<std::string> names;
  return any_of(view.query_columns,
                [&](const std::string& name) { return !names.insert(to_lower(name)).second; });
}

void compare_use(const ViewUse& before, const ViewUse& after, Matching& match) {
  const Table& view = *after.table;
  // The set operations of a CTE that nothing reads are in the plans of some releases only.
  const bool has_ctes = match.new_map.analysis.analyzed->has(kAny<WithCte>);
  if (before.set_operations_end != after.set_operations_end && !has_ctes) {
    const bool is_cut_now = after.set_operations_end < before.set_operations_end;
    match.report(
        kViewMeaning, {},
        formatted("{} takes a set operator in the view {} for an alias, and drops the rest",
                  is_cut_now ? match.new_release() : match.old_release(), view.name));
  }
  if (view.kind != TableKind::View) return;
  if (after.has_timestamps) compare_setting(view, setting::kSessionTimeZone, match);
  if (after.has_sizes) compare_setting(view, setting::kSizeOfNull, match);
  if (match.differs_in(kViewsTellNamesakesApart) && has_namesakes(view)) {
    match.report(kViewMeaning, {},
                 formatted("the query of the view {} has two columns of one name, and {} gives the "
                           "first for both",
                           view.name,
                           match.loses(kViewsTellNamesakesApart) ? match.new_release()
                                                                 : match.old_release()));
  }
}

}  // namespace

void compare_views(Matching& match) {
  const Reads before(match.old_map.analysis);
  const Reads after(match.new_map.analysis);
  const std::string lost = before.first_not_in(after);
  const std::string gained = after.first_not_in(before);
  if (const std::string missing = newly_missing_table(before, after, match.new_map.analysis);
      !lost.empty() && !missing.empty()) {
    match.report(kMissingTable, {},
                 formatted("{} reads {}, where {} needs a table {} that nothing here defines",
                           match.old_release(), lost, match.new_release(), missing));
    return;
  }
  if (compare_definitions(before, after, match)) return;
  if (!lost.empty() && !gained.empty() && !after.views.empty()) {
    match.report(kViewMeaning, {}, "this reads " + match.on_each(lost, gained));
    return;
  }
  for (const auto& [name, use] : after.views) {
    if (before.views.contains(name)) compare_use(before.views.at(name), use, match);
  }
}

const FindingKind kViewMeaning{
    .code = "view-meaning",
    .impact = Impact::Changes,
    .summary =
        "A view gives other rows. From 3.1, a temporary view follows later changes to the "
        "views that it reads, and a permanent one keeps the settings that it was created "
        "under. 3.5 can take a set operator in a view for an alias.",
    .example = {v2_4, v3_2,
                "CREATE TEMPORARY VIEW latest AS SELECT 1 AS n;\n"
                "CREATE TEMPORARY VIEW saved AS SELECT n FROM latest;\n"
                "CREATE OR REPLACE TEMPORARY VIEW latest AS SELECT 2 AS n;\n"
                "SELECT n FROM saved"},
    .needs_no_types = true,
};

const FindingKind kMissingTable{
    .code = "table-is-gone",
    .impact = Impact::Breaks,
    .summary =
        "The newer release reads the statement so that it needs another table, and nothing "
        "defines that. 3.x takes FROM without SELECT for the name of a table.",
    .example = {v2_4, v3_2,
                "CREATE TABLE docks (n INT) USING parquet;\nSELECT * FROM (FROM docks) x"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
