#include "upgrade/sites.hpp"

#include "base/scoped_value.hpp"
#include "base/text.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Wrappers that hand a value on, perhaps converted.
bool passes_value(ExprRef expr) {
  return expr->is<Cast>() || is_call(expr, Fn::PromotePrecision) ||
         is_call(expr, Fn::CharWriteCheck) || is_call(expr, Fn::VarcharWriteCheck) ||
         is_call(expr, Fn::CharReadPadding);
}

ExprRef value_below(ExprRef expr) {
  while (passes_value(expr)) expr = expr->children.front();
  return expr;
}

}  // namespace

SiteMap::SiteMap(const Analysis& of, const EditedText* edited)
    : analysis(of), facts(of.analyzed), edited_(edited) {
  visit(of.analyzed);
}

std::optional<SiteKey> SiteMap::key_of(Span span) const {
  span = original(span);
  if (span.empty()) return std::nullopt;
  const std::string_view view = analysis.tree.source(span.source).view;
  return SiteKey{span.source == 0 ? 0 : std::hash<std::string_view>()(view), span.begin, span.end};
}

const Site* SiteMap::find(const SiteKey& key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? nullptr : found->second;
}

const Site* SiteMap::site_of(ExprRef expr) const {
  const std::optional<SiteKey> key = key_of(value_below(expr)->span);
  return key ? find(*key) : nullptr;
}

const Site* SiteMap::source_of(const Site& site) const {
  if (site.is_column_of_input() && !site.node->is<Attribute>()) return site_of(site.node);
  return site.op == nullptr ? source_of_column(site.node) : nullptr;
}

const Site* SiteMap::source_of_column(ExprRef column) const {
  if (const auto* outer = column->as<OuterReference>()) column = outer->column.value;
  if (const auto* subquery = column->as<Subquery>()) {
    const Exprs output = subquery->plan.value->output();
    if (!output.empty()) column = output.front();
  }
  if (!column->is<Attribute>()) return nullptr;
  const auto merged = merged_columns_.find(column->get<Attribute>().id);
  if (merged != merged_columns_.end()) return merged->second;
  const ExprRef definition = facts.definition(column);
  if (definition == nullptr) return nullptr;
  const Site* site = site_of(definition);
  const bool renames = definition->is<Attribute>() && (site == nullptr || site->node == column);
  return renames ? source_of_column(definition) : site;
}

ExprVector SiteMap::casts_of(const Site& site, ExprRef use) const {
  ExprVector casts;
  while (use != nullptr && (passes_value(use) || (site.is_column_of_input() && use != site.node))) {
    if (use->is<Cast>()) casts.push_back(use);
    use = passes_value(use) ? use->children.front() : facts.definition(use);
  }
  return {casts.rbegin(), casts.rend()};
}

std::string SiteMap::stored_name(ExprRef column) const {
  const auto found = relations_.find(column->get<Attribute>().id);
  if (found == relations_.end()) return {};
  return to_lower(formatted("{}.{}", found->second->get<Relation>().name.name, name_of(column)));
}

Site& SiteMap::add(const SiteKey& key, ExprRef node, Span span, Site* consumer) {
  Site*& site = by_key_[key];
  if (site == nullptr) {
    site = &sites_.emplace_back(Site{key, span.source == 0 ? span : statement_span_, node});
  }
  if (site->consumer == nullptr && consumer != nullptr) {
    site->consumer = consumer;
    consumer->operands.push_back(site);
  }
  return *site;
}

void SiteMap::visit(PlanRef op) {
  if (!seen_.insert(op).second) return;
  const ScopedValue reference(statement_span_, op->span.source == 0 ? op->span : statement_span_);
  if (const auto* write = op->as<Write>()) {
    add_columns(op, write->columns.value);
  } else if ((op->is<Union>() && !op->child()->is<Write>()) || op->is<SetOperation>()) {
    add_columns(op, op->output());
  } else if (op->is<Relation>()) {
    for (const ExprRef column : op->output()) relations_[id_of(column)] = op;
  }
  const bool filters = op->is<Filter>() || op->is<Join>();
  for (const ExprRef expr : op->expressions)
    visit(expr, nullptr, filters || selects_rows(op, expr));
  for (const PlanRef child : op->children) visit(child);
}

void SiteMap::add_columns(PlanRef op, Exprs columns) {
  std::optional<SiteKey> key = key_of(op->span);
  for (std::size_t i = 0; key && i < columns.size(); ++i) {
    ++key->column;
    if (find(*key) != nullptr) return;
    Site& merged = add(*key, columns[i], op->span, nullptr);
    merged.op = op;
    merged_columns_.try_emplace(id_of(columns[i]), &merged);
    if (const auto* write = op->as<Write>()) {
      if (const ExprRef source = write->source_of(i)) add_input_column(merged, source, 1);
      continue;
    }
    std::uint32_t input = 0;
    for (const PlanRef child : op->children) {
      if (i < child->output().size()) add_input_column(merged, child->output()[i], ++input);
    }
  }
}

void SiteMap::add_input_column(Site& merged, ExprRef column, std::uint32_t input) {
  ExprRef value = column;
  while (const ExprRef definition = facts.definition(value)) {
    absorbed_.insert(id_of(value));
    value = value_below(definition);
  }
  SiteKey key = merged.key;
  key.input = input;
  Site& site = add(key, value, merged.op->span, &merged);
  site.op = merged.op;
  site.uses.push_back(column);
}

void SiteMap::visit(ExprRef expr, Site* consumer, bool decides) {
  bool absorbed = false;
  if (const auto* alias = expr->as<Alias>()) {
    absorbed = absorbed_.contains(alias->id);
    expr = alias->child;
  }
  const ExprRef value = value_below(expr);
  Site* site = consumer;
  const std::optional<SiteKey> key = value->is<SortOrder>() ? std::nullopt : key_of(value->span);
  if (key && (consumer == nullptr || *key != consumer->key)) {
    site = &add(*key, value, value->span, consumer);
    if (site->node->is<Attribute>() && !value->is<Attribute>()) site->node = value;
    site->decides = decides;
    if (value != expr && !absorbed) site->uses.push_back(expr);
  }
  if (site != nullptr && (has_trait(value, Trait::Arithmetic, analysis.dialect) ||
                          is_call(value, Fn::Sum) || is_call(value, Fn::Average))) {
    site->arithmetic = value;
  }
  if (const auto* subquery = value->as<Subquery>()) return visit(subquery->plan.value);
  const bool expands = value->is<Call>() && value->get<Call>().function->replacement != nullptr;
  for (std::size_t i = 0; i < value->children.size(); ++i) {
    visit(child_as_run(value, i, *analysis.analyzed->tree), site,
          expands ? decides : child_decides(value, decides, i));
  }
}

}  // namespace sqlexplain
