#pragma once

#include "engine/rule.hpp"

/// Each release's batches in Spark's order, less the rules that no SQL statement can reach.
namespace sqlexplain {

std::vector<Batch> analyzer_2_4();
std::vector<Batch> analyzer_3_1();
std::vector<Batch> analyzer_3_2(bool ansi);
std::vector<Batch> analyzer_3_5(bool ansi);
std::vector<Batch> analyzer_4_1(bool ansi);

/// The members of the combined coercion rule outside ANSI mode.
std::vector<const CoercionRule*> default_coercions();
/// The members in ANSI mode, from 3.5.
std::vector<const CoercionRule*> ansi_coercions();

}  // namespace sqlexplain
