#include "source/hosts/embedding.hpp"

#include <algorithm>
#include <optional>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

using namespace quoting;

/// Each byte that does not simply follow the one before it in the file starts a replacement.
std::vector<Excerpt::Replacement> replacements_of(const MappedText& sql) {
  std::vector<Excerpt::Replacement> parts;
  std::uint32_t expected = sql.origins.empty() ? 0 : sql.origins[0].begin;
  for (std::uint32_t at = 0, next = 0; at < sql.size(); at = next) {
    const Origin& origin = sql.origins[at];
    for (next = at + 1; next < sql.size() && sql.origins[next].begin == origin.begin;) ++next;
    if (origin.begin != expected || origin.end != origin.begin + 1 || next != at + 1)
      parts.push_back({origin.begin, origin.end, at, next});
    expected = origin.end;
  }
  return parts;
}

std::string in_shell(char c, std::uint16_t traits) {
  if (c == '\'' && (traits & kSingleQuotes) != 0) return R"('\'')";
  const bool is_special =
      c == '$' || c == '`' || c == '\\' || (c == '"' && (traits & kDoubleQuotes) != 0);
  return std::string(is_special && (traits & kEscapes) != 0 ? "\\" : "") + c;
}

std::optional<std::string> in_literal(char c, std::uint16_t traits) {
  const auto has = [&](std::uint16_t trait) { return (traits & trait) != 0; };
  if (c == '\n' || c == '\r') return std::nullopt;
  if (has(kShell)) return in_shell(c, traits);
  if (c == '{' || c == '}')
    return has(kDoubledBraces) ? std::nullopt : std::optional(std::string{c});
  if ((c == '%' && has(kDoubledPercent)) || (c == '$' && has(kDoubledDollar)))
    return std::string{c, c};
  const bool ends_literal = (c == '\'' && has(kSingleQuotes)) || (c == '"' && has(kDoubleQuotes));
  // Scala's interpolators differ by version on an escaped quote.
  if (ends_literal && (!has(kEscapes) || has(kDoubledDollar))) return std::nullopt;
  return std::string(ends_literal || (c == '\\' && has(kEscapes)) ? "\\" : "") + c;
}

/// The pattern with its text quoted. Notes the parts that it names, in order.
std::optional<std::string> quoted_pattern(const Edit& edit, std::uint16_t traits,
                                          std::vector<Span>& parts) {
  std::string pattern;
  for (std::string_view rest = edit.pattern; !rest.empty();) {
    const std::size_t close = rest.find_first_not_of("0123456789", 1);
    if (rest[0] == '{' && close > 1 && close < 6 && rest[close] == '}') {
      const std::size_t index = std::stoul(std::string(rest.substr(1, close - 1)));
      if (index < edit.parts.size()) {
        parts.push_back(edit.parts[index]);
        pattern += rest.substr(0, close + 1);
        rest.remove_prefix(close + 1);
        continue;
      }
    }
    const std::optional<std::string> quoted = in_literal(rest[0], traits);
    if (!quoted) return std::nullopt;
    for (const char c : *quoted)
      pattern.append((traits & kJson) != 0 && (c == '"' || c == '\\') ? 1 : 0, '\\').push_back(c);
    rest.remove_prefix(1);
  }
  return pattern;
}

/// Each placeholder must stay, and those that go by position must stay in order, once each.
bool keeps_placeholders(const MappedText& sql, Span target, const std::vector<Span>& parts) {
  std::vector<std::uint32_t> before;
  std::vector<std::uint32_t> after;
  for (std::uint32_t at = target.begin; at < target.end; ++at) {
    const auto holds = [&](Span part) { return part.begin <= at && at < part.end; };
    if ((sql.origins[at].traits & kFilled) != 0 && !any_of(parts, holds)) return false;
    if ((sql.origins[at].traits & kPositional) != 0) before.push_back(at);
  }
  for (const Span part : parts) {
    for (std::uint32_t at = part.begin; at < part.end; ++at) {
      if ((sql.origins[at].traits & kPositional) != 0) after.push_back(at);
    }
  }
  return before == after;
}

bool fit_to_host(Edit& edit, const MappedText& sql) {
  const Origin& home = sql.origins[std::min<std::size_t>(edit.target.begin, sql.size() - 1)];
  const auto is_at_home = [&](Span span) {
    for (std::uint32_t at = span.begin; at < span.end; ++at) {
      if (at >= sql.size() || sql.origins[at].literal != home.literal ||
          (at > span.begin && sql.origins[at].begin < sql.origins[at - 1].begin))
        return false;
    }
    return true;
  };
  if (home.literal == 0 || !is_at_home(edit.target) || !all_of(edit.parts, is_at_home))
    return false;
  std::vector<Span> parts;
  std::optional<std::string> pattern = quoted_pattern(edit, home.traits, parts);
  if (!pattern || !keeps_placeholders(sql, edit.target, parts)) return false;
  edit.pattern = std::move(*pattern);
  return true;
}

}  // namespace

Location place_of(const MappedText& sql) {
  Location place{sql.document, sql.origins[0].begin};
  for (const Origin& origin : sql.origins) place.end = std::max(place.end, origin.end);
  return place;
}

Excerpt excerpt_of(std::shared_ptr<const Embedding> embedding) {
  const MappedText& sql = embedding->sql;
  return {place_of(sql), sql.text, replacements_of(sql), std::move(embedding)};
}

Excerpt excerpt_of(const Embedding& embedding, const Excerpt& expansion) {
  const MappedText& written = embedding.sql;
  auto result = std::make_shared<Embedding>(
      Embedding{{written.document}, embedding.runner, embedding.is_guess});
  std::vector<Excerpt::Replacement> emptied;
  std::size_t copied = 0;
  for (const Excerpt::Replacement& part : expansion.replacements) {
    const std::size_t begin = part.written_begin - expansion.place.begin;
    const std::size_t end = part.written_end - expansion.place.begin;
    const Origin origin = written.origin_of(begin, end);
    result->sql.append(written, copied, begin);
    result->sql.append(std::string_view(expansion.sql).substr(part.begin, part.end - part.begin),
                       written.text[begin] == '\r' ? origin : origin.with(kFilled));
    if (part.begin == part.end) emptied.push_back({origin.begin, origin.end, part.begin, part.end});
    copied = end;
  }
  result->sql.append(written, copied, written.size());
  if (result->sql.size() == 0) return {expansion.place, "", emptied};

  Excerpt excerpt = excerpt_of(std::move(result));
  // The byte after a variable without a value starts a replacement too, which must come later.
  excerpt.replacements = concatenated(emptied, excerpt.replacements);
  std::stable_sort(excerpt.replacements.begin(), excerpt.replacements.end(),
                   [](const auto& left, const auto& right) { return left.begin < right.begin; });
  return excerpt;
}

bool fit_to_host(Edits& edits, const Embedding& embedding) {
  for (Edit& edit : edits) {
    if (!fit_to_host(edit, embedding.sql)) return false;
  }
  return true;
}

}  // namespace sqlexplain
