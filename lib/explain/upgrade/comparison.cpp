#include "explain/upgrade/comparison.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "explain/upgrade/concerns.hpp"
#include "explain/upgrade/constants.hpp"
#include "explain/upgrade/conversions.hpp"
#include "explain/upgrade/rewrites.hpp"
#include "explain/upgrade/written_query.hpp"
#include "rules/hazards/hazards.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// Whether arithmetic in the two types gives the same number. Whole numbers in a double are exact
/// up to 2^53, and a conversion that could pass that is judged on its own.
bool rounds_alike(Type left, Type right) {
  if (!left.is_numeric() || !right.is_numeric() || left == right) return true;
  if (left.is_floating() || right.is_floating()) {
    return (left == kDouble && right.is_integral()) || (right == kDouble && left.is_integral());
  }
  const auto scale = [](Type type) { return type.is_decimal() ? std::max(type.scale(), 0) : 0; };
  return scale(left) == scale(right);
}

/// Finds the differences between two accepted analyses of a query.
class Matcher {
 public:
  Matcher(const SiteMap& before, const SiteMap& after)
      : old_(before),
        new_(after),
        old_dialect_(before.analysis.dialect),
        new_dialect_(after.analysis.dialect) {}

  std::vector<Difference> run() {
    compare_ctes();
    for (const Site& site : new_.sites()) differs(site);
    compare_columns();
    for (Hit& hit : find_upgrade_hazards(new_.analysis.analyzed, new_.facts, old_dialect_)) {
      if (!is_harmless(hit) && !joins_conversion(hit)) add_hazard(std::move(hit));
    }
    std::erase_if(found_, [](const Difference& merged) { return merged.concern == nullptr; });
    return std::move(found_);
  }

 private:
  /// Such as "int on 3.5 and bigint on 4.1".
  std::string on_each(std::string_view before, std::string_view after) const {
    return cat({before, " on ", release_name(old_dialect_.release()), " and ", after, " on ",
                release_name(new_dialect_.release())});
  }
  std::string on_each(Type before, Type after) const {
    return on_each(type_name(before, old_dialect_), type_name(after, new_dialect_));
  }
  bool same_type(Type left, Type right) const {
    return left == right || type_name(left, new_dialect_) == type_name(right, new_dialect_);
  }

  Difference& report(const Concern& concern, Span span, std::string message) {
    return found_.emplace_back(Difference{&concern, span, std::move(message)});
  }

  static void offer(Difference& difference, Edits edits) {
    if (!edits.empty()) difference.rewrites.push_back(std::move(edits));
  }

  Edits old_operand_casts(const Site& site) const {
    const Site* before = old_.find(site.key);
    return before == nullptr ? Edits() : spelled_operand_casts(old_, *before, &new_, new_dialect_);
  }

  void compare_ctes() {
    const auto outer_wins = [](const Dialect& dialect) {
      return dialect.value(setting::kCtePrecedence) == "LEGACY";
    };
    if (!new_.analysis.parsed->has(kAny<With>) && !new_.analysis.parsed->has(kAny<Subquery>))
      return;
    for (const PlanRef definition : shadowing_ctes(new_.analysis.parsed)) {
      if (outer_wins(old_dialect_) == outer_wins(new_dialect_)) return;
      const bool was_outer = outer_wins(old_dialect_);
      report(concern::kBinding, definition->span,
             cat({"the name ", definition->get<SubqueryAlias>().name.back(), " means ",
                  on_each(was_outer ? "the outer CTE" : "this CTE",
                          was_outer ? "this one" : "the outer one")}));
      ctes_differ_ = true;
    }
  }

  /// Whether the value that the site's consumer gets can differ. Only the first cause on the way
  /// from the data is reported.
  bool differs(const Site& site) {
    if (const auto [entry, added] = differing_.try_emplace(&site, false); !added) {
      return entry->second;
    }
    const Site* before = old_.find(site.key);
    const bool result = before == nullptr
                            ? inputs_differ(site)
                            : value_differs(*before, site) || casts_differ(*before, site);
    differing_[&site] = result;
    return result;
  }

  bool inputs_differ(const Site& site) {
    const Site* source = new_.source_of(site);
    bool any = source != nullptr && differs(*source);
    for (const Site* operand : site.operands) any = differs(*operand) || any;
    return any;
  }

