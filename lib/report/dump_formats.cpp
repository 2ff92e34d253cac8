#include "report/dump_formats.hpp"

#include <charconv>

#include "base/text.hpp"
#include "report/diff.hpp"
#include "report/json.hpp"

namespace sqlexplain {
namespace {

// Every format version opens with one of these, and then its number.
constexpr std::string_view kTextMark = "sqlexplain dump, format version ";
constexpr std::string_view kJsonMark =
    "{\n  \"generator\": \"sqlexplain dump\",\n  \"format_version\": ";

void write_entry(Output& out, const DumpEntry& entry) {
  (out << "\n== ").text(entry.title) << " ==\n";
  if (!entry.message.empty()) (out << entry.verdict << ": ").text(entry.message) << "\n";
  if (!entry.columns.empty()) out << "columns:\n";
  // Nothing is lined up, because one long name would then change every line.
  for (const auto& column : entry.columns) {
    out.text(formatted("  {}: {}{}", column.name, column.type, column.nullable ? "" : " not null"))
        << "\n";
  }
  if (!entry.casts.empty()) out << "casts:\n";
  for (const auto& cast : entry.casts) {
    out.text(formatted("  {}: {} -> {} ({})", cast.expression, cast.from, cast.to, cast.rule))
        << "\n";
  }
  for (const auto& step : entry.steps) {
    out << "after " << step.rule;
    if (step.depth > 0) out << " at depth " << step.depth;
    (out << ":\n").lines(step.after, "  ");
  }
  if (!entry.analyzed.empty()) (out << "analyzed:\n").lines(entry.analyzed, "  ");
  if (!entry.optimized.empty()) (out << "optimized:\n").lines(entry.optimized, "  ");
  if (!entry.physical.empty()) (out << "physical:\n").lines(entry.physical, "  ");
  if (!entry.planner_error.empty()) (out << "not planned: ").text(entry.planner_error) << "\n";
  for (const std::string& note : entry.optimizer_notes) {
    (out << (entry.optimized.empty() ? "not optimized: " : "incomplete: ")).text(note) << "\n";
  }
}

void add_lines(Json& json, const char* key, std::string_view text) {
  if (!text.empty()) json[key] = split_lines(text);
}

Json entry_json(const DumpEntry& entry) {
  Json json{{"statement", entry.title}, {"verdict", entry.verdict}};
  if (!entry.message.empty()) json["message"] = entry.message;
  json["schema"] = mapped(entry.columns, [](const auto& column) {
    return Json{{"name", column.name}, {"type", column.type}, {"nullable", column.nullable}};
  });
  json["casts"] = mapped(entry.casts, [](const auto& cast) {
    return Json{
        {"expression", cast.expression}, {"from", cast.from}, {"to", cast.to}, {"rule", cast.rule}};
  });
  json["steps"] = mapped(entry.steps, [](const auto& step) {
    Json shown{{"rule", step.rule}, {"depth", step.depth}};
    add_lines(shown, "after", step.after);
    return shown;
  });
  add_lines(json, "analyzed", entry.analyzed);
  add_lines(json, "optimized", entry.optimized);
  add_lines(json, "physical", entry.physical);
  add_lines(json, "planner_error", entry.planner_error);
  add_lines(json, "optimizer_notes", join(entry.optimizer_notes, "\n"));
  return json;
}

}  // namespace

std::string text_dump(const std::vector<DumpEntry>& entries, Release release) {
  Output out;
  out << kTextMark << kDumpFormatVersion << ", Spark " << release_name(release) << "\n";
  for (const DumpEntry& entry : entries) write_entry(out, entry);
  return std::move(out.buffer);
}

std::string json_dump(const std::vector<DumpEntry>& entries, Release release) {
  const Json dump{{"generator", "sqlexplain dump"},
                  {"format_version", kDumpFormatVersion},
                  {"spark", release_name(release)},
                  {"statements", mapped(entries, entry_json)}};
  return dump.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

bool same_dump(std::string_view stored, std::string_view fresh) {
  if (stored == fresh) return true;
  // JSON has several ways to write one character.
  const auto has_escape = [](std::string_view text) { return text.find("\\u") != text.npos; };
  return fresh.starts_with('{') && has_escape(stored) &&
         Json::parse(stored, nullptr, false) == Json::parse(fresh);
}

std::vector<std::string> physical_lines(std::string_view content) {
  std::vector<std::string> lines;
  if (content.starts_with(kJsonMark)) {
    for (const auto flat = Json::parse(content, nullptr, false).flatten();
         const auto& [path, value] : flat.items()) {
      if (path.find("/physical/") != std::string::npos && value.is_string())
        lines.push_back(value.get<std::string>());
    }
    return lines;
  }
  bool inside = false;
  for (const std::string_view line : split_lines(content)) {
    if (!line.starts_with(' ')) inside = line == "physical:";
    if (inside && line.starts_with(' ')) lines.emplace_back(line);
  }
  return lines;
}

std::optional<int> dump_version(std::string_view content) {
  for (const std::string_view mark : {kTextMark, kJsonMark}) {
    if (!content.starts_with(mark)) continue;
    const std::string_view rest = content.substr(mark.size());
    int version = 0;
    if (std::from_chars(rest.data(), rest.data() + rest.size(), version).ec == std::errc())
      return version;
  }
  return std::nullopt;
}

}  // namespace sqlexplain
