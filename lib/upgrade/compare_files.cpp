// How the files of a table are read and written.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/format_settings.hpp"
#include "dialect/settings.hpp"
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
/// Parquet's codec LZ4_RAW is also called lz4raw.
constexpr Behavior kKnowsLz4Raw{between(v3_5, v4_0)};
/// A CSV file quotes a first field that starts with #, so that it is no comment.
constexpr Behavior kCsvQuotesHashSign{since(v3_0)};
/// What a CHAR column is compared with is padded, even if the session takes CHAR as STRING.
constexpr Behavior kComparisonsAlwaysPad{between(v3_1, v3_2)};

/// A value in a text file that a release reads in another way than the one before it.
struct ReadingChange {
  InlineList<std::string_view, 2> formats;
  Behavior behavior;
  bool (*concerns)(Type);
  std::string_view value;
};

bool is_parsed(Type type) { return !type.is_string(); }
bool is_nested(Type type) { return type.is_nested(); }

bool holds_times(Type type) {
  return contains_kind(type, TypeKind::Date) || contains_kind(type, TypeKind::Timestamp);
}

constexpr ReadingChange kReadingChanges[] = {
    {{"csv", "json"}, {since(v3_0)}, is_parsed, "a record with one bad field"},
    {{"csv", "json"}, behavior::kSignedYears, holds_times, "a date such as 202103"},
    {{"csv", "json"}, {since(v3_3)}, holds_times, "a date or time that is not in the usual form"},
    {{"json"}, {since(v3_3)}, has_floating_part, R"(the number "+INF")"},
    {{"csv", "json"}, {since(v3_4)}, holds_times, "a date or time that does not match its format"},
    {{"json"}, {since(v3_4)}, is_nested, "a nested value with one bad field"},
    {{"json"}, {since(v3_5)}, is_nested, "a nested value with one bad field"},
};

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

void check_options(std::string_view format, List<Property> options, Exprs columns, bool writes,
                   Span span, Matching& match) {
  if (has_patterns(format)) check_patterns(options, columns, writes, span, match);
  if (!writes) return;
  const bool quotes_null = match.old_dialect.enabled(setting::kCsvQuotesNull);
  if (equals_ignoring_case(format, "csv") && find_property(options, "nullValue") == nullptr &&
      any_of(columns, is_nullable) && quotes_null &&
      !match.new_dialect.enabled(setting::kCsvQuotesNull)) {
    match.report(kCsvNullInFile, span, "NULL is written as " + match.on_each(R"("")", "nothing"))
        .remedy = &kCsvNullInFile.remedy;
  }
  if (equals_ignoring_case(format, "csv") && match.gains(kCsvQuotesHashSign) && !columns.empty() &&
      columns[0]->type.is_string()) {
    match.report(kBadFileValue, span,
                 "a first field that starts with # is " + match.on_each("bare", "in quotes"));
  }
  const Property* codec = find_property(options, "compression");
  if (codec != nullptr && equals_ignoring_case(codec->value, "lz4raw") &&
      match.loses(kKnowsLz4Raw)) {
    match
        .report(kOldCodecName, span,
                formatted("{} knows lz4raw only as lz4_raw", match.new_release()))
        .certain = true;
  }
}

/// To parse a wide table's definition again is costly.
bool options_may_matter(const Table& table, Exprs columns, bool writes, const Matching& match) {
  if (has_patterns(table.format))
    return writes || any_of(columns, [](ExprRef column) { return holds_times(column->type); });
  return writes && match.loses(kKnowsLz4Raw) &&
         to_lower(table.definition->sql).find("lz4raw") != std::string::npos;
}

/// A catalog keeps no options, so they come from the statement that made the table.
void check_table(const TableName& name, Exprs columns, bool writes, Span span, Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  const TableRef table = analysis.catalog.table(
      QualifiedName{std::string(kSessionCatalog), to_lower(name.database), to_lower(name.name)}
          .full_name());
  if (table == nullptr || table->definition == nullptr ||
      !options_may_matter(*table, columns, writes, match))
    return;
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
    check_options(table->format, create->storage.options, columns, writes, span, match);
}

