#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "types/big_decimal.hpp"

/// Numbers in the formats of `to_number` and `to_char`. Each gives nothing for a text or a number
/// that does not plainly fit its format, since releases pad and forgive differently.
namespace sqlexplain {

std::optional<BigDecimal> number_in_format(std::string_view text, std::string_view format);
std::optional<std::string> text_in_format(const BigDecimal& number, std::string_view format);

}  // namespace sqlexplain
