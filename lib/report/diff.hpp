#pragma once

#include <vector>

#include "base/list.hpp"
#include "report/output.hpp"

namespace sqlexplain {

/// A run of items that was replaced by another. Either may be empty.
struct Change {
  std::size_t before_begin;
  std::size_t before_end;
  std::size_t after_begin;
  std::size_t after_end;
};

/// In order. Where a minimal answer would take long, it gives one large change.
std::vector<Change> differences(Names before, Names after);

/// Groups the changes that are close enough to share `context` unchanged items.
std::vector<List<Change>> hunks_of(const std::vector<Change>& changes, std::size_t context);

/// Without their line feeds.
std::vector<std::string_view> split_lines(std::string_view text);

/// Writes nothing if the texts are equal. `verbatim` keeps control characters, as a patch must.
void write_unified_diff(Output& out, std::string_view before_name, std::string_view before,
                        std::string_view after_name, std::string_view after, bool verbatim = false);

}  // namespace sqlexplain
