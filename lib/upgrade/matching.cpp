#include "upgrade/matching.hpp"

#include "base/text.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {

std::string Matching::on_each(std::string_view before, std::string_view after) const {
  return formatted("{} on {} and {} on {}", before, old_release(), after, new_release());
}

std::string Matching::on_each(Type before, Type after) const {
  return on_each(type_name(before, old_dialect), type_name(after, new_dialect));
}

bool Matching::same_type(Type left, Type right) const {
  return left == right || type_name(left, new_dialect) == type_name(right, new_dialect);
}

Detection& Matching::report(const FindingKind& kind, Span span, std::string message) {
  return found.emplace_back(Detection{&kind, span.source == 0 ? span : Span{}, std::move(message)});
}

Edits Matching::old_operand_casts(const Site& site) const {
  const Site* before = old_map.find(site.key);
  return before == nullptr ? Edits()
                           : spelled_operand_casts(old_map, *before, &new_map, new_dialect);
}

std::string Matching::subject_of(const Site& site) const {
  constexpr std::size_t kLongestQuote = 40;
  if (site.is_column_of_input()) return formatted("column {}", name_of(site.consumer->node));
  const Span span = site.node->span;
  const std::string_view text =
      new_map.analysis.tree.source(span.source).text.substr(span.begin, span.end - span.begin);
  return std::string(text.size() > kLongestQuote || contains(text, '\n') ? "an operand" : text);
}

void for_each_as_written(PlanRef parsed, FunctionRef<void(PlanRef)> visit) {
  for_each_with_subqueries(parsed, [&](PlanRef op) {
    visit(op);
    if (const auto* with = op->as<With>()) {
      for (const PlanRef definition : with->definitions.value)
        for_each_as_written(definition, visit);
    }
  });
}

}  // namespace sqlexplain
