#include "report/json.hpp"

namespace sqlexplain {
namespace {

void append_by_library(std::string& out, const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON allows DEL and the C1 controls, on which terminals act.
  const bool may_have_controls = text.find('\x7F') != text.npos || text.find('\xC2') != text.npos;
  out += may_have_controls ? value.dump(-1, ' ', true, Json::error_handler_t::replace) : text;
}

bool needs_only_line_feeds_escaped(std::string_view text) {
  constexpr std::size_t kBlock = 16;
  static constexpr auto bit = [](bool truth) { return static_cast<unsigned char>(truth); };
  // Bit operations and a fixed count, with no early exit, let the compiler test a block at once.
  const auto others_among = [](const char* bytes, std::size_t count) {
    unsigned char others = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const auto c = static_cast<signed char>(bytes[i]);
      others |= static_cast<unsigned char>((bit(c < ' ') & bit(c != '\n')) | bit(c == '"') |
                                           bit(c == '\\') | bit(c == '\x7F'));
    }
    return others;
  };
  const std::size_t whole = text.size() / kBlock * kBlock;
  return others_among(text.data(), whole) == 0 &&
         others_among(text.data() + whole, text.size() - whole) == 0;
}

/// The library decodes each byte, which takes longer than it took to print a plan.
void append_string(std::string& out, std::string_view text) {
  if (!needs_only_line_feeds_escaped(text)) return append_by_library(out, text);
  // An escape adds a byte to each line, and few lines are shorter than this.
  constexpr std::size_t kShortLine = 8;
  out.reserve(out.size() + text.size() + text.size() / kShortLine);
  out += '"';
  for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1))
    out.append(text.substr(0, end)).append("\\n");
  out.append(text) += '"';
}

void append_value(std::string& out, const Json& value);

void append_members(std::string& out, const Json& container) {
  for (auto member = container.begin(); member != container.end(); ++member) {
    if (member != container.begin()) out += ',';
    if (container.is_object()) {
      append_string(out, member.key());
      out += ':';
    }
    append_value(out, *member);
  }
}

void append_value(std::string& out, const Json& value) {
  if (value.is_string()) return append_string(out, value.get_ref<const std::string&>());
  if (value.is_number_unsigned()) return void(out += std::to_string(value.get<std::uint64_t>()));
  if (value.is_boolean()) return void(out += value.get<bool>() ? "true" : "false");
  if (!value.is_structured()) return append_by_library(out, value);
  out += value.is_object() ? '{' : '[';
  append_members(out, value);
  out += value.is_object() ? '}' : ']';
}

}  // namespace

std::string json_line(const Json& value) {
  std::string text;
  append_value(text, value);
  disarm_inline_commands(text, 0, "\\u0023");
  return text;
}

void write_string(Output& out, std::string_view text) {
  const std::size_t start = out.buffer.size();
  append_string(out.buffer, text);
  disarm_inline_commands(out.buffer, start, "\\u0023");
}

void write_members(Output& out, const Json& object) {
  const std::size_t start = out.buffer.size();
  append_members(out.buffer, object);
  disarm_inline_commands(out.buffer, start, "\\u0023");
}

}  // namespace sqlexplain
