#pragma once

#include <cstddef>
#include <cstdint>

#include "base/function_ref.hpp"

/// Threads whose stacks are large enough for the deepest plan. An exception that leaves the work
/// stops what has not begun, and is thrown again by the caller's thread.
namespace sqlexplain {

/// Less SQL is analyzed sooner than a thread starts.
inline constexpr std::size_t kLeastSharedBytes = 4'000;

void run_on_large_stack(FunctionRef<void()> work);

/// Calls `work` for each index below `count`, on all cores. `finish` is called for each index in
/// order, one call at a time, as soon as the work up to there is done. No work begins `lead` or
/// more indices ahead of it.
void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work,
                     FunctionRef<void(std::size_t)> finish, std::size_t lead = SIZE_MAX);
void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work);

}  // namespace sqlexplain
