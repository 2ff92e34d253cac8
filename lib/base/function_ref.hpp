#pragma once

#include <type_traits>

namespace sqlexplain {

template <class Signature>
class FunctionRef;

/// A borrowed callable, so that traversals need not be templates. Use it for parameters only.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <class Callable>
  requires std::is_class_v<Callable> && std::is_invocable_v<const Callable&, Args...> FunctionRef(
      const Callable& callable)
      : target_(&callable), invoke_([](const void* target, Args... args) -> Result {
          return (*static_cast<const Callable*>(target))(args...);
        }) {}
  FunctionRef(Result (*function)(Args...))
      : target_(reinterpret_cast<const void*>(function)),
        invoke_([](const void* target, Args... args) -> Result {
          return reinterpret_cast<Result (*)(Args...)>(const_cast<void*>(target))(args...);
        }) {}

  Result operator()(Args... args) const { return invoke_(target_, args...); }

 private:
  const void* target_;
  Result (*invoke_)(const void*, Args...);
};

}  // namespace sqlexplain
