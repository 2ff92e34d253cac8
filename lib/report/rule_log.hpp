#pragma once

#include <memory>

#include "engine/observer.hpp"

namespace sqlexplain {

bool logs_rules(const std::string& level);

/// An observer that logs to standard error: at "debug" each rule with its plans, and at "trace"
/// also each coercion with its expressions. Null for a level that shows neither.
std::unique_ptr<Observer> rule_log(const std::string& level, const Dialect& dialect);

}  // namespace sqlexplain
