#include "driver/startup.hpp"
#include "driver/tasks.hpp"
#include "explain/input/files.hpp"
#include "explain/workers.hpp"
#include "report/json_report.hpp"

namespace sqlexplain {

ExitCode explain(const Request& request, Output& out) {
  ExitCode code = ExitCode::Clean;
  const std::string path = request.paths.empty() ? "-" : request.paths[0];
  const Script script = request.sql ? Script("<query>", *request.sql)
                                    : Script(display_name(path), read_text(path, request.encoding));
  Session session = startup_session(request, release_named(request.release));
  run_on_large_stack([&] {
    for (const Location& statement : script.statements()) {
      const AnalysisPtr analysis =
          session.run(script, statement, {.trace = request.steps.shows_any()});
      write_json(out, *analysis, request.steps);
      out.stream();
      if (analysis->status == Status::Error) code = ExitCode::Found;
      if (analysis->status == Status::Unsupported) code = worse(code, ExitCode::Incomplete);
    }
  });
  return code;
}

}  // namespace sqlexplain