void compare_char_partitions(PlanRef op, Matching& match) {
  const Relation& relation = op->get<Relation>();
  const Table* table = relation.table.value;
  if (table == nullptr || !match.new_dialect.enabled(setting::kCharVarcharAsString) ||
      !match.old_dialect.enabled(setting::kCharVarcharAsString) ||
      !match.differs_in(kComparisonsAlwaysPad)) {
    return;
  }
  for (const Column& key : table->partition_columns()) {
    if (!key.type.is(TypeKind::Char)) continue;
    for (const Site& site : match.new_map.sites()) {
      if (!site.node->is<Attribute>() || site.consumer == nullptr || !site.consumer->decides ||
          !match.new_dialect.same_name(name_of(site.node), key.name)) {
        continue;
      }
      match.report(kCharPartitionFilter, site.span,
                   formatted("only {} pads what this is compared with",
                             match.gains(kComparisonsAlwaysPad) ? match.new_release()
                                                                : match.old_release()));
    }
  }
}

void compare_reading(PlanRef op, const std::unordered_set<ExprId>& used, Matching& match) {
  const Relation& relation = op->get<Relation>();
  const ExprVector columns =
      filtered(op->output().take(op->output().size() - relation.partition_count),
               [&](ExprRef column) { return used.contains(id_of(column)); });
  check_table(relation.name, columns, false, op->span, match);
  compare_char_partitions(op, match);
  const auto meets = [&](const Behavior& behavior, std::string_view format, TypeKind kind) {
    return match.gains(behavior) && equals_ignoring_case(relation.format, format) &&
           any_of(columns, [&](ExprRef column) { return contains_kind(column->type, kind); });
  };
  const Span span = op->span;
  for (const ReadingChange& change : kReadingChanges) {
    if (!match.gains(change.behavior) || !contains(change.formats, to_lower(relation.format)) ||
        !any_of(columns, [&](ExprRef column) { return change.concerns(column->type); })) {
      continue;
    }
    match.report(kBadFileValue, span,
                 formatted("{} in these files is read in one way on {}, and in another on {}",
                           change.value, match.old_release(), match.new_release()));
    break;
  }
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
      check_table(write->table, write->query->output(), true, op->span, match);
    } else if (write != nullptr) {
      check_options(create->provider, create->storage.options, write->query->output(), true, {},
                    match);
    }
  });
}

const FindingKind kBadFileValue{
    .code = "bad-value-in-file",
    .impact = Impact::Corner,
    .summary =
        "A CSV or JSON table treats an odd value, such as one that does not fit its column, in "
        "another way. On 2.4 one such value makes the whole row NULL.",
    .example = {v2_4, v3_2,
                "CREATE TABLE counts (a INT, b INT) USING csv LOCATION 'counts';\n"
                "SELECT a, b FROM counts"},
};

const FindingKind kCharPartitionFilter{
    .code = "char-partition-filter",
    .impact = Impact::Changes,
    .summary =
        "On 3.1, a filter misses the short values of a CHAR partition if the session takes CHAR as "
        "STRING.",
    .example = {v3_1, v3_2,
                "CREATE TABLE zones (n INT, z CHAR(5)) USING parquet PARTITIONED BY (z);\n"
                "SET spark.sql.legacy.charVarcharAsString=true;\n"
                "SELECT n FROM zones WHERE z = 'ab'"},
};

const FindingKind kCsvNullInFile{
    .code = "csv-null-in-file",
    .impact = Impact::Changes,
    .summary = R"(From 3.3, a CSV table's files have nothing for NULL, where they had "". )"
               "That matters to other programs that read them.",
    .example = {v3_2, v3_5,
                "CREATE TABLE sheet (a INT, b INT) USING csv LOCATION 'sheet';\n"
                "INSERT OVERWRITE TABLE sheet VALUES (NULL, 1)"},
    .remedy = {&setting::kCsvQuotesNull},
};

const FindingKind kOldCodecName{
    .code = "old-codec-name",
    .impact = Impact::MayFail,
    .summary = "From 4.0, a write fails if the table's option compression is lz4raw.",
    .example = {v3_5, v4_1,
                "CREATE TABLE packed (n INT) USING parquet OPTIONS (compression 'lz4raw');\n"
                "INSERT INTO packed SELECT 1"},
    .needs_no_types = true,
};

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
