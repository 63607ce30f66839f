#pragma once

#include <array>
#include <optional>

#include "lunge/core/vector.hpp"

namespace lunge::inline vr {

/// A point as a polynomial of time.
struct Curve {
    static constexpr std::size_t most_terms = 6;

    double middle = 0;  ///< The powers are of (time - middle) / half_span, which keeps them near 1.
    double half_span = 1;
    std::array<Vec3, most_terms> terms{};

    [[nodiscard]] Vec3 at(double time) const;
    /// Its derivative.
    [[nodiscard]] Curve rate() const;
    /// When its x is highest, between two times.
    [[nodiscard]] double highest(double from, double to) const;
};

/// The least-squares curve through points whose times are about `half_span` from `middle` at most.
class CurveFit {
public:
    CurveFit(double middle, double half_span) : middle_(middle), half_span_(half_span) {}

    void add(double time, Vec3 point, double weight = 1);

    /// There is none unless there are points to spare.
    [[nodiscard]] std::optional<Curve> solve(std::size_t degree) const;

private:
    /// One normal equation: a factor for each term, and then its right side for x, y and z.
    using Equation = std::array<double, Curve::most_terms + 3>;

    double middle_;
    double half_span_;
    std::size_t count_ = 0;
    std::array<Equation, Curve::most_terms> equations_{};
};

}  // namespace lunge::inline vr
