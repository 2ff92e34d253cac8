// The hazards that apply, less those that a finding about values already covers.

#include "base/text.hpp"
#include "rules/findings/detection.hpp"
#include "upgrade/matching.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

/// Whether the hazard lies inside a constant that was found to have one value.
bool is_harmless(const Detection& hit, const Matching& match) {
  if (hit.expr->is<Literal>()) return false;
  const Site* site = match.new_map.site_of(hit.expr);
  // A cast belongs to the site below it, and so stands outside that site's value.
  if (site != nullptr && hit.expr->is<Cast>()) site = site->consumer;
  while (site != nullptr && site->node->foldable && !match.equal_constants.contains(site))
    site = site->consumer;
  return match.equal_constants.contains(site);
}

std::string consequence_of(const Detection& hit, const Matching& match) {
  const FindingKind& hazard = *hit.kind;
  std::string_view with = match.new_release();
  std::string_view without = match.old_release();
  if (hazard.present != nullptr && !hazard.present(match.new_dialect)) std::swap(with, without);
  return worded(hit.message.empty() ? hazard.consequence : hit.message, {with, without});
}

/// The finding about a cast that only the newer release adds, or null.
Detection* conversion_of(const Detection& hit, Matching& match) {
  const Site* site = hit.expr->is<Cast>() ? match.new_map.site_of(hit.expr) : nullptr;
  const Site* before = site == nullptr ? nullptr : match.old_map.find(site->key);
  if (before == nullptr || !before->converted_type().is_string() ||
      !match.conversions.contains(site->consumer))
    return nullptr;
  return &match.found[match.conversions.at(site->consumer).index];
}

bool is_certain_failure(const Detection& hit) {
  return impact_of(*hit.kind, hit.certain) == Impact::Breaks;
}

/// Such a finding now also tells of the hazard. A certain failure matters more, and takes its
/// place.
bool joins_conversion(const Detection& hit, Matching& match) {
  Detection* conversion = conversion_of(hit, match);
  if (conversion == nullptr) return false;
  if (is_certain_failure(hit) && is_certain_failure(*conversion)) {
    conversion->effects.push_back(hit.span);
    return true;
  }
  if (is_certain_failure(hit)) {
    conversion->notes = {conversion->message};
    conversion->message = consequence_of(hit, match);
    conversion->kind = hit.kind;
    conversion->span = hit.span;
    conversion->remedy = hit.remedy;
    conversion->expr = hit.expr;
    conversion->certain = true;
    return true;
  }
  std::vector<std::string>& notes = conversion->notes;
  const std::string note =
      formatted("text that the cast cannot read fails on {}", match.new_release());
  if (hit.kind->impact == Impact::MayFail && !contains(notes, note)) notes.push_back(note);
  return true;
}

/// A rare value that the statement itself holds is a change, and not just a note.
void add_witness(const Detection& hit, Matching& match) {
  const Site* site = match.new_map.site_of(hit.expr);
  if (match.unequal_constants.contains(site)) return;
  const std::string message =
      "the statement holds a value for which this differs: " + consequence_of(hit, match);
  match.report(kConstantValue, hit.span, message).remedy = hit.remedy;
}

void add_hazard(const Detection& hit, Matching& match) {
  const FindingKind& hazard = *hit.kind;
  Detection& difference = match.report(hazard, hit.span, consequence_of(hit, match));
  difference.remedy = hit.remedy;
  difference.notes = hit.notes;
  difference.expr = hit.expr;
  difference.certain = is_certain_failure(hit);
  const Site* site = match.new_map.site_of(hit.expr);
  if (hazard.impact == Impact::Changes && match.unequal_constants.contains(site)) {
    Detection& values = match.found[match.unequal_constants.at(site)];
    difference.notes.push_back(values.message);
    values.kind = nullptr;
  }
  // Where the operands have other types now, the rewrite that restores those comes first.
  if (!hit.expr->is<Cast>() && match.conversions.contains(site)) return;
  const auto* cast = hit.expr->as<Cast>();
  if (cast != nullptr && !cast->written.value && cast->child->type.is_string() && site != nullptr &&
      hazard.impact == Impact::MayFail) {
    if (const Site* before = match.old_map.find(site->key))
      difference.offer(spelled_cast(match.old_map, *before, match.new_dialect));
  }
  append(difference.rewrites, hit.rewrites);
}

}  // namespace

void compare_hazards(Matching& match) {
  const SiteMap& sites = match.new_map;
  for (Detection& hit :
       find_upgrade_hazards(sites.analysis.analyzed, sites.facts, match.old_dialect)) {
    if (is_harmless(hit, match) || joins_conversion(hit, match)) continue;
    if (hit.certain && hit.kind->impact == Impact::Corner) add_witness(hit, match);
    add_hazard(hit, match);
  }
}

}  // namespace sqlexplain
