#include "driver/request.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "driver/tasks.hpp"

namespace sqlexplain {

ExitCode worse(ExitCode left, ExitCode right) {
  for (const ExitCode code : {ExitCode::Trouble, ExitCode::Found, ExitCode::Incomplete}) {
    if (left == code || right == code) return code;
  }
  return ExitCode::Clean;
}

void complain(std::string_view message) {
  std::fprintf(stderr, "sqlexplain: %s\n", printable(message).c_str());
}

ExitCode run(const Request& request) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    Output out = Output::to_descriptor(STDOUT_FILENO);
    const ExitCode code = request.task == Task::Check  ? check(request, out)
                          : request.task == Task::Dump ? dump(request, out)
                                                       : explain(request, out);
    out.flush();
    return code;
  } catch (const OutputClosed&) {
    return ExitCode::Trouble;
  } catch (const std::exception& failure) {
    complain(failure.what());
    return ExitCode::Trouble;
  }
}

}  // namespace sqlexplain
