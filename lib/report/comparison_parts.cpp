#include "report/comparison_parts.hpp"

#include <map>

#include "report/diagnostic.hpp"

namespace sqlexplain {

std::string typing_text(const Typing& typing) {
  if (typing.casts.empty()) return typing.type;
  std::vector<std::string> rules;
  for (const Typing::Conversion& cast : typing.casts) {
    if (!contains(rules, cast.rule)) rules.emplace_back(cast.rule);
  }
  return formatted("{} -> {}, by {}", typing.type, typing.casts.back().to, listed(rules));
}

std::vector<HeadedFinding> findings_to_show(const SideBySide& both) {
  const Judgement& judgement = both.judgement;
  const auto& [first, second] = both.sides;
  if (judgement.obstacle) return {{*judgement.obstacle, "unsupported"}};
  if (judgement.verdict == Verdict::AlreadyBroken && !first.findings.empty() &&
      !second.findings.empty()) {
    if (first.findings[0].message == second.findings[0].message)
      return {{second.findings[0], "error"}};
    return {{first.findings[0], "error on " + first.name},
            {second.findings[0], "error on " + second.name}};
  }
  return mapped(judgement.findings, [](const Finding& finding) {
    return HeadedFinding{finding, std::string(heading_of(finding))};
  });
}

std::vector<std::pair<PhasePlan, PhasePlan>> plan_pairs(const SideBySide& both) {
  const std::vector<PhasePlan> first = phase_plans(*both.sides[0].analysis);
  const std::vector<PhasePlan> second = phase_plans(*both.sides[1].analysis);
  std::vector<std::pair<PhasePlan, PhasePlan>> pairs;
  for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
    if (first[i].plan != nullptr && second[i].plan != nullptr)
      pairs.emplace_back(first[i], second[i]);
  }
  return pairs;
}

std::vector<OperatorCount> operator_counts(PlanRef one, PlanRef other) {
  std::map<std::string, std::array<std::size_t, 2>> counts;
  for_each_operator(one, [&](PlanRef op) { ++counts[operator_name(op)][0]; });
  for_each_operator(other, [&](PlanRef op) { ++counts[operator_name(op)][1]; });
  std::vector<OperatorCount> differing;
  for (const auto& [name, sides] : counts) {
    if (sides[0] != sides[1]) differing.push_back({name, sides});
  }
  return differing;
}

std::vector<std::string> plan_caveats(const Analysis& analysis) {
  std::vector<std::string> caveats;
  const auto add = [&](std::string caveat) {
    if (!contains(caveats, caveat)) caveats.push_back(std::move(caveat));
  };
  // The planner repeats what the optimizer has said.
  for (const std::optional<Optimization>* phase : {&analysis.optimization, &analysis.physical}) {
    if (!*phase) continue;
    const Optimization& result = **phase;
    if (result.error) {
      add(formatted("{}: {}", result.spark_fails() ? "error" : "unsupported",
                    result.error->message));
    }
    for (const Gap& gap : result.gaps)
      add(formatted("incomplete at {}: {}", analysis.locate(gap.span).label(), gap.reason));
    for (const Gap& gap : result.size_decisions)
      add(formatted("size decides at {}: {}", analysis.locate(gap.span).label(), gap.reason));
  }
  return caveats;
}

}  // namespace sqlexplain
