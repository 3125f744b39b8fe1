#pragma once

#include "import/imported.hpp"

namespace judge {

/// What Competitive Companion posts for one problem. CPH's `.prob` files hold the same.
struct CompanionTask {
    Imported problem;
    /// A contest comes as `batch_size` tasks with one `batch`.
    std::string batch;
    std::size_t batch_size = 1;
};

/// `source` is for errors.
CompanionTask read_companion_task(std::string_view json, const std::string& source);

} // namespace judge
