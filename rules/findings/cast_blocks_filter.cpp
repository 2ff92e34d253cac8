#include "base/text.hpp"
#include "dialect/table_settings.hpp"
#include "eval/evaluate.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/scan_filters.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/scans.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

using namespace optimizer;

/// A test of a cast column against constants, with the column on the left.
struct CastTest {
  ExprRef whole = nullptr;
  ExprRef cast = nullptr;
  Fn op{};
  Exprs values;

  ExprRef column() const { return cast->children[0]; }
};

std::optional<CastTest> as_cast_test(ExprRef test, const Dialect& dialect) {
  const Fn id = call_id(test);
  const bool is_list = id == Fn::In || id == Fn::InSet;
  if (!is_list && !has_trait(test, Trait::Comparison, dialect)) return std::nullopt;
  const bool swapped = !is_list && is_literal(test->children[0]);
  const ExprRef cast = test->children[swapped ? 1 : 0];
  const Exprs values = id == Fn::InSet ? test->get<Call>().held.value
                       : swapped       ? test->children.take(1)
                                       : test->children.drop(1);
  if (!cast->is<Cast>() || !is_attribute(cast->children[0]) || !all_of(values, is_literal))
    return std::nullopt;
  return CastTest{test, cast, is_list ? Fn::In : swapped ? mirrored(id) : id, values};
}

void collect_tests(ExprRef condition, const Dialect& dialect, std::vector<CastTest>& tests) {
  if (const auto test = as_cast_test(condition, dialect)) return tests.push_back(*test);
  const Fn id = call_id(condition);
  if (id != Fn::And && id != Fn::Or && id != Fn::Not) return;
  for (const ExprRef operand : condition->children) collect_tests(operand, dialect, tests);
}

/// The constant as a literal of another type. Null unless casting that back gives the same value.
ExprRef literal_of_type(ExprRef literal, Type type, Tree& tree) {
  const Evaluation there = evaluate(tree.make(Cast{literal, type, CastMode::Legacy, true}), tree);
  if (!there.computed() || there.value.is_null()) return nullptr;
  const ExprRef result = tree.literal(there.value, type);
  const Evaluation back =
      evaluate(tree.make(Cast{result, literal->type, CastMode::Legacy, true}), tree);
  return back.computed() && back.value == literal->get<Literal>().value ? result : nullptr;
}

std::string sql_of(ExprRef literal, Tree& tree) {
  return literal_sql(literal->get<Literal>().value, literal->type, tree.dialect);
}

/// `date(moment) op day` as a comparison with the midnights around that day.
std::string between_midnights(const CastTest& test, Tree& tree) {
  const Value& day = test.values[0]->get<Literal>().value;
  const auto midnight = [&](std::int64_t later) {
    const ExprRef moment = literal_of_type(
        tree.literal(Value::of_integer(day.integer() + later), kDate), test.column()->type, tree);
    return moment == nullptr ? "" : sql_of(moment, tree);
  };
  if (day.is_null() || midnight(0).empty() || midnight(1).empty()) return "";
  switch (test.op) {
    case Fn::Equal: return formatted("({{0}} >= {} AND {{0}} < {})", midnight(0), midnight(1));
    case Fn::Greater: return "{0} >= " + midnight(1);
    case Fn::GreaterOrEqual: return "{0} >= " + midnight(0);
    case Fn::Less: return "{0} < " + midnight(0);
    case Fn::LessOrEqual: return "{0} < " + midnight(1);
    default: return "";
  }
}

/// The test on the bare column, which is `{0}`. Empty if there is none.
std::string without_cast(const CastTest& test, Tree& tree) {
  const Type own = test.column()->type;
  const Type compared = test.cast->type;
  if (compared == kDate && (own == kTimestamp || own == kTimestampNtz))
    return between_midnights(test, tree);
  // Numbers are in another order as text, and a narrowing cast makes many values one.
  const bool orders = test.op != Fn::In && test.op != Fn::Equal && test.op != Fn::NullSafeEqual;
  if (own.is_numeric() && compared.is_numeric()) return "";
  if (orders && (own.is_numeric() || compared.is_numeric())) return "";
  std::vector<std::string> values;
  for (const ExprRef value : test.values) {
    const ExprRef literal = literal_of_type(value, own, tree);
    if (literal == nullptr) return "";
    values.push_back(sql_of(literal, tree));
    if (contains(values.back(), '{')) return "";
  }
  if (test.op == Fn::In) return formatted("{{0}} IN ({})", join(values, ", "));
  return formatted("{{0}} {} {}", builtin(test.op, tree.dialect).name, values[0]);
}

