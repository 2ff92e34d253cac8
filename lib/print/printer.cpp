#include "print/printer.hpp"

#include <charconv>

#include "base/ascii.hpp"
#include "base/scoped_value.hpp"
#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "print/styles.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// In a made-up column name, the arguments of functions such as `nvl` are short too.
constexpr Behavior kNamesShortenReplacedCalls{since(v3_1)};
/// An error message shows an expression as a made-up column name would.
constexpr Behavior kErrorsShowColumnNames{since(v3_4)};

std::string rendered(ExprRef expr, Style style, const Dialect& dialect) {
  std::string text;
  Printer(text, style, dialect) << expr;
  return text;
}

std::string_view label_of(const Call& call, const Dialect& dialect) {
  if (!call.alias.value.empty()) return call.alias.value;
  const std::string_view label = dialect.spell(call.function->label);
  return label.empty() ? call.function->name : label;
}

void print_arguments(Printer& printer, Exprs arguments) {
  if (arguments.empty() && printer.out.ends_with(", ")) printer.out.resize(printer.out.size() - 2);
  printer.list(arguments);
}

void print_optional(Printer& printer, Exprs rest) {
  if (rest.empty()) {
    printer << "None";
  } else {
    printer << "Some(" << rest.front() << ")";
  }
}

void print_field(Printer& printer, std::string_view field, const Call& call) {
  const Dialect& dialect = printer.dialect;
  const Exprs arguments = call.function->replacement != nullptr ? call.held.value : call.arguments;
  if (field == "*") return print_arguments(printer, arguments);
  if (is_digit(field[0])) {
    const Exprs rest = arguments.drop(field[0] - '0');
    if (field.ends_with('?')) return print_optional(printer, rest);
    return print_arguments(printer, field.size() > 1 ? rest : rest.take(1));
  }
  if (field == "name") printer << label_of(call, dialect);
  if (field == "NAME") printer << to_upper(label_of(call, dialect));
  if (field == "held") print_arguments(printer, call.held.value);
  if (field == "zone") {
    printer << (call.has_time_zone ? formatted("Some({})", dialect.value(setting::kSessionTimeZone))
                                   : "None");
  }
  if (field == "seed") printer << (call.has_seed ? "Some(0)" : "None");
  if (field == "ansi") printer.flag(dialect.ansi());
  if (field == "!ansi") printer.flag(!dialect.ansi());
  if (field == "mode") printer << (dialect.ansi() ? "ANSI" : "LEGACY");
  if (field == "type") printer << type_constructor(call.type_argument, dialect);
  if (field == "text") printer << call.text_argument;
}

}  // namespace

Printer& Printer::operator<<(ExprRef expr) {
  (is_plan() ? print_plan_style : print_sql_style)(*this, expr);
  return *this;
}

Printer& Printer::number(std::int64_t value) {
  char digits[24];
  return *this << std::string_view(digits, std::to_chars(digits, std::end(digits), value).ptr);
}

Printer& Printer::list(Exprs exprs, std::string_view separator) {
  for (std::size_t i = 0; i < exprs.size(); ++i) {
    if (i > 0) out += separator;
    *this << exprs[i];
  }
  return *this;
}

void Printer::format(std::string_view pattern, const Call& call) {
  // The pieces are too short for a search or a copy to pay.
  while (!pattern.empty()) {
    if (pattern[0] != '{') {
      out += pattern[0];
      pattern.remove_prefix(1);
      continue;
    }
    std::size_t close = 1;
    while (pattern[close] != '}') ++close;
    print_field(*this, pattern.substr(1, close - 1), call);
    pattern.remove_prefix(close + 1);
    if (out.ends_with('(') && pattern.starts_with(", ") && call.arguments.empty())
      pattern.remove_prefix(2);
  }
}

void print_call(Printer& printer, const Call& call) {
  const Function& function = *call.function;
  const Dialect& dialect = printer.dialect;
  const bool stays_long = printer.style == Style::Name && function.replacement != nullptr &&
                          !dialect.has(kNamesShortenReplacedCalls);
  const ScopedValue style(printer.style, stays_long ? Style::Sql : printer.style);
  if (function.print != nullptr) return function.print(printer, call);
  const std::string_view pattern = dialect.spell(printer.is_plan() ? function.plan : function.sql);
  if (!pattern.empty()) return printer.format(pattern, call);
  if (!printer.is_plan() || !function.has(Trait::TimeZoneAware, dialect)) {
    return printer.format("{name}({*})", call);
  }
  printer.format(call.arguments.empty() ? "{name}({zone})" : "{name}({*}, {zone})", call);
}

void print_aggregate(Printer& printer, const AggregateCall& aggregate) {
  const std::size_t start = printer.out.size();
  const ScopedValue with_clauses(printer.in_aggregate, true);
  printer << aggregate.function;
  const std::size_t open = printer.out.find('(', start);
  if (aggregate.distinct && open != std::string::npos) {
    printer.out.insert(open + 1, printer.is_plan() ? "distinct " : "DISTINCT ");
  }
  if (aggregate.filter != nullptr) printer << " FILTER (WHERE " << aggregate.filter << ")";
}

void print_in_values(Printer& printer, Exprs values) {
  if (values.size() == 1) {
    printer << values[0];
    return;
  }
  const std::string_view quote = printer.is_plan() ? "" : "'";
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto* unresolved = values[i]->as<UnresolvedAttribute>();
    const std::string name = unresolved != nullptr ? dotted(unresolved->parts)
                             : is_named(values[i]) ? std::string(name_of(values[i]))
                                                   : formatted("_{}", i);
    printer << (i == 0 ? "named_struct(" : ", ") << quote << name << quote << ", " << values[i];
  }
  printer << ")";
}

std::string plan_text(ExprRef expr, const Dialect& dialect) {
  return rendered(expr, Style::Plan, dialect);
}
std::string sql_text(ExprRef expr, const Dialect& dialect) {
  return rendered(expr, Style::Sql, dialect);
}
std::string column_name(ExprRef expr, const Dialect& dialect) {
  return rendered(expr, Style::Name, dialect);
}

std::string error_text(ExprRef expr, const Dialect& dialect) {
  return rendered(expr, dialect.has(kErrorsShowColumnNames) ? Style::Name : Style::Sql, dialect);
}

std::string dotted(Names parts) {
  std::string name;
  for (const std::string_view& part : parts) {
    if (&part != parts.begin()) name += '.';
    if (contains(part, '.')) {
      name += formatted("`{}`", part);
    } else {
      name += part;
    }
  }
  return name;
}

}  // namespace sqlexplain
