#pragma once

namespace gridwright::cli {

/// Sets the process's heap up for word lists. Call it before loading one.
void prepare_heap();

}  // namespace gridwright::cli
