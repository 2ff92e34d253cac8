#include "upgrade/old_meaning.hpp"

#include "parser/token_reader.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/value_text.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

std::string_view text_at(std::string_view sql, Span span) {
  return sql.substr(span.begin, span.end - span.begin);
}

Span span_of(std::size_t begin, std::size_t size) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(begin + size)};
}

/// The value of the whole constant that a site is part of, as a literal.
Edits constant_as_literal(const SiteMap& sites, const Site* site) {
  while (site->consumer != nullptr && site->consumer->op == nullptr &&
         site->consumer->node->foldable) {
    site = site->consumer;
  }
  ExprRef constant = site->node;
  Span span = site->span;
  // A text that the user asked for is the value, and what it was made from is not.
  if (const ExprRef written = as_written(site->used_value()); written->type.is_string()) {
    constant = written;
    span = written->span;
  }
  const Type type = constant->type;
  const auto needs_time_zone = [](ExprRef part) { return part->type.is_timestamp(); };
  if (!constant->foldable || constant->is<Literal>() || span.source != 0 || site->key.view != 0 ||
      (!type.is_string() && !type.is_numeric() && type != kBoolean && type != kDate) ||
      find(constant, kAny<Literal, Cast, Call>, needs_time_zone) != nullptr) {
    return {};
  }
  const std::optional<Value> value = sites.facts.constant(constant);
  if (!value || value->is_null()) return {};
  return {{span, literal_sql(*value, type, sites.analysis.dialect), {}, true}};
}

/// A column that is read by the name which the older release made up for it gets that name.
Edits alias_for_made_up_name(const SiteMap& sites, const Site& site) {
  const Site* source = site.node->is<Attribute>() ? sites.source_of(site) : nullptr;
  if (source == nullptr || source->op != nullptr || source->key.view != 0) return {};
  const ExprRef item = sites.facts.definition(site.node);
  if (item == nullptr || item->span.source != 0) return {};
  return {alias_edit(as_written(item)->span, name_of(site.node))};
}

/// The older release compared a condition with 0 or 1, and left no trace of that in its plan.
Edits condition_as_number(std::string_view sql, Span span) {
  std::vector<Lexeme> tokens;
  TokenReader reader(text_at(sql, span));
  while (const Lexeme token = reader.next_token()) tokens.push_back(token);
  const std::size_t count = tokens.size();
  if (count < 3 || !tokens[count - 1].is_any({"0", "1"}) ||
      !tokens[count - 2].is_any({"=", "==", "!=", "<>", "<=>"})) {
    return {};
  }
  const Span condition = span_of(span.begin, tokens[count - 3].end());
  return {{condition, "CAST({0} AS INT)", {condition}, true}};
}

/// The older release did nothing for a plus sign before a value.
Edits without_plus(const SiteMap& sites, std::string_view sql, Span span) {
  TokenReader reader(text_at(sql, span));
  if (!reader.accept("+")) return {};
  const Span operand{span.begin + reader.next_token().offset, span.end};
  const Site* site = sites.find({0, span.begin, span.end});
  if (site != nullptr && site->node->is<Call>() && site->operands.size() == 1) return {};
  return {{span, "{0}", {operand}, true}};
}

/// The older release took DIV for a division and a cast.
Edits division_and_cast(const Site& site) {
  if (site.arithmetic == nullptr || !is_call(site.arithmetic, Fn::Divide) ||
      site.operands.size() != 2 || site.uses.empty() || site.uses.front()->span != site.span ||
      site.converted_type() != kLong) {
    return {};
  }
  const auto operands =
      mapped(site.arithmetic->children, [](ExprRef operand) { return as_written(operand)->span; });
  return {{site.span, "CAST(({0}) / ({1}) AS BIGINT)", operands, false}};
}

/// Comments did not nest, so a second opening inside one meant nothing.
Edits unnested_comments(std::string_view sql, Span span) {
  Edits edits;
  if (!sql.substr(span.begin).starts_with("/*")) return edits;
  const std::size_t end = sql.find("*/", span.begin + 2);
  for (std::size_t at = sql.find("/*", span.begin + 2); end != sql.npos && at < end;
       at = sql.find("/*", at + 2)) {
    edits.push_back({span_of(at, 1), "/ ", {}, true});
  }
  return edits;
}

Edits quoted_key(const Analysis& before) {
  const Span key = span_of_set_key(before);
  if (key.empty() || text_at(before.text->sql, key).starts_with("spark.")) return {};
  // The older release takes the quotes for a part of the key.
  return {{key, "`{0}`", {key}, false}};
}

}  // namespace

std::vector<Edits> OldMeaning::spelled(Span span, Impact impact) {
  const std::string_view sql = before_.text->sql;
  const bool is_rejected = impact == Impact::Breaks;
  std::vector<Edits> rewrites;
  if (is_rejected) rewrites.push_back(quoted_key(before_));
  if (before_.analyzed != nullptr && span.source == 0 && !span.empty() && span.end <= sql.size() &&
      impact != Impact::MayFail) {
    if (!sites_) sites_.emplace(before_);
    rewrites.push_back(without_plus(*sites_, sql, span));
    if (is_rejected) rewrites.push_back(unnested_comments(sql, span));
    const Site* site = sites_->find({0, span.begin, span.end});
    if (site != nullptr && is_rejected) {
      rewrites.push_back(alias_for_made_up_name(*sites_, *site));
      rewrites.push_back(division_and_cast(*site));
      // An error may point at an argument, or at what holds the call.
      if (site->consumer != nullptr)
        rewrites.push_back(spelled_operand_casts(*sites_, *site->consumer, nullptr, target_));
      Edits& inner = rewrites.emplace_back();
      for (const Site* operand : site->operands)
        append(inner, spelled_operand_casts(*sites_, *operand, nullptr, target_));
    }
    if (is_rejected) rewrites.push_back(condition_as_number(sql, span));
    if (site != nullptr) {
      Edits literals = constant_as_literal(*sites_, site);
      for (const Site* operand : site->node->foldable ? std::vector<Site*>() : site->operands)
        append(literals, constant_as_literal(*sites_, operand));
      rewrites.push_back(std::move(literals));
    }
  }
  std::erase_if(rewrites, [](const Edits& edits) { return edits.empty(); });
  return rewrites;
}

}  // namespace sqlexplain
