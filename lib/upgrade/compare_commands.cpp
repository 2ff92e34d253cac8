// What differs in the text of a statement, and in commands without a query.

#include "base/text.hpp"
#include "dialect/location_settings.hpp"
#include "dialect/table_settings.hpp"
#include "parser/token_reader.hpp"
#include "tree/inspect.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

/// DESCRIBE FUNCTION is an error for a function that does not exist, and does not just say so.
constexpr Behavior kDescribedFunctionMustExist{since(v3_3)};
/// CREATE TABLE AS writes below the working folder, and reads below that of the database.
constexpr Behavior kRelativeLocationsPart{between(v3_1, v3_5)};
/// In the body of a SQL function, `user` and the like are calls even if a parameter has that name.
constexpr Behavior kCallsHideParameters{since(v4_2)};

constexpr Remedy kCreateOverFiles{&setting::kCreateOverFiles};

std::string_view name_of_release(const Analysis& analysis) {
  return release_name(analysis.dialect.release());
}

/// The first token that lies in a comment of the other release. Empty if there is none.
Span first_hidden(const std::vector<Token>& tokens, const std::vector<Token>& others) {
  auto other = others.begin();
  for (const Token& token : tokens) {
    while (other != others.end() && other->end <= token.begin) ++other;
    const bool overlaps = other != others.end() && other->begin < token.end;
    if (token.kind != TokenKind::End && !overlaps) return {token.begin, token.end};
  }
  return {};
}

void compare_comments(const Analysis& before, const Analysis& after,
                      std::vector<Detection>& found) {
  const std::string_view sql = after.text->sql;
  if (sql.find("/*") == std::string_view::npos && sql.find("\\\n") == std::string_view::npos)
    return;
  const std::vector<Token> old_tokens = tokenize(sql, before.dialect);
  const std::vector<Token> new_tokens = tokenize(sql, after.dialect);
  const Span lost = first_hidden(old_tokens, new_tokens);
  const Span span = lost.empty() ? first_hidden(new_tokens, old_tokens) : lost;
  if (span.empty()) return;
  found.push_back({&kCommentExtent, span,
                   formatted("this is SQL on {}, and part of a comment on {}",
                             name_of_release(lost.empty() ? after : before),
                             name_of_release(lost.empty() ? before : after))});
}

void compare_described_function(const Analysis& before, const Analysis& after,
                                std::vector<Detection>& found) {
  if (before.dialect.has(kDescribedFunctionMustExist) ||
      !after.dialect.has(kDescribedFunctionMustExist)) {
    return;
  }
  TokenReader words(after.text->sql);
  if (!words.next_token().is_any({"DESC", "DESCRIBE"}) || !words.accept("FUNCTION")) return;
  words.accept("EXTENDED");
  const std::vector<std::string_view> name = words.dotted_name();
  if (name.empty() || contains(Names{"between", "case"}, to_lower(name[0])) ||
      (name.size() == 1 && find_function(to_lower(name[0]), after.dialect) != nullptr) ||
      after.catalog.find_function(name, after.catalog.current_database()) != nullptr) {
    return;
  }
  found.push_back(
      {.kind = &kDescribedFunction,
       .message = formatted("nothing here defines {}, and {} fails if it does not exist",
                            join(name, "."), name_of_release(after)),
       // Without a metastore, no function outlives the session that made it.
       .certain = after.definitions_are_complete || !has_metastore(after.dialect)});
}

void compare_location(const Analysis& before, const Analysis& after,
                      std::vector<Detection>& found) {
  const auto* create = std::get_if<CreateTable>(&after.statement);
  if (create == nullptr || create->query == nullptr || create->if_not_exists ||
      (!create->storage.has_location &&
       find_property(create->storage.options, "path") == nullptr)) {
    return;
  }
  const PlanRef write = after.analyzed == nullptr ? nullptr : first_of<Write>(after.analyzed);
  if (write == nullptr || create->replace || equals_ignoring_case(create->provider, "delta") ||
      equals_ignoring_case(create->provider, "iceberg") || after.dialect.on_databricks() ||
      !before.dialect.enabled(setting::kCreateOverFiles) ||
      after.dialect.enabled(setting::kCreateOverFiles)) {
    return;
  }
  found.push_back(
      {.kind = &kLocationHasFiles,
       .message = formatted("files in the table's folder are replaced on {}, but fail {}",
                            name_of_release(before), name_of_release(after)),
       .notes = {"DROP TABLE leaves those files, so a job that runs twice meets them"},
       .remedy = &kCreateOverFiles});
}

/// The path after LOCATION, if it has neither a root, a scheme nor a variable. Otherwise empty.
Span relative_location(std::string_view sql) {
  TokenReader words(sql);
  for (Lexeme word = words.next_token(); word && !word.is("SELECT"); word = words.next_token()) {
    const Lexeme path = word.is("LOCATION") ? words.next_token() : Lexeme();
    if (path.kind != TokenKind::String) continue;
    const bool is_relative = !path.unquoted().starts_with('/') &&
                             path.text.find_first_of(":${") == std::string_view::npos;
    return is_relative ? Span{path.offset, path.end()} : Span{};
  }
  return {};
}

