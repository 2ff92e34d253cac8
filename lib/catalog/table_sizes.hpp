#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sqlexplain {

struct Table;

/// The bytes in a size as Spark writes it, such as "10MB" or "-1". None for other text.
std::optional<double> byte_count(std::string_view text);
/// Such as "2.5 MB", rounded down.
std::string size_text(double bytes);

/// The sizes of tables' files, by patterns of their names.
class TableSizes {
 public:
  /// A pattern is matched with the table's name, with and without its database.
  void add(std::string_view pattern, double bytes);
  /// The last match, or else what the table's statistics say.
  std::optional<double> of(const Table& table) const;

 private:
  std::vector<std::pair<std::string, double>> entries_;
};

}  // namespace sqlexplain