  bool value_differs(const Site& before, const Site& after) {
    const bool whole_constant = after.node->foldable && before.node->foldable &&
                                after.op == nullptr &&
                                (after.consumer == nullptr || !after.consumer->node->foldable);
    if (whole_constant) {
      if (const std::optional<bool> verdict = constant_differs(before, after)) return *verdict;
    }
    return inputs_differ(after) || binding_differs(before, after) ||
           arithmetic_differs(before, after);
  }

  void settle(const Site& site) {
    for (const Site* operand : site.operands) {
      if (differing_.try_emplace(operand, false).second) settle(*operand);
    }
  }

  /// Nothing if a value is not known.
  std::optional<bool> constant_differs(const Site& before, const Site& after) {
    const std::optional<Value> old_value = old_.facts.constant(before.node);
    const std::optional<Value> new_value = new_.facts.constant(after.node);
    if (!old_value || !new_value) return std::nullopt;
    const std::optional<bool> same = same_meaning({*old_value, before.node->type, old_dialect_},
                                                  {*new_value, after.node->type, new_dialect_});
    if (!same) return std::nullopt;
    settle(after);
    if (*same) {
      equal_constants_.insert(&after);
      return false;
    }
    const std::string old_text = literal_sql(*old_value, before.node->type, old_dialect_);
    const std::string new_text = literal_sql(*new_value, after.node->type, new_dialect_);
    unequal_constants_[&after] = found_.size();
    Difference& difference =
        report(concern::kConstantValue, after.span, "this is " + on_each(old_text, new_text));
    offer(difference, old_operand_casts(after));
    if (after.node->is<Literal>() && after.key.view == 0) {
      offer(difference, {{before.span, old_text, {}, true}});
    }
    return true;
  }

  /// What a column stands for in the end: a stored column, or a site. Empty if it is not known.
  static std::string binding_of(const SiteMap& map, ExprRef column) {
    while (true) {
      if (const auto* outer = column->as<OuterReference>()) column = outer->column.value;
      if (is_call(column, Fn::CharReadPadding)) column = column->children.front();
      if (!column->is<Attribute>()) return "an expression of the select list";
      const ExprRef definition = map.facts.definition(column);
      if (definition == nullptr) return map.stored_name(column);
      column = without_casts(definition);
    }
  }

  bool binding_differs(const Site& before, const Site& after) {
    const auto is_column = [](ExprRef node) {
      return node->is<Attribute>() || node->is<OuterReference>();
    };
    if (ctes_differ_ || after.op != nullptr || after.consumer == nullptr ||
        before.consumer == nullptr || !is_column(before.node) || !is_column(after.node) ||
        !new_dialect_.same_name(name_of(before.node), name_of(after.node))) {
      return false;
    }
    const std::string old_meaning = binding_of(old_, before.node);
    const std::string new_meaning = binding_of(new_, after.node);
    if (old_meaning.empty() || new_meaning.empty() || old_meaning == new_meaning) return false;
    report(concern::kBinding, after.span,
           cat({"the name ", name_of(after.node), " means ", on_each(old_meaning, new_meaning)}));
    return true;
  }

  bool arithmetic_differs(const Site& before, const Site& after) {
    if (before.arithmetic == nullptr || after.arithmetic == nullptr ||
        before.arithmetic->get<Call>().function->id != after.arithmetic->get<Call>().function->id ||
        rounds_alike(before.node->type, after.node->type)) {
      return false;
    }
    Difference& difference =
        report(concern::kArithmeticType, after.span,
               cat({"this is computed in ", on_each(before.node->type, after.node->type),
                    ", which round differently"}));
    offer(difference, old_operand_casts(after));
    return true;
  }

  bool casts_differ(const Site& before, const Site& after) {
    const std::optional<ConversionChange> change = conversion_change({old_, new_, before, after});
    if (!change) return false;
    const Site& place = after.consumer != nullptr ? *after.consumer : after;
    if (!effects_.try_emplace(&place, Effect{found_.size(), change->effect}).second) return true;
    const bool converts_alike = same_type(before.converted_type(), after.converted_type());
    const std::string types =
        converts_alike
            ? cat({"is ", on_each(before.node->type, after.node->type), " before its cast"})
            : cat({"is used as ", on_each(before.converted_type(), after.converted_type())});
    Difference& difference = report(concern::kConversion, place.span,
                                    cat({subject_of(after), " ", types, ": ", change->effect}));
    if (!change->cause.empty()) difference.notes.push_back(change->cause);
    offer(difference,
          &place == &after ? spelled_cast(old_, before, new_dialect_) : old_operand_casts(place));
    return true;
  }