void compare_relative_location(const Analysis& before, const Analysis& after,
                               std::vector<Detection>& found) {
  const auto* create = std::get_if<CreateTable>(&after.statement);
  const bool parts = after.dialect.has(kRelativeLocationsPart);
  if (create == nullptr || create->query == nullptr || !create->storage.has_location ||
      parts == before.dialect.has(kRelativeLocationsPart) ||
      !contains(Names{"parquet", "orc", "json", "csv", "text"}, to_lower(create->provider))) {
    return;
  }
  const Span path = relative_location(after.text->sql);
  if (path.empty()) return;
  found.push_back({&kRelativeLocation, path,
                   formatted("the table has the query's rows on {}, but stays empty on {}",
                             name_of_release(parts ? before : after),
                             name_of_release(parts ? after : before))});
}

void compare_parameters(const Analysis& before, const Analysis& after,
                        std::vector<Detection>& found) {
  constexpr std::string_view kBareCalls[] = {"current_date", "current_time", "current_timestamp",
                                             "current_user", "session_user", "user"};
  const auto* create = std::get_if<CreateFunction>(&after.statement);
  if (create == nullptr || before.dialect.has(kCallsHideParameters) ||
      !after.dialect.has(kCallsHideParameters)) {
    return;
  }
  for (const RoutineField& parameter : create->routine.parameters) {
    if (!contains(kBareCalls, to_lower(parameter.name))) continue;
    found.push_back(
        {&kBinding,
         {},
         formatted("the name {} means the parameter on {} and a built-in function on {}",
                   parameter.name, name_of_release(before), name_of_release(after))});
  }
}

bool is_text_column(const TableCommand& command, std::string_view name, const Analysis& analysis) {
  const TableRef table =
      analysis.catalog.look_up(command.name, analysis.catalog.current_database(), analysis.dialect);
  return table != nullptr && any_of(table->columns, [&](const Column& column) {
           return column.type.is_string() && analysis.dialect.same_name(column.name, name);
         });
}

std::string value_text(ExprRef value) {
  const Value* text = value == nullptr ? nullptr : literal_value(value, kString);
  return text != nullptr ? formatted("'{}'", text->text()) : "NULL";
}

void compare_partition_specs(const Analysis& before, const Analysis& after,
                             std::vector<Detection>& found) {
  const auto* old_command = std::get_if<TableCommand>(&before.statement);
  const auto* command = std::get_if<TableCommand>(&after.statement);
  if (old_command == nullptr || command == nullptr ||
      old_command->partitions.size() != command->partitions.size()) {
    return;
  }
  for (std::size_t i = 0; i < command->partitions.size(); ++i) {
    const PartitionSpec& spec = command->partitions[i];
    const Exprs old_values = old_command->partitions[i].values;
    for (std::size_t j = 0; j < std::min(spec.values.size(), old_values.size()); ++j) {
      const std::string old_value = value_text(old_values[j]);
      const std::string new_value = value_text(spec.values[j]);
      if (old_value == new_value || !is_text_column(*command, spec.names[j], after)) continue;
      found.push_back(
          {&kPartitionValue, spec.span,
           formatted("this is the partition where {} is {} on {} and {} on {}", spec.names[j],
                     old_value, name_of_release(before), new_value, name_of_release(after))});
    }
  }
}

}  // namespace

std::vector<Detection> compare_commands(const Analysis& before, const Analysis& after) {
  std::vector<Detection> found;
  compare_comments(before, after, found);
  compare_described_function(before, after, found);
  compare_location(before, after, found);
  compare_relative_location(before, after, found);
  compare_partition_specs(before, after, found);
  compare_parameters(before, after, found);
  append(found, compare_command_output(before, after));
  return found;
}

const FindingKind kCommentExtent{
    .code = "comment-extent",
    .impact = Impact::Changes,
    .summary =
        "A comment ends elsewhere. From 3.0 a backslash at the end of its line takes in the "
        "next line, and later releases nest block comments.",
    .example = {v2_4, v3_2, "SELECT id FROM range(2) -- from d:\\in\\\nWHERE id = 1"},
    .needs_no_types = true,
};

const FindingKind kDescribedFunction{
    .code = "described-function",
    .impact = Impact::MayFail,
    .summary =
        "From 3.3, DESCRIBE FUNCTION is an error for a function that does not exist. "
        "Earlier releases give a row that says so.",
    .example = {v3_2, v3_3, "DESCRIBE FUNCTION tidy_up"},
};

const FindingKind kRelativeLocation{
    .code = "relative-location",
    .impact = Impact::Changes,
    .summary =
        "From 3.1 to 3.4, CREATE TABLE AS with a relative LOCATION writes into one folder, and "
        "the table reads another.",
    .example = {v2_4, v3_2, "CREATE TABLE earlier USING parquet LOCATION 'again' AS SELECT 1 AS n"},
    .needs_no_types = true,
};

const FindingKind kLocationHasFiles{
    .code = "location-has-files",
    .impact = Impact::MayFail,
    .summary =
        "From 3.2, CREATE TABLE AS refuses a LOCATION that has files in it, such as those "
        "of the job's last run.",
    .example = {v3_1, v3_2, "CREATE TABLE totals USING parquet LOCATION 'totals' AS SELECT 2 AS n"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
