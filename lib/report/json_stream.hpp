#pragma once

#include <future>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "report/output.hpp"

namespace sqlexplain {

/// Writes pieces of JSON in order. Escaping plans takes as long as printing them, so a long run of
/// pieces is turned into text on another thread, while the caller makes the next.
class JsonStream {
 public:
  explicit JsonStream(Output& out);
  JsonStream(const JsonStream&) = delete;
  JsonStream& operator=(const JsonStream&) = delete;
  ~JsonStream();

  /// `before` and `after` must be static text.
  void add(std::string_view before, nlohmann::ordered_json value);
  /// The members of an object, without its braces.
  void add_members(std::string_view before, nlohmann::ordered_json object, std::string_view after);
  /// Until this is called, the last pieces may not have reached the output.
  void finish();

 private:
  struct Piece;

  static std::string text_of(std::vector<Piece> pieces);
  void hand_over_if_full();
  void write_converted();

  Output& out_;
  std::vector<Piece> waiting_;
  std::future<std::string> converted_;
};

}  // namespace sqlexplain
