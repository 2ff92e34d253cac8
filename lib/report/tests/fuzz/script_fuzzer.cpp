#include "diagnostics/error.hpp"
#include "report/tests/fuzz/fuzzing.hpp"
#include "source/variables.hpp"

using namespace sqlexplain;

/// Cuts a script or a notebook into statements, and replaces their variables.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto script = fuzzing::script_of(data, size);
  if (!script) return -1;
  Variables variables;
  variables.set("a", "1;\r\n2");
  variables.set("b", "${a}${a}");
  variables.set("c", "${c}");
  for (const auto& [name, value] : script->widgets) variables.supply_widget_default(name, value);

  std::uint32_t earliest = 0;
  for (const WrittenStatement& statement : script->statements) {
    const Location& place = statement.place;
    fuzzing::require(earliest <= place.begin && place.begin < place.end &&
                         place.end <= script->document->text().size(),
                     "statements are in order and inside the file");
    // A template's value may hold the end of one statement and the start of the next.
    earliest = statement.embedding ? place.begin : place.end;
    try {
      const Excerpt text = expanded(statement, variables);
      const auto length = static_cast<std::uint32_t>(text.sql.size());
      const Location half = text.locate(length / 2, length);
      fuzzing::require(place.begin <= half.begin && half.end <= place.end,
                       "a part of a statement lies inside it");
    } catch (const SqlError& refusal) {
      fuzzing::require(!refusal.message.empty(), "a refusal has a message");
    }
  }
  return 0;
}
