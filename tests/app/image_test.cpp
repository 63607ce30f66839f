#include "draw/image.hpp"

#include <gmock/gmock.h>

namespace lunge::test {
namespace {

TEST(Images, AWebPIsDecodedAndOneCutShortIsRefused) {
    using std::string_view_literals::operator""sv;
    // A red pixel, and a blue one that is half clear.
    constexpr std::string_view file =
        "RIFF\x20\0\0\0WEBPVP8L\x13\0\0\0\x2f\x01\0\0\x10\x0f\x10\xfb\x3f\xff\x0f\xfc\x8f\x0a\x15\x88\xe8\x7f\0\0"sv;
    const app::DecodedImage image = app::decode_image(file);
    ASSERT_EQ(image.width, 2) << image.fault;
    EXPECT_THAT(std::vector(image.pixels.get(), image.pixels.get() + 8),
                testing::ElementsAre(255, 0, 0, 255, 0, 0, testing::AnyOf(127, 128), testing::AnyOf(127, 128)));
    EXPECT_THAT(app::decode_image(file.substr(0, 30)).fault, testing::HasSubstr("WebP"));
}

}  // namespace
}  // namespace lunge::test
