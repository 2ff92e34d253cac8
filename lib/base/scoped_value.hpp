#pragma once

namespace sqlexplain {

/// Gives a variable another value until the end of the scope.
template <class T>
class ScopedValue {
 public:
  ScopedValue(T& variable, const T& value) : variable_(variable), saved_(variable) {
    variable_ = value;
  }
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = saved_; }

 private:
  T& variable_;
  T saved_;
};

}  // namespace sqlexplain
