#pragma once

#include <map>
#include <tuple>

#include "explain/finding.hpp"

namespace sqlexplain {

/// The text at a place without its comments and layout. A long one ends in a hash.
std::string place_fingerprint(const Location& place);

/// Findings that were accepted. One is known by its file, its code and the text that it points at,
/// so it stays known when lines move.
class Baseline {
 public:
  /// An empty one. Files are named relative to the folder of `path`.
  explicit Baseline(std::string path) : path_(std::move(path)) {}
  /// Throws a `UsageError` if the file cannot be read, or is not a baseline of this version.
  static Baseline read(const std::string& path);

  void add(const Finding& finding);
  /// Whether it has the finding at each of its places. If so, those entries are used up.
  bool consume(const Finding& finding);
  /// How many entries have not been used up.
  std::size_t size() const;

  /// Throws a `UsageError` if the file cannot be written.
  void write() const;

 private:
  /// File, code and fingerprint.
  using Entry = std::tuple<std::string, std::string, std::string>;

  std::map<Entry, std::size_t> entries_of(const Finding& finding) const;

  std::string path_;
  std::map<Entry, std::size_t> counts_;
};

}  // namespace sqlexplain
