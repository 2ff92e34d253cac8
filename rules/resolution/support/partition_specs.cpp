#include "rules/resolution/support/partition_specs.hpp"

#include "base/holes.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "dialect/table_settings.hpp"
#include "eval/evaluate.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "rules/resolution/support/store_assignment.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kNullPartition = "__HIVE_DEFAULT_PARTITION__";

Exprs partition_columns(const Insert& insert) {
  return insert.target.value->get<Relation>().partition_columns();
}

}  // namespace

void check_partition_value(std::string_view column, Type type, ExprRef text, Tree& tree) {
  const Value& value = text->get<Literal>().value;
  if (value.is_null() || value.text() == kNullPartition) return;
  if (tree.has_holes && has_hole(value.text())) return;
  if (value.text().empty()) raise(error::kEmptyPartitionValue, text->span, {column});
  if (type.is_string() || tree.dialect.enabled(setting::kPartitionValuesUnchecked) ||
      tree.dialect.enabled(setting::kCharVarcharAsString)) {
    return;
  }
  const ScopedValue at(tree.origin, text->span);
  const ExprRef cast = assignment_cast(text, type, tree);
  if (evaluate(cast, tree).outcome == Evaluation::Outcome::Fails) required_value(cast, tree);
}

int dynamic_partition_count(const Insert& insert, Span span) {
  int count = 0;
  for (const ExprRef column : partition_columns(insert)) {
    if (static_value(insert, column) == nullptr) {
      ++count;
    } else if (count > 0) {
      raise(error::kStaticAfterDynamic, span);
    }
  }
  return count;
}

ExprVector static_partition_values(const Insert& insert) {
  ExprVector values = mapped(partition_columns(insert),
                             [&](ExprRef column) { return static_value(insert, column); });
  std::erase(values, nullptr);
  return values;
}

}  // namespace sqlexplain
