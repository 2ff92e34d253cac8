#include "check/baseline.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "parser/token_reader.hpp"
#include "source/discovery.hpp"
#include "source/files.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

constexpr int kBaselineVersion = 1;
constexpr std::size_t kLongestFingerprint = 80;

/// FNV-1a, which unlike `std::hash` is the same on every machine.
std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

/// Baselines hold this form, so it cannot follow the lexer: `a>=1.5` is "a > = 1 . 5".
void append_spaced(std::string& text, const Lexeme& token, bool touches) {
  const bool is_whole =
      token.is_quoted() || (token.text.starts_with("/*") && token.text.size() > 1);
  for (std::size_t i = 0, backquotes = 0; i < token.text.size(); ++i) {
    const char c = token.text[i];
    const bool in_word = (i > 0 || touches) && is_word_byte(c) && is_word_byte(text.back());
    const bool splits_name =
        token.kind == TokenKind::QuotedName && c == '`' && ++backquotes % 2 == 1;
    if (!text.empty() && (is_whole ? i == 0 || splits_name : !in_word)) text += ' ';
    text += is_whole ? c : ascii_lower(c);
  }
}

}  // namespace

std::string place_fingerprint(const Location& place) {
  std::string text;
  TokenReader scanner(place.as_seen().text());
  std::uint32_t end = 0;
  while (const Lexeme token = scanner.next_token()) {
    const std::string lower = (token.text[0] & 0x80) != 0 ? to_lower(token.text) : "";
    append_spaced(text, lower.empty() ? token : Lexeme{token.kind, token.offset, lower},
                  !text.empty() && token.offset == end);
    end = token.end();
  }
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  std::size_t shown = 0;
  while (shown < std::min(text.size(), kLongestFingerprint) && is_plain(text[shown])) ++shown;
  if (shown == text.size()) return text;
  return formatted("{} #{}", text.substr(0, shown), stable_hash(text));
}

Baseline::Baseline(std::string path, bool for_update) : path_(std::move(path)) {
  std::error_code absent;
  const bool holds_nothing = !fs::exists(path_, absent) || fs::file_size(path_, absent) == 0;
  if (for_update && holds_nothing && !is_script_name(path_)) return;
  const std::string_view kept = for_update ? ", so it stays" : "";
  try {
    const auto file = nlohmann::json::parse(read_document(path_)->text());
    if (file.at("version") != kBaselineVersion) {
      throw UsageError(
          formatted("{} is not a baseline of version {}{}; a later sqlexplain may know it", path_,
                    kBaselineVersion, kept));
    }
    for (const auto& entry : file.at("findings")) {
      const auto text = [&](const char* key) { return entry.at(key).get<std::string>(); };
      counts_[{text("file"), text("code"), text("text")}] += entry.at("count").get<std::size_t>();
    }
  } catch (const nlohmann::json::exception& failure) {
    throw UsageError(formatted("{} is not a baseline{}: {}", path_, kept, failure.what()));
  }
}

std::string Baseline::name_of(const std::string& file) const {
  const fs::path folder = lexical_path(path_).parent_path();
  return lexical_path(file).lexically_relative(folder).generic_string();
}

std::set<std::string> Baseline::names_of(const std::vector<std::string>& files) const {
  std::set<std::string> names;
  for (const std::string& file : files) names.insert(name_of(file));
  return names;
}

std::map<Baseline::Entry, std::size_t> Baseline::entries_of(const Finding& finding) const {
  std::map<Entry, std::size_t> entries;
  for (const Location& place : concatenated(std::vector{finding.place}, finding.other_places))
    ++entries[Entry(name_of(place.document->name()), finding.code(), place_fingerprint(place))];
  return entries;
}

void Baseline::forget(const std::vector<std::string>& files,
                      const std::vector<std::string>& folders) {
  const std::set<std::string> checked = names_of(files);
  std::erase_if(counts_, [&](const auto& entry) {
    const std::string& name = std::get<0>(entry.first);
    return checked.contains(name) || is_gone_from(folders, fs::path(path_).parent_path() / name);
  });
}

void Baseline::add(const Finding& finding) {
  for (const auto& [entry, count] : entries_of(finding)) counts_[entry] += count;
}

bool Baseline::consume(const Finding& finding) {
  const std::map<Entry, std::size_t> entries = entries_of(finding);
  for (const auto& [entry, count] : entries) {
    const auto known = counts_.find(entry);
    if (known == counts_.end() || known->second < count) return false;
  }
  for (const auto& [entry, count] : entries) counts_[entry] -= count;
  return true;
}

std::size_t Baseline::unused(const std::vector<std::string>& files) const {
  const std::set<std::string> checked = names_of(files);
  std::size_t total = 0;
  for (const auto& [entry, count] : counts_)
    total += checked.contains(std::get<0>(entry)) ? count : 0;
  return total;
}

void Baseline::write() const {
  nlohmann::ordered_json file{{"version", kBaselineVersion},
                              {"findings", nlohmann::ordered_json::array()}};
  for (const auto& [entry, count] : counts_) {
    const auto& [name, code, text] = entry;
    file["findings"].push_back({{"file", name}, {"code", code}, {"text", text}, {"count", count}});
  }
  remove_abandoned_drafts(fs::weakly_canonical(fs::absolute(path_)).parent_path());
  replace_file(path_, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace sqlexplain
