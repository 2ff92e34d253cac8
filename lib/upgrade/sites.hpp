#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "session/analysis.hpp"
#include "upgrade/edited_text.hpp"

namespace sqlexplain {

/// Names a piece of source text in the same way on every release.
struct SiteKey {
  /// The hash of the view's name, or zero for the statement.
  std::size_t view = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// For a column of a set operation or an INSERT, its position and that of the input, from 1.
  std::uint32_t column = 0;
  std::uint32_t input = 0;

  bool operator==(const SiteKey&) const = default;
};

struct SiteKeyHash {
  std::size_t operator()(const SiteKey& key) const {
    return (((key.view * 31 + key.begin) * 65'599 + key.end) * 31 + key.column) * 31 + key.input;
  }
};

/// What one analysis made of one expression of the source. Casts are not sites: they belong to the
/// site whose value they convert, whoever wrote them and wherever in the plan they stand.
struct Site {
  /// What its consumer gets.
  ExprRef used_value() const { return uses.empty() ? node : uses.front(); }
  Type converted_type() const { return used_value()->type; }
  bool is_column_of_input() const { return key.input != 0; }

  SiteKey key;
  /// Its span in the analyzed statement or, inside a view, that of the view's name.
  Span span;
  ExprRef node = nullptr;
  /// For each place where its value is converted, the outermost cast.
  ExprVector uses;
  Site* consumer = nullptr;
  std::vector<Site*> operands;
  /// The arithmetic or sum that it stands for, or null.
  ExprRef arithmetic = nullptr;
  /// It is a condition in which NULL counts as false.
  bool decides = false;
  /// The set operation or INSERT whose column it is, or null.
  PlanRef op = nullptr;
};

/// The sites of an analyzed statement.
class SiteMap {
 public:
  /// With `edited`, the analysis is of that text, and keys are those of the original.
  explicit SiteMap(const Analysis& of, const EditedText* edited = nullptr);

  /// Consumers come before their operands.
  const std::deque<Site>& sites() const { return sites_; }
  const Site* find(const SiteKey& key) const;
  /// The site of an expression, below its casts. Null if it has none.
  const Site* site_of(ExprRef expr) const;
  /// For a column, the site that computes it. Null for a stored column.
  const Site* source_of(const Site& site) const;
  const Site* source_of_column(ExprRef column) const;
  /// The casts from a site's value up to one of its uses, innermost first.
  ExprVector casts_of(const Site& site, ExprRef use) const;
  /// Where a span of the analyzed text is in the original. Empty if an edit added one of its ends.
  Span original(Span span) const {
    return edited_ != nullptr ? edited_->original_span(span) : span;
  }
  /// The table and name of a stored column. Empty for any other.
  std::string stored_name(ExprRef column) const;

  const Analysis& analysis;
  mutable ValueFacts facts;

 private:
  std::optional<SiteKey> key_of(Span span) const;
  Site& add(const SiteKey& key, ExprRef node, Span span, Site* consumer);
  void visit(PlanRef op);
  void visit(ExprRef expr, Site* consumer, bool decides);
  void add_columns(PlanRef op, Exprs columns);
  void add_input_column(Site& merged, ExprRef column, std::uint32_t input);

  const EditedText* edited_;
  std::deque<Site> sites_;
  std::unordered_map<SiteKey, Site*, SiteKeyHash> by_key_;
  std::unordered_map<ExprId, const Site*> merged_columns_;
  std::unordered_map<ExprId, PlanRef> relations_;
  /// Aliases whose casts already count for a column of a set operation or an INSERT.
  std::unordered_set<ExprId> absorbed_;
  std::unordered_set<PlanRef> seen_;
  Span statement_span_;
};

/// One expression of the source on the two releases.
struct SitePair {
  const SiteMap& old_map;
  const SiteMap& new_map;
  const Site& before;
  const Site& after;
};

}  // namespace sqlexplain
