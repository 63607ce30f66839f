#include "curve_fit.hpp"

namespace lunge::inline vr {

Vec3 Curve::at(double time) const {
    const auto along = static_cast<float>((time - middle) / half_span);
    Vec3 point;
    for (std::size_t power = most_terms; power-- > 0;) point = point * along + terms[power];
    return point;
}

Curve Curve::rate() const {
    Curve derivative{middle, half_span};
    for (std::size_t power = 1; power < most_terms; ++power)
        derivative.terms[power - 1] = terms[power] * static_cast<float>(static_cast<double>(power) / half_span);
    return derivative;
}

double Curve::highest(double from, double to) const {
    constexpr int steps = 200;
    double best = to;
    for (int step = 0; step < steps; ++step) {
        const double time = from + (to - from) * step / steps;
        if (at(time).x > at(best).x) best = time;
    }
    return best;
}

void CurveFit::add(double time, Vec3 point, double weight) {
    ++count_;
    Equation row{1};
    for (std::size_t power = 1; power < Curve::most_terms; ++power)
        row[power] = row[power - 1] * (time - middle_) / half_span_;
    row[Curve::most_terms] = point.x;
    row[Curve::most_terms + 1] = point.y;
    row[Curve::most_terms + 2] = point.z;
    for (std::size_t power = 0; power < Curve::most_terms; ++power) {
        for (std::size_t column = 0; column < row.size(); ++column)
            equations_[power][column] += weight * row[power] * row[column];
    }
}

// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
std::optional<Curve> CurveFit::solve(std::size_t degree) const {
    constexpr double least_pivot = 1e-6;
    if (count_ < degree + 3) return std::nullopt;
    std::array<Equation, Curve::most_terms> rows = equations_;
    for (std::size_t power = 0; power <= degree; ++power) {
        if (!(rows[power][power] > least_pivot)) return std::nullopt;
        for (std::size_t other = 0; other <= degree; ++other) {
            const double share = other != power ? rows[other][power] / rows[power][power] : 0;
            for (std::size_t column = 0; column < rows[other].size(); ++column)
                rows[other][column] -= share * rows[power][column];
        }
    }
    Curve curve{middle_, half_span_};
    for (std::size_t power = 0; power <= degree; ++power) {
        const auto axis = [&](std::size_t index) {
            return static_cast<float>(rows[power][Curve::most_terms + index] / rows[power][power]);
        };
        curve.terms[power] = {axis(0), axis(1), axis(2)};
    }
    return curve;
}

}  // namespace lunge::inline vr
