#pragma once

#include <memory>

#include "draw/glyph.hpp"
#include "lunge/core/result.hpp"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace lunge::app {

/// One font of a file, read by FreeType.
class FontFace {
public:
    /// A refusal has only a cause.
    static Result<FontFace> open(std::shared_ptr<const std::string> bytes, int index);

    [[nodiscard]] bool has(char32_t letter) const;

    /// As a share of the text's size. There is none if the letter is damaged, or has no shape and is not `blank`.
    std::optional<float> advance(char32_t letter, bool blank);
    Glyph glyph(char32_t letter);

private:
    FontFace() = default;

    bool load(char32_t letter);

    std::shared_ptr<const std::string> bytes_;
    std::shared_ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr;  ///< The library owns it.
};

}  // namespace lunge::app
