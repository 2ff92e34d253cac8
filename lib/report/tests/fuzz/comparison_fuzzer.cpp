#include "report/explanation.hpp"
#include "report/tests/fuzz/fuzzing.hpp"

using namespace sqlexplain;

/// Explains a script on two releases down to the physical plan, as text, as the history of a line,
/// and as a page.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto script = fuzzing::script_of(data, size);
  if (!script) return -1;
  Session first{.configuration = Configuration(fuzzing::release_of(size))};
  Session second{.configuration = Configuration(fuzzing::release_of(size / kReleases.size()))};
  ExplanationOptions options{
      .summary_of = [](std::string_view rule, const Dialect&) { return rule; }};
  ExplanationOptions of_line = options;
  Output text;
  text.width = 60;
  Output page;
  const std::unique_ptr<Explanation> reports[] = {text_explanation(text, options),
                                                  text_explanation(text, of_line),
                                                  html_explanation(page, options)};
  for (const WrittenStatement& statement : script->statements) {
    const Compared both{side_by_side(statement, first, second, {.trace = true, .physical = true})};
    of_line.at = Position{statement.place.line(), 0};
    for (const auto& report : reports) report->add(both);
  }
  for (const auto& report : reports) report->finish();
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
  fuzzing::require(!any_of(text.buffer + page.buffer, is_control),
                   "a report has no control characters");
  return 0;
}
