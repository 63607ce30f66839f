#include "host/settings.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "host/data_files.hpp"
#include "host/game.hpp"
#include "lunge/core/hash.hpp"

namespace lunge::app {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr std::uintmax_t most_settings_bytes = 1U << 20U;
constexpr std::array<std::string_view, 3> quality_names{"automatic", "low", "high"};

std::string in_small_letters(std::string text) {
    for (char& letter : text) letter = static_cast<char>(SDL_tolower(static_cast<unsigned char>(letter)));
    return text;
}

// Calls `visit(key, member)` or `visit(key, member, limits)` for each, but for the quality.
template <class AnySettings, class Visit>
void for_each_setting(AnySettings& settings, Visit visit) {
    visit("sensitivity", settings.sensitivity, Settings::sensitivities);
    visit("field_of_view", settings.field_of_view, Settings::fields_of_view);
    visit("volume", settings.volume, Settings::volumes);
    visit("dead_zone", settings.dead_zone, Settings::dead_zones);
    visit("invert_look", settings.invert_look);
    visit("full_screen", settings.full_screen);
    visit("reduced_motion", settings.reduced_motion);
    visit("keys", settings.keys);
    visit("pad", settings.pad);
    visit("best_times", settings.best_times);
}

nlohmann::json document_of(const std::string& text) {
    static constexpr int deepest = 20;
    const auto limit_depth = [](int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*value*/) {
        if (depth > deepest) throw std::runtime_error(fmt::format("it is nested deeper than the limit of {}", deepest));
        return true;
    };
    const nlohmann::json read = nlohmann::json::parse(text, limit_depth);
    if (!read.is_object()) throw std::runtime_error("it is not a JSON object");
    nlohmann::json document = nlohmann::json::object();
    for (const auto& [key, value] : read.items()) document[in_small_letters(key)] = value;
    return document;
}

Settings settings_in(const nlohmann::json& document) {
    Settings settings;
    for_each_setting(settings, [&document](const char* key, auto& member, auto... limits) {
        try {
            if (document.contains(key)) document[key].get_to(member);
        } catch (const nlohmann::json::exception&) {
            throw std::runtime_error(fmt::format("{}: it is of the wrong type", key));
        }
        ((member = std::clamp(member, limits.least, limits.most)), ...);
    });
    const auto quality = std::ranges::find(quality_names, in_small_letters(document.value("quality", "automatic"))) -
                         quality_names.begin();
    if (quality < std::ssize(quality_names)) settings.quality = static_cast<Settings::Quality>(quality);
    return settings;
}

}  // namespace

std::filesystem::path settings_folder() {
    if (const std::filesystem::path chosen = folder_in("LUNGE_SETTINGS"); !chosen.empty())
        return chosen == "off" ? "" : chosen;
    for (const char* variable : {"XDG_CONFIG_HOME", "APPDATA"}) {
        if (!folder_in(variable).empty()) return folder_in(variable) / "lunge";
    }
    const char* in_home = std::string_view(SDL_GetPlatform()) == "Mac OS X" ? "Library/Application Support" : ".config";
    return folder_in("HOME").empty() ? "" : folder_in("HOME") / in_home / "lunge";
}

Profile::Profile(std::filesystem::path folder) : folder_(std::move(folder)) {
    const std::filesystem::path path = folder_ / settings_file;
    std::error_code failure;
    if (folder_.empty() || !std::filesystem::exists(path, failure)) return;
    try {
        if (std::filesystem::file_size(path) > most_settings_bytes)
            throw std::runtime_error("it is larger than the limit of 1 MB");
        std::ifstream stream(path, std::ios::binary);
        const std::string text(std::istreambuf_iterator<char>(stream), {});
        kept_ = settings = settings_in(document_of(text));
        text_ = text;
    } catch (const std::exception& fault) {
        set_aside(fault.what());
    }
}

void Profile::set_aside(const std::string& why) {
    const std::filesystem::path path = folder_ / settings_file;
    std::filesystem::path aside;
    std::error_code failure;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, failure); ++number)
        aside = folder_ / fmt::format("settings-damaged-{}.json", number);
    std::filesystem::rename(path, aside, failure);
    may_write_ = !failure;
    const std::string outcome =
        failure ? "it is left alone, and no settings are kept" : "it is set aside as " + aside.filename().string();
    print_warnings(std::array{Error{.cause = why + "; " + outcome, .file = path.string()}});
}

void Profile::keep() {
    if (folder_.empty() || !may_write_ || settings == kept_) return;
    kept_ = settings;
    nlohmann::json document = document_of(text_);
    if (!document["version"].is_number() || document["version"] < Settings::version)
        document["version"] = Settings::version;
    for_each_setting(kept_, [&document]<class Member>(const char* key, const Member& member, auto... /*limits*/) {
        if constexpr (std::is_same_v<Member, float>) {
            document[key] = std::round(double{member} * 1000) / 1000;
        } else {
            document[key] = member;
        }
    });
    document["quality"] = quality_names[static_cast<std::size_t>(settings.quality)];
    const std::string text = document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    if (const std::optional<Error> error = write_whole_file(folder_ / settings_file, text))
        print_warnings(std::array{*error});
}

std::optional<std::filesystem::path> Profile::quick_save_of(const std::string& scene_id) const {
    if (folder_.empty()) return std::nullopt;
    return folder_ / "saves" / fmt::format("{:016x}.save", hash_bytes(std::as_bytes(std::span(scene_id))));
}

}  // namespace lunge::app
