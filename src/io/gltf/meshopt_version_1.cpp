#include "io/gltf/meshopt_version_1.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace lunge::inline io {
namespace {

constexpr std::size_t deltas_in_a_group = 16;

unsigned two_bits_at(std::string_view bytes, std::size_t index) {
    return (static_cast<unsigned>(static_cast<unsigned char>(bytes[index / 4])) >> (index % 4 * 2)) & 3U;
}

// The blocks of deltas. Past their end it reads zeros, and is damaged.
class DeltaStream {
public:
    explicit DeltaStream(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool is_used_up() const { return rest_.empty() && !is_short_; }

    std::string take(std::size_t count) {
        std::string bytes(rest_.substr(0, count));
        rest_.remove_prefix(bytes.size());
        is_short_ = is_short_ || bytes.size() < count;
        bytes.resize(count);
        return bytes;
    }

    // For one byte of each of a block's elements. Padding may follow.
    std::string column(std::size_t count, unsigned control) {
        constexpr std::array<std::size_t, 5> widths{0, 1, 2, 4, 8};
        std::string deltas(control == 2 ? count : 0, '\0');
        if (control >= 2) return control == 2 ? deltas : take(count);
        const std::size_t groups = (count + deltas_in_a_group - 1) / deltas_in_a_group;
        const std::string header = take((groups + 3) / 4);
        for (std::size_t at = 0; at < groups; ++at) deltas += group(widths[control + two_bits_at(header, at)]);
        return deltas;
    }

private:
    // A delta with all its bits set stands for a whole byte, which follows the group.
    std::string group(std::size_t bits) {
        if (bits == 8) return take(deltas_in_a_group);
        const std::string packed = take(bits * deltas_in_a_group / 8);
        const unsigned full = (1U << bits) - 1;
        std::string deltas(deltas_in_a_group, '\0');
        for (std::size_t at = 0; bits > 0 && at < deltas.size(); ++at) {
            const std::size_t shift = bits == 1 ? at % 8 : 8 - bits - at * bits % 8;
            const unsigned delta =
                (static_cast<unsigned>(static_cast<unsigned char>(packed[at * bits / 8])) >> shift) & full;
            deltas[at] = delta == full ? take(1)[0] : static_cast<char>(delta);
        }
        return deltas;
    }

    std::string_view rest_;
    bool is_short_ = false;
};

// Four bytes from their delta: as four differences, as two, or as the turned bits that differ.
std::uint32_t after_delta(std::uint32_t before, std::uint32_t delta, unsigned mode) {
    if (mode % 16 == 2) return before ^ std::rotr(delta, static_cast<int>(mode / 16));
    const unsigned bits = mode == 0 ? 8 : 16;
    const std::uint32_t mask = (1U << bits) - 1;
    std::uint32_t word = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        const std::uint32_t zigzag = (delta >> shift) & mask;
        word |= (((before >> shift) + (zigzag % 2 == 1 ? ~(zigzag / 2) : zigzag / 2)) & mask) << shift;
    }
    return word;
}

template <class Whole>
void unfilter_colors_of(std::string& plain) {
    using Signed = std::make_signed_t<Whole>;
    for (std::size_t at = 0; at < plain.size(); at += 4 * sizeof(Whole)) {
        std::array<Whole, 4> parts{};
        std::memcpy(parts.data(), &plain[at], sizeof parts);
        // The highest bit of the opacity tells how many bits are in use.
        const unsigned full = (1U << std::bit_width(parts[3] | 1U)) - 1;
        const unsigned opacity = parts[3] & (full / 2);
        const double luma = parts[0];
        const double orange = static_cast<Signed>(parts[1]);
        const double green = static_cast<Signed>(parts[2]);
        const std::array<double, 4> color{luma + orange - green, luma + green, luma - orange - green,
                                          static_cast<double>(2 * opacity + opacity % 2)};
        std::ranges::transform(color, parts.begin(), [full](double part) {
            return static_cast<Whole>(
                std::round(std::clamp(part / full, 0.0, 1.0) * std::numeric_limits<Whole>::max()));
        });
        std::memcpy(&plain[at], parts.data(), sizeof parts);
    }
}

}  // namespace

bool decode_newer_attributes(std::string_view source, std::size_t stride, std::string& plain) {
    const std::size_t channels = stride / 4;
    const std::size_t padded_tail = std::max<std::size_t>(24, stride + channels);
    if (source.size() <= padded_tail) return false;
    const std::string_view tail = source.substr(source.size() - stride - channels);
    const std::size_t count = plain.size() / stride;
    const std::size_t block = std::min<std::size_t>(8192 / stride / deltas_in_a_group * deltas_in_a_group, 256);
    DeltaStream stream(source.substr(1, source.size() - 1 - padded_tail));
    for (std::size_t first = 0; first < count; first += block) {
        const std::size_t rows = std::min(block, count - first);
        const std::string controls = stream.take(channels);
        for (std::size_t byte = 0; byte < stride; ++byte) {
            const std::string deltas = stream.column(rows, two_bits_at(controls, byte));
            for (std::size_t row = 0; row < rows; ++row) plain[(first + row) * stride + byte] = deltas[row];
        }
    }
    for (std::size_t channel = 0; channel < channels; ++channel) {
        const unsigned mode = static_cast<unsigned char>(tail[stride + channel]);
        if (mode > 1 && mode % 16 != 2) return false;
        std::uint32_t word = 0;
        std::memcpy(&word, &tail[4 * channel], sizeof word);
        for (std::size_t at = 4 * channel; at < plain.size(); at += stride) {
            std::uint32_t delta = 0;
            std::memcpy(&delta, &plain[at], sizeof delta);
            word = after_delta(word, delta, mode);
            std::memcpy(&plain[at], &word, sizeof word);
        }
    }
    return stream.is_used_up();
}

void unfilter_colors(std::string& plain, std::size_t stride) {
    (stride == 4 ? unfilter_colors_of<std::uint8_t> : unfilter_colors_of<std::uint16_t>)(plain);
}

}  // namespace lunge::inline io
