#pragma once

// Included ahead of each of Recast's and Detour's sources. They sort with ties as they bake, and each C library's qsort
// leaves ties in an order of its own. This keeps their order, as glibc's does, so a bake is the same everywhere.

#include <stdlib.h>

#include <algorithm>

template <class Items>
void lunge_stable_qsort(Items&& items, size_t count, size_t /*size*/, int (*compare)(const void*, const void*)) {
    auto* const first = items + 0;  // it may be a smart pointer
    std::stable_sort(first, first + count, [compare](const auto& a, const auto& b) { return compare(&a, &b) < 0; });
}

#define qsort lunge_stable_qsort
