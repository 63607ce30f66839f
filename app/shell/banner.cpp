#include "shell/banner.hpp"

#include "hud/palette.hpp"

namespace lunge::app {
namespace {

// It breaks at spaces, and within a word that is too long, such as a path.
std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, const TextStyle& style, float width) {
    const auto is_within_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t fits = std::min<std::size_t>(text.size(), 200);
        while (fits > 4 && (canvas.text_width(text.substr(0, fits), style) > width ||
                            (fits < text.size() && is_within_a_letter(text[fits]))))
            --fits;
        const std::size_t space = fits < text.size() ? text.rfind(' ', fits) : std::string_view::npos;
        if (space != std::string_view::npos && space > fits / 2) fits = space + 1;
        lines.emplace_back(text.substr(0, fits));
        text.remove_prefix(fits);
    }
    return lines;
}

}  // namespace

void draw_progress(Canvas& canvas, const Rect& place, float share) {
    canvas.fill(place, palette::text.faded(0.16F), place.height / 2);
    if (share > 0)
        canvas.fill({place.x, place.y, place.width * share, place.height}, palette::accent, place.height / 2);
}

void draw_reload_banner(Canvas& canvas, const Reloader::Status& status) {
    using Type = Reloader::Status::Type;
    constexpr float padding = 16;
    constexpr float row = 22;
    constexpr std::size_t most_rows = 8;
    if (status.type == Type::quiet) return;
    const bool failed = status.type == Type::failed;
    const bool working = status.type == Type::working;
    const std::string_view title =
        failed ? "NOT RELOADED: THE LAST GOOD VERSION PLAYS ON" : (working ? "RELOADING" : "RELOADED");
    const Ink ink = failed ? palette::danger
                           : (working ? palette::accent : (status.lines.empty() ? palette::success : palette::caution));
    const TextStyle heading{13, ink, TextStyle::Align::left, 0.14F};
    const TextStyle body{16, palette::text};
    std::vector<std::string> rows;
    for (const std::string& line : status.lines)
        std::ranges::move(wrapped(canvas, line, body, canvas.width() * 0.62F), std::back_inserter(rows));
    rows.resize(std::min(rows.size(), most_rows));
    float width = working ? 220 : canvas.text_width(title, heading);
    for (const std::string& line : rows) width = std::max(width, canvas.text_width(line, body));

    const Rect box{14, 14, width + 2 * padding, 38 + (working ? 14 : row * static_cast<float>(rows.size()))};
    canvas.fill(box, palette::shade.faded(0.9F), 10);
    canvas.outline(box, ink.faded(0.8F), 10, 1.3F);
    Vec2 at{box.x + padding, box.y + 19};
    canvas.text(at, title, heading);
    if (working) draw_progress(canvas, {at.x, at.y + 14, width, 6}, status.progress);
    for (const std::string& line : rows) canvas.text(at = at + Vec2{0, row}, line, body);
}

}  // namespace lunge::app
