#include "report/diff.hpp"

#include "base/tests/testing.hpp"

#include "base/text.hpp"
#include "report/plan_diff.hpp"

namespace sqlexplain {
namespace {

TEST_CASE("a unified diff has a hunk for each group of close changes") {
  Output out;
  write_unified_diff(out, "old", "a\nb\nc\nd\ne\nf\ng\nh\ni\n", "new", "A\nb\nc\nd\ne\nf\ng\nh\n");
  CHECK(out.buffer ==
        "--- old\n+++ new\n"
        "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
        "@@ -6,4 +6,3 @@\n f\n g\n h\n-i\n");
}

TEST_CASE("operators that only moved or became resolved are context") {
  Output out;
  write_plan_diff(out, {"'Project [a]\n+- Join\n   :- A\n   +- B\n",
                        "Project [a]\n+- Filter x\n   +- Join\n      :- A\n      +- B\n"});
  CHECK(out.buffer == "  Project [a]\n+ +- Filter x\n     +- Join\n");
}

TEST_CASE("only the changed words are highlighted") {
  Output out(true);
  write_plan_diff(out, {"Filter (a > 1)\n", "Filter (a > b)\n"});
  CHECK_THAT(out.buffer, ContainsSubstring("\x1b[1;7;31m1\x1b[0m") &&
                             ContainsSubstring("\x1b[1;7;32mb\x1b[0m"));
}

TEST_CASE("a terminal gets long lines wrapped, also those that are not UTF-8") {
  Output out;
  out.width = 60;
  write_plan_diff(out, {"Filter a\n", "Filter " + std::string(55, '\x80') + " b\n"});
  CHECK(split_lines(out.buffer).size() > 2);
}

TEST_CASE("wrapped rows fit the terminal, and split no word") {
  std::string columns;
  for (int i = 0; i < 30; ++i) columns += formatted("column_{}#{}, ", i, i);
  Output out;
  out.width = 60;
  write_plan_diff(out, {"Project [a]\n", formatted("Project [{}a]\n", columns.substr(0, 45))});
  write_plan_diff(out, {"Project [a]\n", formatted("Project [{}a]\n", columns)}, "|   ", 2);
  for (const std::string_view line : split_lines(out.buffer)) CHECK(display_width(line) <= 60);
  CHECK_THAT(out.buffer, ContainsSubstring("column_2#2") && ContainsSubstring("column_3#3"));
}

TEST_CASE("a deep hunk keeps its shape") {
  const auto plan = [](std::string_view leaf) {
    std::string text = "Top\n";
    for (std::size_t level = 0; level < 30; ++level)
      text += formatted("{}+- Step{}\n", std::string(3 * level, ' '), level);
    return formatted("{}{}+- {}\n", text, std::string(90, ' '), leaf);
  };
  Output out;
  write_plan_diff(out, {plan("Old"), plan("New")});
  CHECK(out.buffer == "  … +- Step29\n- …    +- Old\n+ …    +- New\n");
}

TEST_CASE("an operator faces the one of its name") {
  Output out;
  write_plan_diff(out, {"Filter a\n+- Range\n", "Project [b]\n+- Filter b\n   +- Range\n"});
  CHECK(out.buffer == "+ Project [b]\n- Filter a\n+ +- Filter b\n     +- Range\n");
}

TEST_CASE("between releases, generated code counts only if nothing else differs") {
  const std::string_view compiled = "*(1) Sort\n+- Scan default.t\n";
  CHECK(
      PlanChanges(compiled, "Adaptive\n+- Sort\n   +- Scan spark_catalog.default.t\n", Ids::Ignored)
          .before[0]
          .pieces.empty());
  CHECK(PlanChanges(compiled, "Sort\n+- Scan default.t\n", Ids::Ignored).changes.size() == 1);
}

TEST_CASE("a line feed in a literal starts no operator") {
  const std::vector<PlanLine> lines = plan_lines("Project [a\n   b]\n+- Filter\n   :  +- Range\n");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0].content == "Project [a\n   b]");
  CHECK(lines[2].level() == 3);
}

TEST_CASE("between releases, ids and the numbers of stages are no difference") {
  const std::string_view one = "*(2) Filter (a#1L > 5)\n+- Exchange [plan_id=7]\n";
  CHECK(PlanChanges(one, "*(13) Filter (a#20L > 5)\n+- Exchange [plan_id=12]\n", Ids::Ignored)
            .changes.empty());
  CHECK(PlanChanges(one, "*(2) Filter (a#1L > 6)\n+- Exchange [plan_id=7]\n", Ids::Ignored)
            .changes.size() == 1);
}

TEST_CASE("a command for a CI runner is disarmed also when it comes in pieces") {
  Output out;
  out.text(":").text(":error::a #").text("#").text("[error]b ##vs").text("o[c]");
  CHECK(out.buffer == "\\x3a:error::a #\\x23[error]b #\\x23vso[c]");
}

}  // namespace
}  // namespace sqlexplain
