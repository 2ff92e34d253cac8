#include "upgrade/typings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"
#include "upgrade/sites.hpp"

namespace sqlexplain {
namespace {

/// An expression with the casts around it, innermost first.
struct CastValue {
  ExprRef node;
  ExprVector casts;
};

/// Releases spell some types differently, which is no difference.
std::string name_of_type(Type type) {
  return type == kCalendarInterval ? "calendar interval"
                                   : type_name(type, Dialect(kReleases.back()));
}

Typing typing_of(const CastValue& use) {
  Typing typing{name_of_type(use.node->type)};
  for (const ExprRef cast : use.casts) {
    const std::string_view rule = cast->get<Cast>().inserted_by.value;
    std::string to = name_of_type(cast->type);
    if (!rule.empty() && to != name_of_type(cast->children[0]->type))
      typing.casts.push_back({std::move(to), rule});
  }
  return typing;
}

/// Casts that reach the same type by other steps are left to the findings.
bool casts_agree(const Typing& left, const Typing& right) {
  if (left.casts.empty() || right.casts.empty()) return left.casts.empty() == right.casts.empty();
  return left.casts.back().to == right.casts.back().to;
}

CastValue use_of(const SiteMap& map, const Site& site) {
  return {site.node, map.casts_of(site, site.used_value())};
}

/// The typed expressions of a plan that was rejected, which has no `SiteMap`.
class RejectedValues {
 public:
  explicit RejectedValues(PlanRef plan) {
    for_each_with_subqueries(plan, [&](PlanRef op) {
      for (const ExprRef expr : op->expressions) add(expr);
    });
  }

  const CastValue* find(const SiteKey& key) const {
    const auto found = uses_.find({key.begin, key.end});
    return key.view != 0 || key.column != 0 || found == uses_.end() ? nullptr : &found->second;
  }

 private:
  void add(ExprRef expr) {
    expr = unaliased(expr);
    ExprVector casts;
    for (; expr->is<Cast>() || is_call(expr, Fn::PromotePrecision); expr = expr->children[0]) {
      if (expr->is<Cast>()) casts.insert(casts.begin(), expr);
    }
    if (expr->resolved && expr->type && expr->span.source == 0 &&
        !kAny<SortOrder, UnresolvedAlias>.any_of(expr->kind))
      uses_.try_emplace({expr->span.begin, expr->span.end}, CastValue{expr, std::move(casts)});
    for (const ExprRef child : expr->children) add(child);
  }

  std::map<std::pair<std::uint32_t, std::uint32_t>, CastValue> uses_;
};

TypingDifference difference_at(const Site& site, const Analysis& analysis) {
  if (site.op == nullptr) {
    const Span span = site.key.view == 0 ? site.span : site.node->span;
    const Location place = analysis.locate(span);
    return {place, std::string(place.as_seen().text())};
  }
  const Site& column = site.is_column_of_input() ? *site.consumer : site;
  const std::string input = site.is_column_of_input() && !site.op->is<Write>()
                                ? formatted(" of input {}", site.key.input)
                                : "";
  return {analysis.locate(site.op->span), formatted("column {}{}", name_of(column.node), input),
          false};
}

}  // namespace

std::string side_name(const Dialect& own, const Dialect& other) {
  constexpr std::string_view kCommonPrefix = "spark.sql.";
  std::string name(release_name(own.release()));
  if (own.release() != other.release()) return name;
  std::map<std::string_view, std::string_view> differing;
  for (const SettingValue& given : concatenated(own.overrides(), other.overrides())) {
    std::string_view key = given.setting->key;
    if (key.starts_with(kCommonPrefix)) key.remove_prefix(kCommonPrefix.size());
    if (own.value(*given.setting) != other.value(*given.setting))
      differing[key] = own.value(*given.setting);
  }
  std::string_view separator = " with ";
  for (const auto& [key, value] : differing)
    name += formatted("{}{}={}", std::exchange(separator, ", "), key, value);
  return name;
}

std::vector<TypingDifference> typing_differences(const Analysis& first, const Analysis& second) {
  const bool is_swapped = first.analyzed == nullptr;
  const Analysis& accepted = is_swapped ? second : first;
  const Analysis& other = is_swapped ? first : second;
  if (accepted.analyzed == nullptr || other.final_plan() == nullptr ||
      other.status == Status::Unsupported || accepted.text->sql != other.text->sql)
    return {};

  const SiteMap sites(accepted);
  const auto other_sites = other.analyzed != nullptr ? std::make_unique<SiteMap>(other) : nullptr;
  const auto rejected = other_sites ? nullptr : std::make_unique<RejectedValues>(other.partial);
  const auto counterpart = [&](const Site& site) -> std::optional<CastValue> {
    if (const Site* same = other_sites ? other_sites->find(site.key) : nullptr)
      return use_of(*other_sites, *same);
    if (const CastValue* use = rejected ? rejected->find(site.key) : nullptr) return *use;
    return std::nullopt;
  };

  std::vector<std::pair<SiteKey, TypingDifference>> found;
  for (const Site& site : sites.sites()) {
    const std::optional<CastValue> use = counterpart(site);
    if (!use || !site.node->type || !use->node->type) continue;
    Typing own = typing_of(use_of(sites, site));
    Typing theirs = typing_of(*use);
    // Away from its error, a rejected statement may just not have got its casts yet.
    const bool is_unfinished = rejected && (site.key.begin < other.error->span.begin ||
                                            site.key.end > other.error->span.end);
    if (is_unfinished && theirs.casts.empty()) own.casts.clear();
    if (own.type == theirs.type && casts_agree(own, theirs)) continue;
    TypingDifference& difference =
        found.emplace_back(site.key, difference_at(site, accepted)).second;
    difference.sides[is_swapped ? 1 : 0] = std::move(own);
    difference.sides[is_swapped ? 0 : 1] = std::move(theirs);
  }
  std::stable_sort(found.begin(), found.end(), [](const auto& left, const auto& right) {
    const auto rank = [](const SiteKey& key) {
      return std::tuple(key.view, key.column != 0, key.begin, key.end);
    };
    return rank(left.first) < rank(right.first);
  });
  return mapped(found, [](const auto& entry) { return entry.second; });
}

}  // namespace sqlexplain
