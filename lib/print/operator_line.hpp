#pragma once

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "print/printer.hpp"
#include "tree/plans.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {

/// An operator's name and then its arguments, of which absent and empty ones are left out.
class Line {
 public:
  Line(Printer& printer, std::string_view name) : p_(printer) { p_ << name; }

  Printer& next() {
    p_ << (first_ ? " " : ", ");
    first_ = false;
    return p_;
  }
  Line& text(std::string_view argument) {
    if (!argument.empty()) next() << argument;
    return *this;
  }
  Line& number(std::int64_t value) { return text(std::to_string(value)); }
  Line& flag(bool value) { return text(value ? "true" : "false"); }
  Line& expr(ExprRef argument) {
    if (argument == nullptr) return *this;
    next() << argument;
    // A column that is an operator's whole argument shows its type, in place of the suffix L.
    if (!argument->is<Attribute>()) return *this;
    if (argument->type == kLong) p_.out.pop_back();
    p_ << ": " << type_name(argument->type, p_.dialect);
    return *this;
  }
  Line& exprs(Exprs items) {
    if (!items.empty()) (next() << "[").list(items) << "]";
    return *this;
  }
  Line& names(Names items) {
    return items.empty() ? *this : text(formatted("[{}]", join(items, ", ")));
  }
  Line& rows(List<Exprs> items, std::string_view row_class = "List") {
    const bool classes = p_.dialect.has(behavior::kRowsShowTheirClass);
    for (std::size_t i = 0; i < items.size(); ++i) {
      (i == 0 ? next() << "[" : p_ << ", ") << (classes ? row_class : "") << (classes ? "(" : "[");
      p_.list(items[i]) << (classes ? ")" : "]") << (i + 1 == items.size() ? "]" : "");
    }
    return *this;
  }
  Line& map(Names keys, const std::vector<std::string>& values) {
    const bool classes = p_.dialect.has(behavior::kMapsShowTheirClass);
    std::vector<std::string> entries(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
      entries[i] = formatted("{}{}{}", keys[i], classes ? " -> " : "=", values[i]);
    return keys.empty() ? *this
                        : text(formatted("{}{}{}", classes ? "Map(" : "[", join(entries, ", "),
                                         classes ? ")" : "]"));
  }
  void end(const Spelling& suffix) { p_ << p_.dialect.spell(suffix); }

 private:
  Printer& p_;
  bool first_ = true;
};

std::string_view strategy_name(JoinStrategy strategy);
std::string_view join_type_name(JoinType type);
void print_row_change(Printer& p, const ChangeRows& change);
/// Prints a physical operator if its line is not that of a logical one.
bool print_physical(Printer& p, PlanRef plan);
/// Prints the operator if its line needs more than a list of its members.
bool print_irregular(Printer& p, PlanRef plan);

}  // namespace sqlexplain
