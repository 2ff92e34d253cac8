#include "session/holes.hpp"

#include "base/holes.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {

std::vector<Hole> holes_of(std::string_view sql, std::size_t most) {
  std::vector<Hole> holes;
  std::string_view hole = first_hole(sql);
  TokenReader reader(sql);
  for (Lexeme token; !hole.empty() && holes.size() < most;) {
    const auto begin = static_cast<std::uint32_t>(hole.data() - sql.data());
    const auto end = static_cast<std::uint32_t>(begin + hole.size());
    while (token.end() <= begin) token = reader.next();
    if (token.kind != TokenKind::Comment)
      holes.push_back({hole, {begin, end}, token.kind == TokenKind::String});
    hole = first_hole(sql.substr(end));
  }
  return holes;
}

}  // namespace sqlexplain
