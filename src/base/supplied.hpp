#pragma once

#include <map>
#include <string>
#include <utility>

namespace gridwright {

/// While one lasts, code on its thread uses this value in place of what the machine has. It is how a job's host
/// reaches readers and writers deep in the library, without passing through every call between.
template <typename T>
class Supplied {
 public:
  explicit Supplied(const T& value) : outer_(std::exchange(current_, &value)) {}
  Supplied(const Supplied&) = delete;
  Supplied& operator=(const Supplied&) = delete;
  ~Supplied() { current_ = outer_; }

  static const T* current() { return current_; }

 private:
  static inline thread_local const T* current_ = nullptr;
  const T* outer_;
};

/// Bytes that read_file, map_file and file_head give for these names.
using NamedFiles = std::map<std::string, std::string>;

inline const std::string* supplied_file(const std::string& name) {
  const NamedFiles* files = Supplied<NamedFiles>::current();
  return files && files->contains(name) ? &files->at(name) : nullptr;
}

}  // namespace gridwright
