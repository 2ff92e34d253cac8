#include "explain/view_settings.hpp"

#include <algorithm>
#include <set>

#include "dialect/command_behaviors.hpp"
#include "print/plan_text.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kViewUnderOtherSettings{
    "UNSUPPORTED", "reading the view {0} under settings that change its meaning is not modelled",
    ErrorNature::Unsupported};

bool same_settings(const std::vector<SettingValue>& left, const std::vector<SettingValue>& right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](const SettingValue& one, const SettingValue& other) {
                      return one.setting == other.setting && one.value == other.value;
                    });
}

/// Empty if the query fails.
std::string plan_of_query(const Table& view, Session session) {
  if (view.frozen_catalog) session.catalog = *view.frozen_catalog;
  session.catalog.use_database(view.query_database);
  const AnalysisPtr analysis = session.run(Excerpt::of(view.query));
  return analysis->analyzed != nullptr ? plan_text(analysis->analyzed) : "";
}

bool means_the_same(const Table& view, const Session& session) {
  const Dialect& current = session.configuration.dialect();
  if (!view.frozen_catalog && !current.has(behavior::kViewsKeepTheirSettings)) return true;
  if (same_settings(view.query_settings, current.overrides())) return true;
  Session original = session;
  original.configuration = Configuration(current.release());
  for (const SettingValue& entry : view.query_settings)
    original.configuration.set(entry.setting->key, entry.value);
  return plan_of_query(view, original) == plan_of_query(view, session);
}

}  // namespace

void require_same_view_meanings(const Analysis& analysis, const Session& session) {
  std::set<std::uint32_t> sources;
  if (analysis.error) sources.insert(analysis.error->span.source);
  if (analysis.final_plan() != nullptr) {
    for_each_with_subqueries(analysis.final_plan(),
                             [&](PlanRef plan) { sources.insert(plan->span.source); });
  }
  sources.erase(0);
  std::set<const Table*> seen;
  for (const std::uint32_t source : sources) {
    const Table* view = analysis.catalog.view_with_query(analysis.tree.source(source).text);
    if (view != nullptr && seen.insert(view).second && !means_the_same(*view, session)) {
      raise(kViewUnderOtherSettings, {}, {view->full_name()});
    }
  }
}

}  // namespace sqlexplain
