#include "project/workers.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <new>
#include <optional>
#include <thread>
#include <vector>

#include <absl/base/config.h>

#include "base/scoped_value.hpp"
#include "project/system_tuning.hpp"

namespace sqlexplain {
namespace {

// A stack takes memory only as far as it is used, but all of it counts as address space.
constexpr std::size_t kLargestStack = std::size_t{512} << 20;
constexpr std::size_t kSmallestStack = std::size_t{128} << 20;

std::size_t address_space_for_stacks() {
  rlimit limit{};
  return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur / 4 : kLargestStack;
}

std::size_t most_threads() {
  static const std::size_t most =
      std::max<std::size_t>(1, std::min<std::size_t>(std::thread::hardware_concurrency(),
                                                     address_space_for_stacks() / kSmallestStack));
  return most;
}

/// The main thread is one of them.
std::atomic<std::size_t> running_threads = 1;
thread_local bool has_large_stack = false;

/// Hands out the indices, and finishes them in order.
class Queue {
 public:
  Queue(std::size_t count, FunctionRef<void(std::size_t)> work,
        FunctionRef<void(std::size_t)> finish, std::size_t lead)
      : work_(work), finish_(finish), lead_(lead), done_(count) {}

  void serve() {
    std::unique_lock lock(mutex_);
    try {
      while (!failure && take_turn(lock)) {
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure) failure = std::current_exception();
      progress_.notify_all();
    }
  }

  std::exception_ptr failure;

 private:
  /// False once all that is left is in the hands of other threads.
  bool take_turn(std::unique_lock<std::mutex>& lock) {
    if (!is_finishing_ && finished_ < done_.size() && done_[finished_]) {
      is_finishing_ = true;
      lock.unlock();
      finish_(finished_);
      lock.lock();
      is_finishing_ = false;
      ++finished_;
      progress_.notify_all();
    } else if (next_ == done_.size()) {
      return false;
    } else if (next_ - finished_ >= lead_) {
      progress_.wait(lock);
    } else {
      const std::size_t index = next_++;
      lock.unlock();
      work_(index);
      lock.lock();
      done_[index] = true;
    }
    return true;
  }

  FunctionRef<void(std::size_t)> work_;
  FunctionRef<void(std::size_t)> finish_;
  std::size_t lead_;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::vector<bool> done_;
  std::size_t next_ = 0;
  std::size_t finished_ = 0;
  bool is_finishing_ = false;
};

/// Nothing if the system refuses another thread.
std::optional<pthread_t> start_helper(Queue& queue, std::size_t stack_size) {
  const auto help = [](void* served) -> void* {
    has_large_stack = true;
    static_cast<Queue*>(served)->serve();
    --running_threads;
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::min(kLargestStack, stack_size));
  avoid_this_core(attributes);
  pthread_t thread;
  ++running_threads;
  const bool started = pthread_create(&thread, &attributes, help, &queue) == 0;
  pthread_attr_destroy(&attributes);
  if (!started) {
    --running_threads;
    return std::nullopt;
  }
  allow_all_cores(thread);
  return thread;
}

#ifdef ABSL_HAVE_ADDRESS_SANITIZER

/// The sanitizer cannot follow a thread to another stack.
void serve_on_large_stack(Queue& queue) {
  --running_threads;
  pthread_join(start_helper(queue, kLargestStack).value(), nullptr);
  ++running_threads;
}

#else

stack_t new_stack() {
  stack_t stack{};
  stack.ss_size = std::min(kLargestStack, address_space_for_stacks());
  stack.ss_sp = mmap(nullptr, stack.ss_size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (stack.ss_sp == MAP_FAILED) throw std::bad_alloc();
  // An overflow then stops the program, instead of writing into a neighbour.
  mprotect(stack.ss_sp, getpagesize(), PROT_NONE);
  return stack;
}

/// Changes this thread's stack. To start a thread and wait for it would delay a first answer.
void serve_on_large_stack(Queue& queue) {
  thread_local const stack_t stack = new_stack();
  // `makecontext` can pass no pointer.
  thread_local Queue* served = nullptr;
  const ScopedValue serving(served, &queue);
  const ScopedValue inside(has_large_stack, true);
  void (*const serve)() = [] { served->serve(); };
  ucontext_t caller;
  ucontext_t worker;
  getcontext(&worker);
  worker.uc_stack = stack;
  worker.uc_link = &caller;
  makecontext(&worker, serve, 0);
  swapcontext(&caller, &worker);
}

#endif

}  // namespace

void run_on_large_stack(FunctionRef<void()> work) {
  if (has_large_stack) return work();
  const auto only = [&](std::size_t) { work(); };
  const auto nothing = [](std::size_t) {};
  Queue queue(1, only, nothing, 1);
  serve_on_large_stack(queue);
  if (queue.failure) std::rethrow_exception(queue.failure);
}

void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work,
                     FunctionRef<void(std::size_t)> finish, std::size_t lead) {
  run_on_large_stack([&] {
    Queue queue(count, work, finish, lead);
    std::vector<pthread_t> helpers;
    // The caller does its share, and is helped only by the cores that are idle.
    while (helpers.size() + 1 < count && running_threads < most_threads()) {
      const auto helper = start_helper(queue, address_space_for_stacks() / most_threads());
      if (!helper) break;
      helpers.push_back(*helper);
    }
    queue.serve();
    // While it waits, its core is idle.
    --running_threads;
    for (const pthread_t helper : helpers) pthread_join(helper, nullptr);
    ++running_threads;
    if (queue.failure) std::rethrow_exception(queue.failure);
  });
}

void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work) {
  run_in_parallel(count, work, [](std::size_t) {});
}

}  // namespace sqlexplain
