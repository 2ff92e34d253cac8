#include "source/hosts/mapped_text.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "source/hosts/host_limits.hpp"
#include "source/hosts/plain_sql.hpp"

namespace sqlexplain {
namespace {

/// Such as "params.day" for `params["day"]`.
std::string hole_name(std::string_view expression) {
  constexpr std::size_t kLongestName = 100;
  std::string name;
  char separator = 0;
  for (const char c : expression.substr(0, character_start(expression, kLongestName))) {
    if (is_word_byte(c)) {
      if (separator != 0 && !name.empty()) name += separator;
      name += c;
      separator = 0;
    } else if (c == '.' || c == '[') {
      separator = '.';
    } else if (separator == 0) {
      separator = '_';
    }
  }
  return name.empty() ? "_" : name;
}

}  // namespace

Origin Origin::through(const Origin& last) const {
  return {begin, std::max(end, last.end), literal == last.literal ? literal : 0, traits};
}

Origin Origin::with(std::uint16_t more) const {
  return {begin, end, literal, static_cast<std::uint16_t>(traits | more)};
}

MappedText MappedText::of(const DocumentRef& document, std::size_t begin, std::size_t end) {
  MappedText part{document, std::string(document->text().substr(begin, end - begin))};
  part.origins.reserve(end - begin);
  for (std::uint32_t at = begin; at < end; ++at) part.origins.push_back({at, at + 1, 1});
  return part;
}

MappedText MappedText::of(const DocumentRef& document) {
  limit::kHostCode.require(document->text().size(), {});
  return of(document, 0, document->text().size());
}

bool MappedText::has_holes() const {
  return any_of(origins,
                [](const Origin& origin) { return (origin.traits & quoting::kHole) != 0; });
}

Origin MappedText::origin_of(std::size_t begin, std::size_t end) const {
  return origins[begin].through(origins[end - 1]);
}

MappedText MappedText::slice(std::size_t begin, std::size_t end) const {
  MappedText part{document};
  part.append(*this, begin, end);
  return part;
}

MappedText MappedText::trimmed() const {
  const std::string_view kept = trim(text);
  const std::size_t begin = kept.empty() ? 0 : kept.data() - text.data();
  return slice(begin, begin + kept.size());
}

void MappedText::append(std::string_view bytes, const Origin& origin) {
  limit::kHostCode.require(size() + bytes.size(), {});
  text += bytes;
  origins.insert(origins.end(), bytes.size(), origin);
}

void MappedText::append(const MappedText& other, std::size_t begin, std::size_t end) {
  limit::kHostCode.require(size() + (end - begin), {});
  text.append(other.text, begin, end - begin);
  origins.insert(origins.end(), other.origins.data() + begin, other.origins.data() + end);
}

void MappedText::append_hole(std::string_view expression, const Origin& origin) {
  append("${" + hole_name(expression) + "}", origin.with(quoting::kHole | quoting::kFilled));
}

void MappedText::fill(const MappedText& value, const Origin& placeholder) {
  if (value.document == document && (contains(value.text, '\n') || opens_like_sql(value.text)))
    return append(value);
  const std::size_t start = size();
  append(value.text, placeholder.with(quoting::kFilled));
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.is_hole(i)) origins[start + i].traits |= quoting::kHole;
  }
}

void MappedText::add_traits(std::uint16_t traits) {
  for (Origin& origin : origins) origin.traits |= traits;
}

bool is_all_holes(const MappedText& text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_word_byte(text.text[i]) && !text.is_hole(i)) return false;
  }
  return true;
}

}  // namespace sqlexplain