std::string consequence(const FilteredScan& found, bool of_partitions) {
  const Relation& table = found.table();
  if (of_partitions)
    return formatted(
        "the metastore cannot choose partitions by this test, and lists all those of {}",
        table.name.name);
  if (table.provider->is_v2())
    return formatted(
        "this test is not handed to the source, which cannot skip partitions or files of {} by it",
        table.name.name);
  return formatted("this test is not pushed into the scan, which cannot skip rows of {} by it",
                   table.name.name);
}

/// Where the test names its column. The planner has put the table's own column in its place.
std::optional<Span> written_column(const CastTest& test, PlanRef analyzed) {
  std::optional<Span> place;
  for_each_with_subqueries(analyzed, [&](PlanRef plan) {
    for_each_expression(plan, kAny<Call>, [&](ExprRef expr) {
      const ExprVector columns = expr->span == test.whole->span ? references({expr}) : ExprVector();
      if (columns.size() == 1 && columns[0]->type == test.column()->type) place = columns[0]->span;
    });
  });
  return place;
}

Detection blocked_filter(const CastTest& test, const FilteredScan& found, bool of_partitions,
                         PlanRef analyzed) {
  Tree& tree = *found.scan->tree;
  const ExprRef column = test.column();
  Detection result{.kind = &kCastBlocksFilter,
                   .span = test.whole->span,
                   .message = formatted("{} is cast from {} to {}, so {}", name_of(column),
                                        type_name(column->type, tree.dialect),
                                        type_name(test.cast->type, tree.dialect),
                                        consequence(found, of_partitions)),
                   .label = "this casts the column"};
  const std::optional<Span> name = written_column(test, analyzed);
  if (const std::string pattern = without_cast(test, tree); !pattern.empty() && name)
    result.offer(Edit{test.whole->span, pattern, {*name}});
  if (column->type.is_string())
    result.rewrite_outcome = formatted(
        "the rows are the same if {} holds each value written in just this form", name_of(column));
  return result;
}

/// The metastore sees through a cast only from one integer type to another.
bool stops_metastore(const CastTest& test, const Dialect& dialect) {
  return has_metastore(dialect) &&
         !(test.column()->type.is_integral() && test.cast->type.is_integral());
}

std::vector<Detection> find_casts(const WholePlan& plan) {
  std::vector<Detection> all;
  const Dialect& dialect = plan.analyzed->tree->dialect;
  for (const FilteredScan& found : scans_in(plan.physical())) {
    const ColumnSet partitions(found.table().partition_columns());
    std::vector<CastTest> tests;
    for (const ExprRef filter : found.scan->get<TableScan>().partition_filters)
      collect_tests(filter, dialect, tests);
    // Hive's serdes are given no filters.
    if (found.filter != nullptr && !found.table().provider->is_hive())
      collect_tests(found.filter->expressions[0], dialect, tests);
    for (const CastTest& test : tests) {
      const bool of_partitions =
          partitions.contains(test.column()) && !found.table().provider->is_v2();
      const auto is_same = [&](const Detection& known) { return known.span == test.whole->span; };
      if ((!of_partitions || stops_metastore(test, dialect)) && !any_of(all, is_same))
        all.push_back(blocked_filter(test, found, of_partitions, plan.analyzed));
    }
  }
  return all;
}

}  // namespace

const FindingKind kCastBlocksFilter{
    .code = "cast-blocks-filter",
    .impact = Impact::Slow,
    .summary =
        "A filter casts a column before it compares it with a constant. It is then not pushed into "
        "the scan, or the metastore cannot choose partitions by it.",
    .example = {v3_5, v3_5,
                "CREATE TABLE visits USING parquet AS SELECT '7' AS user_id;\n"
                "SELECT * FROM visits WHERE user_id = 7",
                "--physical"},
    .inspect = find_casts,
};

}  // namespace sqlexplain
