#include "report/json_report.hpp"
#include "report/tests/fuzz/fuzzing.hpp"
#include "session/session.hpp"

using namespace sqlexplain;

/// Runs a script through the analyzer, the optimizer and the planner, and reports each statement
/// with its steps.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto script = fuzzing::script_of(data, size);
  if (!script) return -1;
  Session session{.configuration = Configuration(fuzzing::release_of(size))};
  for (const WrittenStatement& statement : script->statements) {
    const AnalysisPtr analysis = session.run(statement, {.trace = true, .physical = true});
    // Spark has internal errors too, which are rejections.
    if (analysis->status == Status::Unsupported &&
        analysis->error->kind->error_class == "INTERNAL_ERROR") {
      fuzzing::require(false, analysis->error->message.c_str());
    }
    Output json;
    write_json(json, *analysis, {}, {});
    fuzzing::require(json.buffer.find('\n') == json.buffer.size() - 1, "an answer is one line");
  }
  return 0;
}
