#include "upgrade/rewrites.hpp"

#include <utility>

#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "dialect/spark_settings.hpp"
#include "parser/token_reader.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "tree/columns.hpp"
#include "types/decimal_type.hpp"
#include "types/type_text.hpp"
#include "upgrade/conversions.hpp"
#include "upgrade/written_query.hpp"

namespace sqlexplain {
namespace {

/// The cast that makes `target` treat a value as having the type that it had before.
Edit cast_edit(Span span, Type from, Type to, const Dialect& target) {
  if (to.is_decimal() && to.scale() < 0) to = bounded_decimal(to.precision() - to.scale(), 0);
  const bool may_fail = target.ansi() && has_try_cast(target) && cast_parses_text(from, to);
  return {span,
          formatted("{}({{0}} AS {})", may_fail ? "try_cast" : "CAST", type_sql(to, target)),
          {span},
          true};
}

Edits item_casts(PlanRef query, std::size_t column, Type from, Type to, const Dialect& target) {
  return mapped(items_of_column(query, column),
                [&](ExprRef item) { return cast_edit(expression_span(item), from, to, target); });
}

/// The type of a value once the casts that the user wrote are done.
Type written_type(const SiteMap& map, const Site& site) {
  Type type = site.node->type;
  for (const ExprRef cast : map.casts_of(site, site.used_value())) {
    if (cast->get<Cast>().written.value) type = cast->type;
  }
  return type;
}

Edits cast_to_old_type(const SiteMap& map, const Site& site, const Dialect& target) {
  if (site.key.view != 0) return {};
  const Type from = written_type(map, site);
  if (!site.is_column_of_input()) {
    const Span span = as_written(site.used_value())->span;
    return {cast_edit(span, from, site.converted_type(), target)};
  }
  const PlanRef op = written_operator(map.analysis.parsed, site.op->span);
  if (op == nullptr || site.key.input > op->children.size()) return {};
  std::size_t column = site.key.column - 1;
  if (const auto* insert = op->as<Insert>(); insert != nullptr && !insert->columns.empty()) {
    const std::string_view name = name_of(site.consumer->node);
    for (column = 0; column < insert->columns.size(); ++column) {
      if (target.same_name(insert->columns[column], name)) break;
    }
  }
  return item_casts(op->children[site.key.input - 1], column, from, site.converted_type(), target);
}

bool needs_cast(const SiteMap& before, const Site& operand, const SiteMap* after,
                const Dialect& target) {
  const Type type = operand.converted_type();
  const bool was_cast = written_type(before, operand) != type;
  if (after == nullptr) {
    return was_cast && !(operand.op != nullptr && operand.op->is<Write>() &&
                         can_store_assign(written_type(before, operand), type, target));
  }
  const Site* now = after->find(operand.key);
  if (now == nullptr || (!was_cast && now->node->type == operand.node->type)) return false;
  return now->converted_type().kind() != type.kind() ||
         conversion_change({before, *after, operand, *now}).has_value();
}

/// `INTERVAL 2 MONTHS 5 DAYS` after a plus or minus becomes two intervals.
Edits split_interval(std::string_view sql, Span span) {
  const std::string_view before = trim(sql.substr(0, span.begin));
  TokenReader scanner(sql.substr(span.begin, span.end - span.begin));
  if (!scanner.accept("interval") || (!before.ends_with('+') && !before.ends_with('-'))) return {};
  std::string months;
  std::string rest;
  std::string amount;
  while (const Lexeme token = scanner.next_token()) {
    const std::string word = to_lower(token.text);
    if (token.kind != TokenKind::Word) {
      amount += token.text;
      continue;
    }
    const bool in_months = word.starts_with("year") || word.starts_with("month");
    (in_months ? months : rest) += formatted(" {} {}", std::exchange(amount, ""), token.text);
  }
  if (months.empty() || rest.empty()) return {};
  return {{span,
           formatted("INTERVAL{} {} INTERVAL{}", months, before.substr(before.size() - 1), rest),
           {},
           true}};
}

/// `count(t.*)` becomes a count of the columns.
Edits listed_columns(const SiteMap& sites, Span span) {
  for (const Site& site : sites.sites()) {
    const auto* call = site.node->as<AggregateCall>();
    if (call == nullptr || site.key.view != 0 || !is_call(call->function, Fn::Count) ||
        site.span.begin > span.begin || site.span.end < span.end ||
        !all_of(call->function->children, [](ExprRef each) { return each->is<Attribute>(); })) {
      continue;
    }
    const auto names = mapped(call->function->children, [](ExprRef column) {
      const Names qualifier = qualifier_of(column);
      return formatted("{}{}",
                       qualifier.empty() ? "" : backquoted_if_needed(qualifier.back()) + ".",
                       backquoted_if_needed(name_of(column)));
    });
    return {{site.span,
             formatted("count({}{})", call->distinct ? "DISTINCT " : "", join(names, ", ")),
             {},
             true}};
  }
  return {};
}

/// A comparison of a boolean with a number, which only the older coercion allows.
Edits boolean_as_number(const Site& site) {
  if (site.node->type != kBoolean || site.operands.size() != 1) return {};
  const Site& operand = *site.operands.front();
  if (operand.node->type != kBoolean) return {};
  return {{operand.span, "CAST({0} AS INT)", {operand.span}, true}};
}

Edits successor_setting(const Analysis& before, const Dialect& target) {
  const Span span = span_of_set_key(before);
  if (span.empty()) return {};
  const std::string_view key = std::get<Set>(before.statement).key;
  const SparkSetting* removed = find_spark_setting(key, target.release());
  if (removed == nullptr || removed->other_key.empty()) return {};
  // A successor of another name also takes other values.
  const bool renamed_only = removed->other_key.ends_with(key.substr(key.rfind('.')));
  return {{span, std::string(removed->other_key), {}, renamed_only}};
}

void add_cast_rewrites(const SiteMap& sites, Span span, const Dialect& target,
                       std::vector<Edits>& rewrites) {
  if (const Site* site = span.source == 0 ? sites.find({0, span.begin, span.end}) : nullptr) {
    const Edits operands = spelled_operand_casts(sites, *site, nullptr, target);
    const ExprVector casts = sites.casts_of(*site, site->used_value());
    const bool was_cast_back = any_of(
        casts, [&](ExprRef cast) { return cast->span == span && cast->type != site->node->type; });
    if (was_cast_back && !operands.empty()) {
      const Type type = casts.front()->type;
      rewrites.push_back(
          concatenated(operands, Edits{cast_edit(span, site->node->type, type, target)}));
    }
    rewrites.push_back(operands);
    rewrites.push_back(boolean_as_number(*site));
  }
  Edits columns;
  for (const Site& site : sites.sites()) {
    if (site.op != nullptr && !site.is_column_of_input() &&
        (site.span == span || site.op->is<Write>())) {
      append(columns, spelled_operand_casts(sites, site, nullptr, target));
    }
  }
  rewrites.push_back(columns);
}

}  // namespace

Edits spelled_operand_casts(const SiteMap& before, const Site& site, const SiteMap* after,
                            const Dialect& target) {
  // A constant follows the other operands once those have their old types.
  Edits constants;
  Edits others;
  for (const Site* operand : site.operands) {
    if (!needs_cast(before, *operand, after, target)) continue;
    const bool follows = operand->node->is<Literal>() && operand->node->type.is_numeric() &&
                         operand->converted_type().is_numeric();
    append(follows ? constants : others, cast_to_old_type(before, *operand, target));
  }
  return others.empty() ? constants : others;
}

Edits spelled_cast(const SiteMap& before, const Site& site, const Dialect& target) {
  if (written_type(before, site) == site.converted_type()) return {};
  return cast_to_old_type(before, site, target);
}

Edits column_cast(const Analysis& before, std::size_t column, Type now, const Dialect& target) {
  return item_casts(before.parsed, column, now, before.columns()[column]->type, target);
}

Edits column_alias(const Analysis& before, std::size_t column) {
  const ExprVector items = items_of_column(before.parsed, column);
  if (items.empty() || items.front()->is<Alias>()) return {};
  return {alias_edit(expression_span(items.front()), name_of(before.columns()[column]))};
}

Edits column_aliases(const Analysis& before) {
  Edits edits;
  for (std::size_t i = 0, count = before.columns().size(); i < count; ++i) {
    const ExprVector items = items_of_column(before.parsed, i);
    if (items.empty()) continue;
    const ExprRef item = items.front();
    if (!(item->is<UnresolvedAlias>() ? item->children.front() : item)->is<UnresolvedAttribute>())
      append(edits, column_alias(before, i));
  }
  return edits;
}

Edit alias_edit(Span expression, std::string_view name) {
  return {expression, formatted("{{0}} AS {}", backquoted_if_needed(name)), {expression}, true};
}

Edits with_plain_casts(Edits edits) {
  constexpr std::string_view kTryCast = "try_cast(";
  bool found = false;
  for (Edit& edit : edits) {
    if (!edit.pattern.starts_with(kTryCast)) continue;
    edit.pattern.replace(0, kTryCast.size(), "CAST(");
    found = true;
  }
  return found ? edits : Edits();
}

Span span_of_set_key(const Analysis& analysis) {
  const auto* set = std::get_if<Set>(&analysis.statement);
  const std::size_t at = set == nullptr ? std::string::npos : analysis.text->sql.find(set->key);
  if (at == std::string::npos) return {};
  return {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + set->key.size())};
}

std::vector<Edits> rewrites_for_error(const Analysis& before, const SiteMap* sites,
                                      const SqlError& error, Span span, const Dialect& target) {
  std::vector<Edits> rewrites;
  if (sites == nullptr) {
    rewrites.push_back(successor_setting(before, target));
  } else if (error.is(error::kViewColumnWithoutAlias)) {
    rewrites.push_back(column_aliases(before));
  } else if (error.phase == ErrorPhase::Parse) {
    if (span.source == 0) rewrites.push_back(split_interval(before.text->sql, span));
  } else {
    add_cast_rewrites(*sites, span, target, rewrites);
    if (span.source == 0 && !span.empty()) rewrites.push_back(listed_columns(*sites, span));
  }
  std::erase_if(rewrites, [](const Edits& edits) { return edits.empty(); });
  return rewrites;
}

}  // namespace sqlexplain