  std::string subject_of(const Site& site) const {
    constexpr std::size_t kLongestQuote = 40;
    if (site.is_column_of_input()) return cat({"column ", name_of(site.consumer->node)});
    const Span span = site.node->span;
    const std::string_view text =
        new_.analysis.tree.source(span.source).text.substr(span.begin, span.end - span.begin);
    return std::string(text.size() > kLongestQuote || contains(text, '\n') ? "an operand" : text);
  }

  /// The site at which the types of a column first part.
  const Site* origin_of_type(const Site* site) const {
    std::unordered_set<const Site*> visited{site};
    const auto parts = [&](const Site* input) {
      const Site* before = input == nullptr ? nullptr : old_.find(input->key);
      return before != nullptr && !same_type(before->node->type, input->node->type) &&
             visited.insert(input).second;
    };
    while (true) {
      const auto operand = std::find_if(site->operands.begin(), site->operands.end(), parts);
      const Site* source = new_.source_of(*site);
      if (operand == site->operands.end() && !parts(source)) return site;
      site = operand != site->operands.end() ? *operand : source;
    }
  }

  void compare_columns() {
    const ExprVector before = old_.analysis.columns();
    const ExprVector after = new_.analysis.columns();
    if (before.size() != after.size()) {
      report(concern::kColumnType, {},
             "the number of columns is " +
                 on_each(std::to_string(before.size()), std::to_string(after.size())));
      return;
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (!same_type(before[i]->type, after[i]->type)) report_column_type(i, before[i], after[i]);
      if (stores_names() && !new_dialect_.same_name(name_of(before[i]), name_of(after[i]))) {
        const Site* site = new_.source_of_column(after[i]);
        offer(report(concern::kColumnName, site != nullptr ? site->span : Span{},
                     "this column is stored as " +
                         on_each(backquoted(name_of(before[i])), backquoted(name_of(after[i])))),
              column_aliases(old_.analysis));
      }
    }
  }

  bool stores_names() const {
    const auto* view = std::get_if<CreateView>(&new_.analysis.statement);
    return std::holds_alternative<CreateTable>(new_.analysis.statement) ||
           (view != nullptr && view->scope == ViewScope::Permanent && view->columns.empty());
  }

  void report_column_type(std::size_t index, ExprRef before, ExprRef after) {
    const Site* source = new_.source_of_column(after);
    const Site* origin = source == nullptr ? nullptr : origin_of_type(source);
    const bool has_name = !metadata_of(after).generated_name &&
                          backquoted_if_needed(name_of(after)) == name_of(after);
    Difference difference{
        &concern::kColumnType, origin != nullptr ? origin->span : Span{},
        cat({"column ", has_name ? std::string(name_of(after)) : std::to_string(index + 1), " is ",
             on_each(before->type, after->type)})};
    if (origin != nullptr) {
      absorb_cause(*origin, difference);
      offer(difference, old_operand_casts(*origin));
    }
    offer(difference, column_cast(old_.analysis, index, after->type, new_dialect_));
    found_.push_back(std::move(difference));
  }

  /// Tells in one finding of a column's type and of the conversion behind it.
  void absorb_cause(const Site& origin, Difference& difference) {
    if (const auto effect = effects_.find(&origin); effect != effects_.end()) {
      Difference& cause = found_[effect->second.index];
      difference.message += ": " + effect->second.text;
      difference.notes = cause.notes;
      cause.concern = nullptr;
      effect->second.index = found_.size();
      return;
    }
    for (Difference& other : found_) {
      if (other.concern == &concern::kArithmeticType && other.span == origin.span)
        other.concern = nullptr;
    }
    for (const Site* operand : origin.operands) {
      for (const ExprRef use : operand->uses) {
        const ExprVector casts = new_.casts_of(*operand, use);
        if (casts.empty() || casts.back()->get<Cast>().inserted_by.value.empty()) continue;
        difference.notes = {
            cat({casts.back()->get<Cast>().inserted_by.value, " casts ", subject_of(*operand),
                 " to ", type_name(casts.back()->type, new_dialect_), " on ",
                 release_name(new_dialect_.release())})};
        return;
      }
    }
  }

