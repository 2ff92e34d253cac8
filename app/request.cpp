#include "app/request.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <new>

#include "app/commands/commands.hpp"
#include "app/lookup.hpp"
#include "project/system_tuning.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

ExitCode perform(const Request& request, Output& out) {
  if (!request.steps.rule.empty()) known_rule(request.steps.rule);
  if (request.at && request.task != Task::Explain) throw UsageError("--at is only for explaining");
  if (request.format == "html" && out.width != 0)
    throw UsageError("--format html writes a page; send it to a file, as with > page.html");
  switch (request.task) {
    case Task::Explain: break;
    case Task::Check: return check(request, out);
    case Task::Dump: return dump(request, out);
    case Task::Schema: return print_schema(request, out);
    case Task::Rules: return show_rules(request, out);
    case Task::Functions: return show_functions(request, out);
    case Task::Settings: return show_settings(request, out);
  }
  return explain(request, out);
}

}  // namespace

ExitCode worse(ExitCode left, ExitCode right) {
  for (const ExitCode code : {ExitCode::Trouble, ExitCode::Found, ExitCode::Incomplete}) {
    if (left == code || right == code) return code;
  }
  return ExitCode::Clean;
}

void complain(std::string_view message) {
  Output line;
  (line << "sqlexplain: ").text(message) << "\n";
  std::fputs(line.buffer.c_str(), stderr);
}

ExitCode run(const Request& request) {
  keep_freed_memory();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    Output out = Output::to_descriptor(STDOUT_FILENO);
    const ExitCode code = perform(request, out);
    out.flush();
    return code;
  } catch (const OutputClosed&) {
    return ExitCode::Trouble;
  } catch (const std::bad_alloc&) {
    complain("there is not enough memory");
    return ExitCode::Trouble;
  } catch (const std::exception& failure) {
    complain(failure.what());
    return ExitCode::Trouble;
  }
}

}  // namespace sqlexplain
