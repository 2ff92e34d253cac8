#pragma once

#include <map>
#include <unordered_map>

#include "report/json.hpp"
#include "report/plan_changes.hpp"
#include "report/plan_parts.hpp"

/// What the parts of one statement's record refer to by number. Each text and operator is stored
/// once, however many plans have it.
namespace sqlexplain {

/// The statement's text and that of its views, and ranges in them. Nothing else of a file is kept.
class PageSources {
 public:
  explicit PageSources(const Location& statement);

  std::size_t range_of(const Location& place);
  std::vector<std::size_t> ranges_of(List<Span> spans, const Analysis& analysis);

  void write(Json& record) const;

 private:
  struct Text {
    /// As its author sees it.
    Location place;
    std::string shown;
    /// For each byte and for the end, where it stands in `shown`, in UTF-16 units.
    std::vector<std::uint32_t> offsets;
  };

  /// The text that holds the place. If there is none, the place becomes one.
  std::size_t text_of(const Location& seen);

  std::vector<Text> texts_;
  std::map<std::array<std::size_t, 3>, std::size_t> numbers_;
  Json ranges_ = Json::array();
};

class PagePlans {
 public:
  explicit PagePlans(PageSources& sources) : sources_(sources) {}

  /// `text` is that of the plan.
  std::size_t add(PlanRef plan, std::string_view text, const Analysis& analysis);
  /// An expression, as a plan of one line.
  std::size_t add(ExprRef expr, std::string_view text, const Analysis& analysis);

  const Origins& origins_of(const Analysis& analysis) {
    return origins_.try_emplace(&analysis, analysis).first->second;
  }

  void write(Json& record);

 private:
  std::size_t node_of(std::string_view content, List<Span> spans, const Analysis& analysis);
  std::size_t add_lines(List<PlanLine> lines, std::size_t index, PlanRef op,
                        const Analysis& analysis, Json& plan);

  PageSources& sources_;
  std::map<const Analysis*, Origins> origins_;
  std::unordered_map<std::string, std::size_t> text_numbers_;
  std::map<std::vector<std::size_t>, std::size_t> node_numbers_;
  std::unordered_map<PlanRef, std::size_t> plan_numbers_;
  Json texts_ = Json::array();
  Json nodes_ = Json::array();
  Json plans_ = Json::array();
};

/// `before` and `after` are the numbers of the plans whose changes these are.
Json diff_record(std::size_t before, std::size_t after, const PlanChanges& plans);

}  // namespace sqlexplain
