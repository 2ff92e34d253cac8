// How TRANSFORM passes rows to a script and reads its answer.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "tree/inspect.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

std::vector<PlanRef> transforms_of(const SiteMap& map) {
  std::vector<PlanRef> found;
  for_each_with_subqueries(map.analysis.analyzed, [&](PlanRef op) {
    if (op->is<ScriptTransform>()) found.push_back(op);
  });
  return found;
}

bool has_property(PlanRef transform, std::string_view key) {
  return transform->get<ScriptTransform>().formats.find(key) != std::string_view::npos;
}

/// Both the input and the output have the default serde, which names its separator.
bool has_default_formats(PlanRef transform) {
  const std::string_view formats = transform->get<ScriptTransform>().formats;
  return formats.find("field.delim") != formats.rfind("field.delim");
}

void compare_transform(PlanRef before, PlanRef after, Matching& match) {
  constexpr std::string_view kTakesRest = "serialization.last.column.takes.rest";
  if (match.gains(behavior::kTransformReadsAQuery) && !has_default_formats(after)) {
    match.report(kScriptFormat, after->span,
                 formatted("the script gets other text for NULL or between fields on {} than on {}",
                           match.new_release(), match.old_release()));
  } else if (has_property(after, kTakesRest) && !has_property(before, kTakesRest)) {
    match.report(kScriptRest, after->span,
                 "fields of the script beyond the last column are " +
                     match.on_each("dropped", "part of that column"));
  }
}

}  // namespace

void compare_scripts(Matching& match) {
  const std::vector<PlanRef> before = transforms_of(match.old_map);
  const std::vector<PlanRef> after = transforms_of(match.new_map);
  for (std::size_t i = 0; before.size() == after.size() && i < after.size(); ++i)
    compare_transform(before[i], after[i], match);
}

const FindingKind kScriptFormat{
    .code = "script-row-format",
    .impact = Impact::Changes,
    .summary =
        "From 3.2, TRANSFORM with ROW FORMAT DELIMITED has another default separator, and "
        "writes NULL as \\N and nested values as JSON.",
    .example = {v3_1, v3_2,
                "SELECT TRANSFORM(nullif(id, 0)) ROW FORMAT DELIMITED USING 'cat' AS (a) "
                "ROW FORMAT DELIMITED FROM range(1)"},
    .needs_no_types = true,
};

const FindingKind kScriptRest{
    .code = "script-extra-fields",
    .impact = Impact::Corner,
    .summary =
        "From 3.1, the last column of TRANSFORM also gets any further fields that the script "
        "prints.",
    .example = {v2_4, v3_1, "SELECT TRANSFORM(id, id) USING 'cat' AS (a) FROM range(1)"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
