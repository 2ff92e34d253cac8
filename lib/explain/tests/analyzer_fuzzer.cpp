#include "explain/session.hpp"
#include "explain/tests/fuzzing.hpp"
#include "report/json_report.hpp"

using namespace sqlexplain;

/// Runs a script in a session, and reports each statement with its steps.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto script = fuzzing::script_of(data, size);
  if (!script) return -1;
  Session session{.configuration = Configuration(fuzzing::release_of(size))};
  for (const Location& place : script->statements()) {
    const AnalysisPtr analysis = session.run(*script, place, {.trace = true});
    if (analysis->error && analysis->error->kind->error_class == "INTERNAL_ERROR") {
      fuzzing::require(false, analysis->error->message.c_str());
    }
    Output out;
    write_json(out, *analysis, {});
    fuzzing::require(out.buffer.find('\n') == out.buffer.size() - 1, "an answer is one line");
  }
  return 0;
}
