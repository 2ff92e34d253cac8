#include "report/json_stream.hpp"

#include <utility>

#include "report/json.hpp"

namespace sqlexplain {
namespace {

/// Few enough to hold if each is a huge plan, and enough to be worth a thread.
constexpr std::size_t kPiecesPerBatch = 24;

}  // namespace

struct JsonStream::Piece {
  std::string_view before;
  Json value;
  bool members_only = false;
  std::string_view after;
};

JsonStream::JsonStream(Output& out) : out_(out) {}
JsonStream::~JsonStream() = default;

void JsonStream::add(std::string_view before, Json value) {
  waiting_.push_back({before, std::move(value)});
  hand_over_if_full();
}

void JsonStream::add_members(std::string_view before, Json object, std::string_view after) {
  waiting_.push_back({before, std::move(object), true, after});
  hand_over_if_full();
}

void JsonStream::finish() {
  const std::string rest = text_of(std::exchange(waiting_, {}));
  write_converted();
  out_ << rest;
}

std::string JsonStream::text_of(std::vector<Piece> pieces) {
  std::string text;
  for (Piece& piece : pieces) {
    const std::string line = json_line(std::exchange(piece.value, {}));
    const std::size_t brace = piece.members_only ? 1 : 0;
    text.append(piece.before).append(line, brace, line.size() - 2 * brace).append(piece.after);
  }
  return text;
}

void JsonStream::hand_over_if_full() {
  if (waiting_.size() < kPiecesPerBatch) return;
  write_converted();
  converted_ = std::async(text_of, std::exchange(waiting_, {}));
}

void JsonStream::write_converted() {
  if (converted_.valid()) (out_ << converted_.get()).stream();
}

}  // namespace sqlexplain
