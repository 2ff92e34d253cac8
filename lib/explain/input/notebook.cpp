#include "explain/input/notebook.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "explain/input/scanner.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kHeader = "Databricks notebook source";

/// The comment marker of the notebook's own language, which opens each line of markup.
std::string_view marker_of(std::string_view text) {
  text = trim(text);
  for (const std::string_view marker : {"--", "#", "//"}) {
    if (text.starts_with(marker) &&
        equals_ignoring_case(trim(text.substr(marker.size(), kHeader.size() + 1)), kHeader)) {
      return marker;
    }
  }
  return "";
}

/// Blanks out a notebook line by line.
class CellReader {
 public:
  explicit CellReader(std::string_view text) : text_(text), marker_(marker_of(text)), sql_(text) {}

  std::string read() {
    for (std::size_t begin = 0; begin < text_.size();) {
      const std::size_t end = std::min(text_.find_first_of("\r\n", begin), text_.size());
      read_line(trim(text_.substr(begin, end - begin)));
      begin = end + 1;
    }
    return std::move(sql_);
  }

 private:
  enum class Language : std::uint8_t { Undecided, Sql, Other };

  void read_line(std::string_view line) {
    if (line.empty()) return;
    const std::string_view markup =
        line.starts_with(marker_) ? trim(line.substr(marker_.size())) : "";
    const auto opens_with = [&](std::string_view words) {
      return equals_ignoring_case(markup.substr(0, words.size()), words);
    };
    if (opens_with("COMMAND ---")) {
      blank(line);
      sql_[line.data() - text_.data()] = ';';
      language_ = Language::Undecided;
    } else if (opens_with(kHeader) || opens_with("DBTITLE ")) {
      blank(line);
    } else if (opens_with("MAGIC")) {
      const std::size_t prefix = markup.data() - line.data() + std::string_view("MAGIC").size();
      blank(line.substr(0, prefix));
      read_content(trim(line.substr(prefix)));
    } else {
      read_content(line);
    }
  }

  void read_content(std::string_view content) {
    if (content.empty()) return;
    if (language_ == Language::Undecided) {
      const std::string_view word = content.substr(0, content.find_first_of(" \t"));
      const bool magic = word.starts_with('%');
      const bool sql = magic ? equals_ignoring_case(word, "%sql") : marker_ == "--";
      language_ = sql ? Language::Sql : Language::Other;
      if (magic) blank(word);
    }
    if (language_ == Language::Other) blank(content);
  }

  void blank(std::string_view part) {
    std::fill_n(sql_.begin() + (part.data() - text_.data()), part.size(), ' ');
  }

  std::string_view text_;
  std::string_view marker_;
  std::string sql_;
  Language language_ = Language::Undecided;
};

}  // namespace

bool is_notebook_export(std::string_view text) { return !marker_of(text).empty(); }

std::string sql_of_notebook(std::string_view text) { return CellReader(text).read(); }

std::vector<KeyValue> widgets_of_other_languages(std::string_view text) {
  constexpr std::string_view kCall = "dbutils.widgets.";
  constexpr std::size_t kLongestCall = 1000;
  std::vector<KeyValue> widgets;
  for (std::size_t at = text.find(kCall); at != text.npos; at = text.find(kCall, at + 1)) {
    SqlScanner call(text.substr(at + kCall.size(), kLongestCall));
    call.next_token();
    if (!call.accept("(")) continue;
    if (call.accept("name")) call.accept("=");
    const Lexeme name = call.next_token();
    if (name.kind != Lexeme::Kind::String || !call.accept(",")) continue;
    if (call.accept("defaultValue")) call.accept("=");
    const Lexeme value = call.next_token();
    if (value.kind == Lexeme::Kind::String) widgets.emplace_back(name.unquoted(), value.unquoted());
  }
  return widgets;
}

bool is_widget_command(std::string_view sql) {
  SqlScanner words(sql);
  return (words.accept("CREATE") || words.accept("REMOVE")) && words.accept("WIDGET");
}

std::optional<KeyValue> created_widget(std::string_view sql) {
  SqlScanner words(sql);
  if (!words.accept("CREATE") || !words.accept("WIDGET")) return std::nullopt;
  words.next_token();
  const Lexeme name = words.next_token();
  if (!words.accept("DEFAULT")) return std::nullopt;
  return KeyValue(name.unquoted(), words.next_token().unquoted());
}

}  // namespace sqlexplain
