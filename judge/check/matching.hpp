#pragma once

#include <functional>

namespace judge {

/// Whether `size` items on each side can be paired off so that every pair `fits`. Closeness is not
/// transitive, so sorting alone can miss a pairing; sorted sides just make this fast.
bool can_pair_all(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& fits);

} // namespace judge
