#include "project/workers.hpp"

#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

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

std::atomic<std::size_t> running_threads = 0;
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

void* serve(void* queue) {
  has_large_stack = true;
  static_cast<Queue*>(queue)->serve();
  --running_threads;
  return nullptr;
}

}  // namespace

void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work,
                     FunctionRef<void(std::size_t)> finish, std::size_t lead) {
  if (count == 0) return;
  // A worker does its share, and is helped only by the cores that are idle.
  const std::size_t wanted = has_large_stack ? count - 1 : count;
  const std::size_t most = count == 1 ? 1 : most_threads();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes,
                            std::min(kLargestStack, address_space_for_stacks() / most));
  Queue queue(count, work, finish, lead);
  std::vector<pthread_t> threads;
  int refusal = 0;
  while (threads.size() < wanted && refusal == 0 &&
         (running_threads < most || (threads.empty() && !has_large_stack))) {
    pthread_t thread;
    ++running_threads;
    refusal = pthread_create(&thread, &attributes, serve, &queue);
    refusal == 0 ? threads.push_back(thread) : void(--running_threads);
  }
  pthread_attr_destroy(&attributes);
  if (has_large_stack) queue.serve();
  for (const pthread_t thread : threads) pthread_join(thread, nullptr);

  if (threads.empty() && !has_large_stack)
    throw std::system_error(refusal, std::generic_category(), "cannot start a thread");
  if (queue.failure) std::rethrow_exception(queue.failure);
}

void run_in_parallel(std::size_t count, FunctionRef<void(std::size_t)> work) {
  run_in_parallel(count, work, [](std::size_t) {});
}

void run_on_large_stack(FunctionRef<void()> work) {
  run_in_parallel(1, [&](std::size_t) { work(); });
}

}  // namespace sqlexplain
