#include "base/document.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

constexpr std::uint32_t kBlockSize = 128;

}  // namespace

Document::Document(std::string name, std::string text, Storage storage)
    : name_(std::move(name)),
      text_(std::move(text)),
      storage_(storage),
      line_begins_{0},
      code_points_{0} {
  const char* bytes = text_.c_str();
  for (std::uint32_t i = 0, size = text_.size(); i < size; ++i) {
    if (bytes[i] > '\r') continue;
    if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n')) {
      line_begins_.push_back(i + 1);
    }
  }
  for (std::size_t begin = 0; begin + kBlockSize <= text_.size(); begin += kBlockSize) {
    code_points_.push_back(code_points_.back() + count_code_points({bytes + begin, kBlockSize}));
  }
}

std::uint32_t Document::line_of(std::uint32_t offset) const {
  return std::upper_bound(line_begins_.begin(), line_begins_.end(), offset) - line_begins_.begin();
}

std::uint32_t Document::column_of(std::uint32_t offset) const {
  return 1 + code_points_before(offset) - code_points_before(line_begin(line_of(offset)));
}

std::string_view Document::line_text(std::uint32_t line) const {
  const std::size_t end = line < line_begins_.size() ? line_begins_[line] : text_.size();
  std::string_view content = text().substr(line_begin(line), end - line_begin(line));
  while (content.ends_with('\n') || content.ends_with('\r')) content.remove_suffix(1);
  return content;
}

std::uint32_t Document::code_points_before(std::uint32_t offset) const {
  const std::uint32_t rest = offset % kBlockSize;
  return code_points_[offset / kBlockSize] + count_code_points(text().substr(offset - rest, rest));
}

const Cell* Document::cell_at(std::uint32_t offset) const {
  const auto cell = std::partition_point(
      cells.begin(), cells.end(), [&](const Cell& each) { return each.offsets.back() < offset; });
  return cell != cells.end() && cell->offsets.front() <= offset ? &*cell : nullptr;
}

Location Location::as_seen() const {
  const Cell* cell = document->cell_at(begin);
  if (cell == nullptr) return *this;
  const auto in_cell = [&offsets = cell->offsets](std::uint32_t offset) -> std::uint32_t {
    return std::lower_bound(offsets.begin(), offsets.end() - 1, offset) - offsets.begin();
  };
  return {cell->source, in_cell(begin), in_cell(end)};
}

std::string Location::label() const {
  const Location seen = as_seen();
  return formatted("{}:{}:{}", seen.document->name(), seen.line(), seen.column());
}

Excerpt Excerpt::of(std::string sql) {
  const auto size = static_cast<std::uint32_t>(sql.size());
  return {{std::make_shared<Document>("<query>", sql), 0, size}, std::move(sql)};
}

Location Excerpt::locate(std::uint32_t begin, std::uint32_t end) const {
  const auto written = [&](std::uint32_t offset, bool is_end) {
    const auto later = std::partition_point(
        replacements.begin(), replacements.end(),
        [&](const Replacement& part) { return part.begin + (is_end ? 1 : 0) <= offset; });
    if (later == replacements.begin()) return place.begin + offset;
    const Replacement& part = *(later - 1);
    if (offset >= part.end) return part.written_end + (offset - part.end);
    return is_end ? part.written_end : part.written_begin;
  };
  const std::uint32_t first = std::min(written(begin, false), place.end);
  return {place.document, first, std::clamp(written(end, true), first, place.end)};
}

}  // namespace sqlexplain
