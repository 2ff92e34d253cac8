#pragma once

#include <pthread.h>

/// The calls that only Linux has. They serve speed alone, and are left out elsewhere.
namespace sqlexplain {

/// Each statement frees its arena, and the next would otherwise fault the same pages in again.
void keep_freed_memory();

/// Linux often starts a thread on its creator's core, and takes milliseconds to move it.
void avoid_this_core(pthread_attr_t& attributes);
/// Lets such a thread use the cores that the caller may use.
void allow_all_cores(pthread_t thread);

}  // namespace sqlexplain
