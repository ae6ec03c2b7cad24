#pragma once

#include <string>

namespace gridwright {

/// How many cores this process may use, which respects a container's or a batch job's share. At least 1.
int usable_cores();

/// Sets the process's heap up for word lists. Call it before loading one.
void prepare_heap();

/// Loads the module `name` from lib/gridwright beside the program's own folder, for good, and gives the address of
/// one of its symbols. Throws Error if it can't.
void* module_symbol(const std::string& name, const char* symbol);

}  // namespace gridwright
