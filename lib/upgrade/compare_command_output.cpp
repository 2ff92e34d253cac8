// What SHOW and DESCRIBE give to a program that reads their rows.

#include "parser/token_reader.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

struct OutputChange {
  InlineList<std::string_view, 4> first_words;
  InlineList<std::string_view, 4> second_words;
  Behavior behavior;
  /// `{0}` is the older release, and `{1}` the newer one.
  std::string_view message;
};

constexpr OutputChange kChanges[] = {
    {{"SHOW"},
     {"DATABASES", "SCHEMAS"},
     {since(v3_0)},
     "the column is called databaseName on {0}, and namespace on {1}"},
    {{"SHOW"},
     {"TABLES", "TABLE"},
     {since(v3_2)},
     "the first column is called database on {0}, and namespace on {1}"},
    {{"SHOW"},
     {"TBLPROPERTIES"},
     {since(v3_2)},
     "for one key this gives the value on {0}, and the key and the value on {1}"},
    {{"SHOW"},
     {"CREATE"},
     {since(v3_0)},
     "a Hive table is shown with STORED AS on {0}, and with USING on {1} unless AS SERDE follows"},
    {{"DESC", "DESCRIBE"},
     {"DATABASE", "SCHEMA", "NAMESPACE"},
     {since(v3_2)},
     "the columns have long names on {0}, and are info_name and info_value on {1}"},
};

}  // namespace

std::vector<Detection> compare_command_output(const Analysis& before, const Analysis& after) {
  if (after.analyzed != nullptr) return {};
  TokenReader words(after.text->sql);
  const Lexeme first = words.next_token();
  const Lexeme second = words.next_token();
  std::vector<Detection> found;
  for (const OutputChange& change : kChanges) {
    if (before.dialect.has(change.behavior) || !after.dialect.has(change.behavior) ||
        !any_of(change.first_words, [&](std::string_view word) { return first.is(word); }) ||
        !any_of(change.second_words, [&](std::string_view word) { return second.is(word); })) {
      continue;
    }
    found.push_back({&kCommandOutput,
                     {},
                     worded(change.message, {release_name(before.dialect.release()),
                                             release_name(after.dialect.release())})});
  }
  return found;
}

const FindingKind kCommandOutput{
    .code = "command-output",
    .impact = Impact::Corner,
    .summary =
        "SHOW or DESCRIBE gives other columns or another text. That matters only to a program "
        "that reads them.",
    .example = {v3_1, v3_2, "SHOW TABLES"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
