// Where a column of the result has another type or name.

#include <algorithm>

#include "base/text.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"
#include "upgrade/matching.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

/// The site at which the types of a column first part.
const Site* origin_of_type(const Site* site, const Matching& match) {
  std::unordered_set<const Site*> visited{site};
  const auto parts = [&](const Site* input) {
    const Site* before = input == nullptr ? nullptr : match.old_map.find(input->key);
    return before != nullptr && !match.same_type(before->node->type, input->node->type) &&
           visited.insert(input).second;
  };
  while (true) {
    const auto operand = std::find_if(site->operands.begin(), site->operands.end(), parts);
    const Site* source = match.new_map.source_of(*site);
    if (operand == site->operands.end() && !parts(source)) return site;
    site = operand != site->operands.end() ? *operand : source;
  }
}

/// Tells in one finding of a column's type and of the conversion behind it.
void absorb_cause(const Site& origin, Detection& difference, Matching& match) {
  if (const auto conversion = match.conversions.find(&origin);
      conversion != match.conversions.end()) {
    Detection& cause = match.found[conversion->second.index];
    difference.message += ": " + conversion->second.effect;
    difference.notes = cause.notes;
    difference.effects = cause.effects;
    cause.kind = nullptr;
    conversion->second.index = match.found.size();
    return;
  }
  for (Detection& other : match.found) {
    if (other.kind == &kArithmeticType && other.span == origin.span) other.kind = nullptr;
  }
  for (const Site* operand : origin.operands) {
    for (const ExprRef use : operand->uses) {
      const ExprVector casts = match.new_map.casts_of(*operand, use);
      if (casts.empty() || casts.back()->get<Cast>().inserted_by.value.empty()) continue;
      difference.notes = {
          formatted("{} casts {} to {} on {}", casts.back()->get<Cast>().inserted_by.value,
                    match.subject_of(*operand), type_name(casts.back()->type, match.new_dialect),
                    match.new_release())};
      return;
    }
  }
}

bool stores_names(const Statement& statement) {
  const auto* view = std::get_if<CreateView>(&statement);
  return std::holds_alternative<CreateTable>(statement) ||
         (view != nullptr && view->scope == ViewScope::Permanent && view->columns.empty());
}

void report_column_type(std::size_t index, ExprRef before, ExprRef after, Matching& match) {
  const Site* source = match.new_map.source_of_column(after);
  const Site* origin = source == nullptr ? nullptr : origin_of_type(source, match);
  const bool has_name =
      !metadata_of(after).generated_name && backquoted_if_needed(name_of(after)) == name_of(after);
  Detection difference{&kColumnType, origin != nullptr ? origin->span : Span{},
                       formatted("column {} is {}",
                                 has_name ? std::string(name_of(after)) : std::to_string(index + 1),
                                 match.on_each(before->type, after->type))};
  if (origin != nullptr) {
    absorb_cause(*origin, difference, match);
    difference.offer(match.old_operand_casts(*origin));
  }
  difference.offer(column_cast(match.old_map.analysis, index, after->type, match.new_dialect));
  match.found.push_back(std::move(difference));
}

}  // namespace

void compare_columns(Matching& match) {
  const ExprVector before = match.old_map.analysis.columns();
  const ExprVector after = match.new_map.analysis.columns();
  if (before.size() != after.size()) {
    match.report(kColumnType, {},
                 "the number of columns is " +
                     match.on_each(std::to_string(before.size()), std::to_string(after.size())));
    return;
  }
  std::optional<Edits> aliases;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (!match.same_type(before[i]->type, after[i]->type)) {
      report_column_type(i, before[i], after[i], match);
    }
    if (stores_names(match.new_map.analysis.statement) &&
        !match.new_dialect.same_name(name_of(before[i]), name_of(after[i]))) {
      if (!aliases) aliases = column_aliases(match.old_map.analysis);
      const Site* site = match.new_map.source_of_column(after[i]);
      match
          .report(kColumnName, site != nullptr ? site->span : Span{},
                  "this column is stored as " +
                      match.on_each(backquoted(name_of(before[i])), backquoted(name_of(after[i]))))
          .offer(*aliases);
    }
  }
}

const FindingKind kColumnType{
    .code = "column-type",
    .impact = Impact::Changes,
    .summary =
        "A column of the result has another type. The finding points at the expression where the "
        "types first part.",
    .example = {v3_5, v4_1, "SELECT coalesce(s, 0) FROM VALUES ('00420') t(s)"},
};

const FindingKind kColumnName{
    .code = "column-name",
    .impact = Impact::Changes,
    .summary =
        "A column without an alias goes into a table or permanent view, and Spark makes up another "
        "name for it.",
    .example = {v2_4, v3_1,
                "CREATE VIEW v AS SELECT nvl(n, 0) FROM VALUES (1) t(n);\nSELECT * FROM v"},
};

}  // namespace sqlexplain
