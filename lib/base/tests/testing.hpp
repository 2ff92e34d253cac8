#pragma once

// Catch2 2 or 3, under the names of 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>

using Catch::Matchers::ContainsSubstring;
#else
#include <catch2/catch.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
inline auto ContainsSubstring(const std::string& part,
                              Catch::CaseSensitive::Choice choice = Catch::CaseSensitive::Yes) {
  return Catch::Contains(part, choice);
}
#endif
