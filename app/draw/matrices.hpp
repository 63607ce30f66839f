#pragma once

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "draw/view.hpp"

// Between our types and GLM's, which is slow to compile and so stays out of other headers.

namespace lunge::app {

inline glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline glm::mat4 to_glm(const Matrix& matrix) {
    return glm::make_mat4(matrix.data());
}

inline Matrix from_glm(const glm::mat4& matrix) {
    Matrix columns{};
    std::copy_n(glm::value_ptr(matrix), columns.size(), columns.begin());
    return columns;
}

}  // namespace lunge::app