  /// Whether the hazard lies inside a constant that was found to have one value.
  bool is_harmless(const Hit& hit) const {
    const Site* site = new_.site_of(hit.expr);
    // A cast belongs to the site below it, and so stands outside that site's value.
    if (site != nullptr && hit.expr->is<Cast>()) site = site->consumer;
    while (site != nullptr && site->node->foldable && !equal_constants_.contains(site))
      site = site->consumer;
    return equal_constants_.contains(site);
  }

  /// A cast that only the newer release adds already has a finding, which now also tells of this.
  bool joins_conversion(const Hit& hit) {
    const Site* site = hit.expr->is<Cast>() ? new_.site_of(hit.expr) : nullptr;
    const Site* before = site == nullptr ? nullptr : old_.find(site->key);
    if (before == nullptr || !before->converted_type().is_string() ||
        !effects_.contains(site->consumer))
      return false;
    std::vector<std::string>& notes = found_[effects_.at(site->consumer).index].notes;
    const std::string note =
        cat({"text that the cast cannot read fails on ", release_name(new_dialect_.release())});
    if (hit.hazard->about.impact == Impact::MayFail && !contains(notes, note))
      notes.push_back(note);
    return true;
  }

  void add_hazard(Hit hit) {
    const Hazard& hazard = *hit.hazard;
    std::string_view with = release_name(new_dialect_.release());
    std::string_view without = release_name(old_dialect_.release());
    if (hazard.present != nullptr && !hazard.present(new_dialect_)) std::swap(with, without);
    const std::string_view wording =
        hit.advice.consequence.empty() ? hazard.consequence : hit.advice.consequence;
    Difference& difference = report(hazard.about, hit.span, worded(wording, {with, without}));
    difference.hazard = &hazard;
    const Site* site = new_.site_of(hit.expr);
    if (hazard.about.impact == Impact::Changes && unequal_constants_.contains(site)) {
      Difference& values = found_[unequal_constants_.at(site)];
      difference.notes.push_back(values.message);
      values.concern = nullptr;
    }
    // Where the operands have other types now, the rewrite that restores those comes first.
    if (!hit.expr->is<Cast>() && effects_.contains(site)) return;
    const auto* cast = hit.expr->as<Cast>();
    if (cast != nullptr && !cast->written.value && cast->child->type.is_string() &&
        site != nullptr && hazard.about.impact == Impact::MayFail) {
      if (const Site* before = old_.find(site->key))
        offer(difference, spelled_cast(old_, *before, new_dialect_));
    }
    for (Edit& edit : hit.advice.edits) offer(difference, {std::move(edit)});
  }

  struct Effect {
    std::size_t index;
    std::string text;
  };

  const SiteMap& old_;
  const SiteMap& new_;
  const Dialect& old_dialect_;
  const Dialect& new_dialect_;
  bool ctes_differ_ = false;
  std::unordered_map<const Site*, bool> differing_;
  /// The sites that have a finding about the conversion of an operand.
  std::unordered_map<const Site*, Effect> effects_;
  std::unordered_set<const Site*> equal_constants_;
  /// Where in `found_` the constants with two values are.
  std::unordered_map<const Site*, std::size_t> unequal_constants_;
  std::vector<Difference> found_;
};

}  // namespace

Comparison::Comparison(const Analysis& older) : before(older) {
  if (before.analyzed != nullptr) sites_.emplace(before);
}

std::vector<Difference> Comparison::with(const Analysis& after, const EditedText* edited) const {
  if (after.error) {
    const Span span =
        edited != nullptr ? edited->original_span(after.error->span) : after.error->span;
    return {{&concern::kRejected, after.error->span, after.error->message, after.error->notes,
             nullptr,
             rewrites_for_error(before, sites_ ? &*sites_ : nullptr, *after.error, span,
                                after.dialect)}};
  }
  if (!sites_ || after.analyzed == nullptr) return {};
  std::vector<Difference> found = Matcher(*sites_, SiteMap(after, edited)).run();
  std::stable_sort(found.begin(), found.end(), [](const Difference& left, const Difference& right) {
    return std::pair(left.concern->impact, left.span.begin) <
           std::pair(right.concern->impact, right.span.begin);
  });
  return found;
}

}  // namespace sqlexplain
