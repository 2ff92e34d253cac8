#include "source/files.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>

#include <unicode/ucnv.h>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr std::size_t kLargestFile = 1 << 30;
/// Stands before the writer's process id in the name of a draft.
constexpr std::string_view kDraftMark = ".sqlexplain-";
/// UTF-32's come first, since one of them starts like UTF-16's.
constexpr std::pair<std::string_view, const char*> kMarks[] = {{kByteOrderMark, "UTF-8"},
                                                               {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                               {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                               {"\xFF\xFE", "UTF-16LE"},
                                                               {"\xFE\xFF", "UTF-16BE"}};

std::string display_name(const std::string& path) {
  return path == kStandardInput ? "<stdin>" : path;
}

UsageError not_in_encoding(std::string_view name, std::string_view valid_part,
                           std::string_view encoding) {
  const auto line = 1 + std::count(valid_part.begin(), valid_part.end(), '\n');
  return UsageError(
      formatted("{}:{}: these bytes are not {} text; name the file's encoding with --encoding, "
                "such as --encoding GBK, UTF-16 or WINDOWS-1252",
                name, line, encoding));
}

/// It stops at the first character that it cannot convert. Null for an unknown name.
icu::LocalUConverterPointer strict_converter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (converter.isNull()) return converter;
  // Without a byte order mark, ICU would take the order that users' machines do not have.
  const std::string name = ucnv_getName(converter.getAlias(), &status);
  if (name == "UTF-16" || name == "UTF-32") return strict_converter(name + "LE");
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
  return converter;
}

/// As much of the input as can be converted, and whether that is all. Nothing for an unknown name.
std::optional<std::pair<std::string, bool>> transcoded(const std::string& input,
                                                       const std::string& from,
                                                       const std::string& to) {
  const auto source = strict_converter(from);
  const auto target = strict_converter(to);
  if (source.isNull() || target.isNull()) return std::nullopt;
  constexpr std::size_t kMostGrowth = 4;
  std::string output((input.size() + 2) * kMostGrowth, '\0');
  const char* in = input.data();
  char* out = output.data();
  UErrorCode status = U_ZERO_ERROR;
  // ICU takes at most 2 GB at a time.
  const char* out_end = out + std::min<std::size_t>(output.size(), INT32_MAX);
  ucnv_convertEx(target.getAlias(), source.getAlias(), &out, out_end, &in, in + input.size(),
                 nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
  output.resize(out - output.data());
  output.shrink_to_fit();
  return std::pair(std::move(output), U_SUCCESS(status) != 0);
}

std::string as_utf8(const std::string& bytes, const std::string& encoding, std::string_view name) {
  auto text = transcoded(bytes, encoding, "UTF-8");
  if (!text)
    throw UsageError(formatted(
        "unknown --encoding {}; give a name such as GBK, Shift_JIS or WINDOWS-1252", encoding));
  if (!text->second) throw not_in_encoding(name, text->first, encoding);
  return std::move(text->first);
}

std::optional<std::string> encoded(const std::string& text, const std::string& encoding) {
  auto bytes = transcoded(text, "UTF-8", encoding);
  return bytes && bytes->second ? std::optional(std::move(bytes->first)) : std::nullopt;
}

/// In a folder of dumps there may also be drafts with only a dot before the number.
bool is_draft(std::string_view name) {
  if (!name.starts_with('.') || !is_digit(name.back())) return false;
  while (is_digit(name.back())) name.remove_suffix(1);
  return name.ends_with(kDraftMark) || name.ends_with(".plan.txt.") ||
         name.ends_with(".plan.json.");
}

}  // namespace

UsageError system_failure(std::string_view action, std::string_view path) {
  return UsageError(
      formatted("cannot {} {}: {}", action, path, std::generic_category().message(errno)));
}

std::string extension_of(const std::filesystem::path& path) {
  return to_lower(path.extension().string());
}

bool is_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string read_bytes(const std::string& path, std::size_t most) {
  const File file = path == kStandardInput ? File(stdin, [](std::FILE*) { return 0; })
                                           : File(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw system_failure("read", path);
  std::string bytes;
  char block[1 << 16];
  while (const std::size_t count =
             std::fread(block, 1, std::min(sizeof block, most - bytes.size()), file.get())) {
    if (bytes.size() + count > kLargestFile)
      throw UsageError(formatted("{} is past the limit of 1 GB for a file", display_name(path)));
    bytes.append(block, count);
  }
  if (std::ferror(file.get()) != 0) throw system_failure("read", display_name(path));
  return bytes;
}

std::string ascii_of(const std::string& path, std::size_t most) {
  std::string bytes = read_bytes(path, most);
  std::erase_if(bytes, [](char c) { return c == 0 || (c & 0x80) != 0; });
  return bytes;
}

DocumentRef decoded(std::string bytes, std::string encoding, std::string name) {
  const auto* mark = std::find_if(std::begin(kMarks), std::end(kMarks),
                                  [&](const auto& row) { return bytes.starts_with(row.first); });
  if (mark != std::end(kMarks)) encoding = mark->second;
  const bool is_utf8 = contains(Names{"utf-8", "utf8"}, to_lower(encoding));
  const bool is_ascii = all_of(bytes, [](char c) { return (c & 0x80) == 0; });
  std::string text = is_ascii && is_utf8 ? std::move(bytes) : as_utf8(bytes, encoding, name);
  // UTF-16 without a byte order mark is valid UTF-8 with a zero in every other byte.
  if (text.find('\0') < 2) throw not_in_encoding(name, "", encoding);
  const bool has_mark = text.starts_with(kByteOrderMark);
  if (has_mark) text.erase(0, kByteOrderMark.size());
  return std::make_shared<Document>(std::move(name), std::move(text),
                                    !is_utf8   ? Storage::OtherEncoding
                                    : has_mark ? Storage::Utf8WithMark
                                               : Storage::Utf8);
}

DocumentRef read_document(const std::string& path, const std::string& encoding) {
  return decoded(read_bytes(path), encoding, display_name(path));
}

std::string stored_like(const Document& file, const std::string& encoding, std::string_view text) {
  const std::string bytes = read_bytes(file.name());
  // The form that gives the file's bytes back is the one that it has.
  const std::array<std::string_view, 6> forms{"UTF-8",    encoding,   "UTF-16LE",
                                              "UTF-16BE", "UTF-32LE", "UTF-32BE"};
  for (const std::string_view form : forms) {
    if ((form == "UTF-8") == (file.storage() == Storage::OtherEncoding)) continue;
    for (const std::string_view mark : {""sv, kByteOrderMark}) {
      if (encoded(formatted("{}{}", mark, file.text()), std::string(form)) != bytes) continue;
      if (auto stored = encoded(formatted("{}{}", mark, text), std::string(form))) return *stored;
      throw UsageError(formatted("cannot write {}: {} lacks a new character", file.name(), form));
    }
  }
  throw UsageError(formatted(
      "cannot write {}: it has changed since it was read, or its bytes would not stay the same",
      file.name()));
}

void replace_file(const std::string& path, std::string_view content) {
  std::error_code absent;
  const fs::file_status old = fs::status(path, absent);
  if (fs::is_other(old))
    throw UsageError(formatted("cannot write {}: it is not a regular file", path));
  const fs::path target = absent ? fs::path(path) : fs::canonical(path);
  const fs::path draft =
      target.parent_path() / formatted(".{}{}{}", target.filename().string(), kDraftMark, getpid());
  const File file(std::fopen(draft.c_str(), "wbx"), std::fclose);
  if (!file) throw system_failure("write", path);
  // The lock tells other runs that the writer is alive.
  flock(fileno(file.get()), LOCK_EX);
  if (!absent) fs::permissions(draft, old.permissions(), absent);
  if (std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fflush(file.get()) == 0 && std::rename(draft.c_str(), target.c_str()) == 0)
    return;
  const UsageError trouble = system_failure("write", path);
  std::remove(draft.c_str());
  throw UsageError(trouble);
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (!is_draft(entry.path().filename().string()) || !entry.is_regular_file(ignored)) continue;
    const File draft(std::fopen(entry.path().c_str(), "rb"), std::fclose);
    if (draft && flock(fileno(draft.get()), LOCK_SH | LOCK_NB) == 0) fs::remove(entry, ignored);
  }
}

}  // namespace sqlexplain
