// Compiled in, since loading the shared libraries would slow every start.
#define FMT_HEADER_ONLY
#include "report/rule_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "report/output.hpp"

namespace sqlexplain {
namespace {

class RuleLog : public Observer {
 public:
  RuleLog(spdlog::level::level_enum level, Dialect dialect)
      : logger_("sqlexplain", std::make_shared<spdlog::sinks::stderr_sink_mt>()),
        dialect_(std::move(dialect)) {
    logger_.set_level(level);
    logger_.set_pattern("[%l] %v");
  }

  bool wants_everything() const override { return true; }

  void rule_ran(const RuleRun& run) override {
    Output entry;
    entry << run.rule << " (" << run.batch << ", pass " << run.pass << ", depth " << run.depth;
    entry << (run.before == run.after ? "): no change" : "): changed");
    (entry << "\n  before:\n").lines(plan_text(run.before), "    ");
    (entry << "  after:\n").lines(plan_text(run.after), "    ");
    entry.buffer.pop_back();
    logger_.log(spdlog::level::debug, spdlog::string_view_t(entry.buffer));
  }

  void coercion_ran(std::string_view rule, ExprRef before, ExprRef after) override {
    if (!logger_.should_log(spdlog::level::trace)) return;
    Output entry;
    entry << rule << (before == after ? ": no change" : ": changed");
    (entry << "\n  before: ").text(plan_text(before, dialect_));
    (entry << "\n  after:  ").text(plan_text(after, dialect_));
    logger_.log(spdlog::level::trace, spdlog::string_view_t(entry.buffer));
  }

 private:
  spdlog::logger logger_;
  Dialect dialect_;
};

}  // namespace

bool logs_rules(const std::string& level) {
  return spdlog::level::from_str(level) <= spdlog::level::debug;
}

std::unique_ptr<Observer> rule_log(const std::string& level, const Dialect& dialect) {
  if (!logs_rules(level)) return nullptr;
  return std::make_unique<RuleLog>(spdlog::level::from_str(level), dialect);
}

}  // namespace sqlexplain
