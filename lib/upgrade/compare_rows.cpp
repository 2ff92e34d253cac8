// Where the rows of VALUES differ, and which field of a struct is written where.

#include <map>
#include <set>

#include "base/text.hpp"
#include "types/value_text.hpp"
#include "upgrade/constants.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

std::vector<PlanRef> value_lists(PlanRef plan) {
  std::vector<PlanRef> lists;
  std::set<std::uint32_t> seen;
  for_each_with_subqueries(plan, [&](PlanRef op) {
    if (op->is<LocalRelation>() && op->span.source == 0 && !op->span.empty() &&
        seen.insert(op->span.begin).second) {
      lists.push_back(op);
    }
  });
  return lists;
}

/// Newer releases compute a list while they parse it, and then only the older one has its cells.
const InlineTable* written_list(const Analysis& analysis, Span span) {
  const InlineTable* found = nullptr;
  for_each_with_subqueries(analysis.parsed, [&](PlanRef op) {
    if (op->is<InlineTable>() && op->span == span) found = &op->get<InlineTable>();
  });
  return found;
}

void compare_lists(PlanRef before, PlanRef after, Matching& match) {
  const List<Value> old_rows = before->get<LocalRelation>().rows;
  const List<Value> new_rows = after->get<LocalRelation>().rows;
  const std::size_t width = after->output().size();
  if (old_rows.size() != new_rows.size() || before->output().size() != width) return;
  const InlineTable* written = nullptr;
  Detection* found = nullptr;
  Edits edits;
  for (std::size_t row = 0; row < new_rows.size(); ++row) {
    if (old_rows[row].is_null() || new_rows[row].is_null()) continue;
    for (std::size_t i = 0; i < width; ++i) {
      const Constant old_cell{old_rows[row].items()[i], before->output()[i]->type,
                              match.old_dialect};
      const Constant cell{new_rows[row].items()[i], after->output()[i]->type, match.new_dialect};
      if (same_meaning(old_cell, cell) != false) continue;
      if (found == nullptr) written = written_list(match.old_map.analysis, before->span);
      const bool is_located = written != nullptr && before->span == after->span;
      const Span span = is_located ? written->rows[row][i]->span : after->span;
      const std::string old_text = literal_sql(old_cell.value, old_cell.type, match.old_dialect);
      if (found == nullptr) {
        found = &match.report(
            kConstantValue, span,
            "a value of this list is " +
                match.on_each(old_text, literal_sql(cell.value, cell.type, match.new_dialect)));
      } else if (is_located) {
        found->effects.push_back(span);
      }
      if (is_located && written->rows[row][i]->is<Literal>() && !contains(old_text, '{'))
        edits.push_back({span, old_text, {}, true});
    }
  }
  if (found != nullptr) found->offer(std::move(edits));
}

/// The target and the source of each field that a struct takes from another position.
using FieldMoves = std::set<std::pair<std::string, std::string>>;

void add_moves(ExprRef expr, FieldMoves& moves) {
  if (!is_call(expr, Fn::NamedStruct)) return;
  for (std::size_t i = 0; i < expr->type.fields().size(); ++i) {
    const auto* source = without_casts(expr->children[2 * i + 1])->as<GetField>();
    if (source == nullptr || !source->child->type.is_struct() ||
        static_cast<std::size_t>(source->ordinal) == i) {
      continue;
    }
    moves.emplace(to_lower(expr->type.fields()[i].name),
                  to_lower(source->child->type.fields()[source->ordinal].name));
  }
}

FieldMoves field_moves(PlanRef plan) {
  FieldMoves moves;
  const PlanRef write = first_of<Write>(plan);
  if (write == nullptr) return moves;
  for_each(write, kAny<Call>, [&](PlanRef op) {
    for_each_expression(op, kAny<Call>, [&](ExprRef expr) { add_moves(expr, moves); });
  });
  return moves;
}

void compare_fields(Matching& match) {
  const FieldMoves before = field_moves(match.old_map.analysis.analyzed);
  const FieldMoves after = field_moves(match.new_map.analysis.analyzed);
  for (const auto& move : concatenated(std::vector(after.begin(), after.end()),
                                       std::vector(before.begin(), before.end()))) {
    if (before.contains(move) == after.contains(move)) continue;
    const bool is_new = after.contains(move);
    match.report(kFieldOrder, {},
                 formatted("the field {} is filled {}", move.first,
                           match.on_each(is_new ? "by position" : "by name",
                                         is_new ? "by name" : "by position")));
    return;
  }
}

}  // namespace

void compare_rows(Matching& match) {
  const std::vector<PlanRef> after = value_lists(match.new_map.analysis.analyzed);
  std::map<std::uint32_t, PlanRef> before;
  for (const PlanRef list : value_lists(match.old_map.analysis.analyzed))
    before[list->span.begin] = list;
  for (const PlanRef list : after) {
    const auto old_list = before.find(match.new_map.original(list->span).begin);
    if (old_list != before.end()) compare_lists(old_list->second, list, match);
  }
  compare_fields(match);
}

const FindingKind kFieldOrder{
    .code = "struct-field-order",
    .impact = Impact::Changes,
    .summary =
        "From 3.5, an INSERT with a list of columns fills a struct inside an array or a map "
        "by the names of its fields. Earlier releases fill it by position.",
    .example = {v3_3, v3_5,
                "CREATE TABLE tours (spots ARRAY<STRUCT<lat: INT, lon: INT>>) USING parquet;\n"
                "INSERT INTO tours (spots) SELECT array(named_struct('lon', 10, 'lat', 50))"},
};

}  // namespace sqlexplain
