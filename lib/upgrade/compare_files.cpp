// How the files of a table are read and written.

#include "base/text.hpp"
#include "parser/parser.hpp"
#include "rules/findings/detection.hpp"
#include "tree/columns.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

/// A JSON value that is read as a string keeps its text, instead of being written anew.
constexpr Behavior kJsonFilesKeepText{since(v4_0)};
/// A struct whose fields a Parquet file all lacks is a struct of NULLs, and not NULL.
constexpr Behavior kMissingFieldsGiveStruct{since(v4_1)};

bool has_patterns(std::string_view format) {
  return contains(Names{"csv", "json"}, to_lower(format));
}

void check_patterns(List<Property> options, Exprs columns, bool writes, Span span,
                    Matching& match) {
  for (const auto& [kind, key] : {std::pair(TypeKind::Date, "dateFormat"),
                                  std::pair(TypeKind::Timestamp, "timestampFormat")}) {
    const Property* option = find_property(options, key);
    const TypeKind formatted_kind = kind;
    const auto has_kind = [&](ExprRef column) {
      return contains_kind(column->type, formatted_kind);
    };
    if (option == nullptr || !any_of(columns, has_kind)) continue;
    if (auto found =
            refusal_of_pattern(option->value, writes, match.old_dialect, match.new_dialect)) {
      found->span = span.source == 0 ? span : Span{};
      found->message =
          formatted("in the table's {}, {}", key,
                    worded(found->message, {match.new_release(), match.old_release()}));
      match.found.push_back(std::move(*found));
      return;
    }
  }
}

/// A catalog keeps no options, so they come from the statement that made the table.
void check_table(const TableName& name, Exprs columns, bool writes, Span span, Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  const TableRef table = analysis.catalog.table(
      QualifiedName{std::string(kSessionCatalog), to_lower(name.database), to_lower(name.name)}
          .full_name());
  if (table == nullptr || table->definition == nullptr || !has_patterns(table->format)) return;
  Arena arena;
  Tree tree(arena, analysis.dialect);
  Statement definition = Skipped{};
  try {
    definition = parse_statement({"", table->definition->sql}, tree);
  } catch (const SqlError&) {
    // It came from a schema file of another form, which has no options.
    return;
  }
  if (const auto* create = std::get_if<CreateTable>(&definition))
    check_patterns(create->storage.options, columns, writes, span, match);
}

void compare_reading(PlanRef op, const std::unordered_set<ExprId>& used, Matching& match) {
  const Relation& relation = op->get<Relation>();
  const ExprVector columns =
      filtered(op->output().take(op->output().size() - relation.partition_count),
               [&](ExprRef column) { return used.contains(id_of(column)); });
  check_table(relation.name, columns, false, op->span, match);
  const auto meets = [&](const Behavior& behavior, std::string_view format, TypeKind kind) {
    return match.new_dialect.has(behavior) && !match.old_dialect.has(behavior) &&
           equals_ignoring_case(relation.format, format) &&
           any_of(columns, [&](ExprRef column) { return contains_kind(column->type, kind); });
  };
  const Span span = op->span.source == 0 ? op->span : Span{};
  if (meets(kJsonFilesKeepText, "json", TypeKind::String)) {
    match.report(
        kJsonText, span,
        "the JSON number 10.50 in a string column is " + match.on_each("'10.5'", "'10.50'"));
  }
  if (meets(kMissingFieldsGiveStruct, "parquet", TypeKind::Struct)) {
    match.report(
        kMissingFields, span,
        "a struct whose fields a file all lacks is " + match.on_each("NULL", "a struct of NULLs"));
  }
}

}  // namespace

void compare_files(Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  if (!analysis.runs_query()) return;
  std::unordered_set<ExprId> used;
  for (const Site& site : match.new_map.sites()) {
    if (site.node->is<Attribute>()) used.insert(id_of(site.node));
  }
  for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) {
    for (const ExprRef item : op->expressions) {
      if (item->is<Attribute>()) used.insert(id_of(item));
    }
  });
  const auto* create = std::get_if<CreateTable>(&analysis.statement);
  for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) {
    if (op->is<Relation>()) compare_reading(op, used, match);
    const auto* write = op->as<Write>();
    if (write != nullptr && create == nullptr) {
      check_table(write->table, write->columns.value, true, op->span, match);
    } else if (write != nullptr && has_patterns(create->provider)) {
      check_patterns(create->storage.options, write->columns.value, true, {}, match);
    }
  });
}

const FindingKind kJsonText{
    .code = "json-text-is-kept",
    .impact = Impact::Corner,
    .summary =
        "From 4.0, a number or an object that a JSON table reads as a string keeps its text. "
        "Earlier releases write it anew.",
    .example = {v3_5, v4_1,
                "CREATE TABLE feed (price STRING) USING json LOCATION 'feed';\n"
                "SELECT price FROM feed"},
};

const FindingKind kMissingFields{
    .code = "struct-without-fields",
    .impact = Impact::Corner,
    .summary =
        "From 4.1, a struct is not NULL just because a Parquet file lacks all the fields "
        "that are read.",
    .example = {v3_5, v4_1,
                "CREATE TABLE shapes (s STRUCT<b: INT>) USING parquet LOCATION 'shapes';\n"
                "SELECT s FROM shapes"},
};

}  // namespace sqlexplain
