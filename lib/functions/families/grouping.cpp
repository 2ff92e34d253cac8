// Functions that belong to ROLLUP, CUBE and GROUPING SETS.
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

Type grouping_id_type(const CallSite& site) {
  return site.dialect.enabled(setting::kIntegerGroupingId) ? kInt : kLong;
}

template <GroupingKind Kind>
ExprRef build_grouping_set(const Invocation& call) {
  const std::vector<int> set_sizes(call.arguments.size(), 1);
  return call.tree.make(GroupingSet{Kind, set_sizes, call.arguments});
}

/// Later releases have syntax for these.
constexpr Function grouping_set(std::string_view name, ExprRef (*build)(const Invocation&),
                                std::string_view example) {
  return {.name = name,
          .releases = before(v3_2),
          .parameters = {optional(Any)},
          .traits = Trait::Variadic,
          .build = build,
          .example = example};
}

constexpr Function kGroupingRows[] = {
    {.name = "grouping",
     .id = Fn::Grouping,
     .parameters = {Any},
     .result = kByte,
     .nulls = Nulls::Never,
     .traits = Trait::Grouping,
     .example = "SELECT grouping(n) FROM VALUES (1), (2) AS t(n) GROUP BY ROLLUP (n)"},
    {.name = "grouping_id",
     .id = Fn::GroupingId,
     .parameters = {optional(Any)},
     .result = grouping_id_type,
     .nulls = Nulls::Never,
     .traits = Trait::Grouping | Trait::Variadic,
     .example = "SELECT grouping_id() FROM VALUES (1), (2) AS t(n) GROUP BY ROLLUP (n)"},
    grouping_set("cube", build_grouping_set<GroupingKind::Cube>,
                 "SELECT n FROM VALUES (1), (2) AS t(n) GROUP BY cube(n)"),
    grouping_set("rollup", build_grouping_set<GroupingKind::Rollup>,
                 "SELECT n FROM VALUES (1), (2) AS t(n) GROUP BY rollup(n)"),
};

}  // namespace

Family grouping_functions() { return family_of<kGroupingRows>(); }

}  // namespace sqlexplain::rows
