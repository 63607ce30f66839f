#include "host/profile.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <fstream>

#include "host/data_files.hpp"
#include "host/outputs.hpp"
#include "lunge/core/hash.hpp"
#include "os/folder_lock.hpp"

namespace lunge::app {
namespace {

constexpr const char* settings_file = "settings.json";

std::string from_utf16(std::string text) {
    text.append(2, '\0');
    const std::unique_ptr<char, decltype(&SDL_free)> utf8(SDL_iconv_string("UTF-8", "UTF-16", text.data(), text.size()),
                                                          SDL_free);
    return utf8 ? utf8.get() : "";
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
    if (folder_.empty()) return;
    const FolderLock lock(folder_);
    SettingsText read = parse_settings(read_and_mend().value_or("{}"));
    kept_ = settings = read.settings;
    for (Error& warning : read.warnings) warning.file = (folder_ / settings_file).string();
    print_first_warnings(read.warnings);
}

std::optional<std::string> Profile::read_and_mend() const {
    constexpr std::size_t most_bytes = 1U << 20U;
    const std::filesystem::path path = folder_ / settings_file;
    std::error_code failure;
    if (!std::filesystem::exists(path, failure)) return "{}";
    std::ifstream stream(path, std::ios::binary);
    std::string text(most_bytes + 1, '\0');
    text.resize(static_cast<std::size_t>(stream.read(text.data(), std::ssize(text)).gcount()));
    stream.close();
    const bool is_too_large = text.size() > most_bytes;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(text);
    const SettingsText read = parse_settings(text);
    const std::string damage = is_too_large ? "it is larger than the limit of 1 MB" : read.damage;
    if (damage.empty()) return text;

    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, failure); ++number)
        aside = folder_ / fmt::format("settings-damaged-{}.json", number);
    const std::string mended = with_changed_settings("{}", {}, read.settings);
    const bool is_mended = std::filesystem::copy_file(path, aside, failure) && !write_whole_file(path, mended);
    const std::string outcome = is_mended
                                    ? "what could be read is kept, and the rest is in " + aside.filename().string()
                                    : "it is left alone, and no settings are kept";
    print_warnings(std::array{Error{.cause = damage + "; " + outcome, .file = path.string()}});
    return is_mended ? std::optional(mended) : std::nullopt;
}

void Profile::keep() {
    if (folder_.empty() || settings == kept_) return;
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    const FolderLock lock(folder_);
    const std::optional<std::string> before = read_and_mend();
    if (!before) return;
    const std::string text = with_changed_settings(*before, kept_, settings);
    if (const std::optional<Error> error = write_whole_file(folder_ / settings_file, text))
        return print_warnings(std::array{*error});
    for (const auto& [scene, seconds] : parse_settings(text).settings.best_times) settings.best_times[scene] = seconds;
    kept_ = settings;
}

std::vector<std::filesystem::path> Profile::quick_saves_of(const Rules& rules) const {
    if (folder_.empty()) return {};
    const auto slot = [this](std::uint64_t hash) { return folder_ / "saves" / fmt::format("{:016x}.save", hash); };
    std::vector<std::filesystem::path> slots{slot(hash_bytes(std::as_bytes(std::span(rules.id()))))};
    const SceneSource& source = rules.source();
    if (source.file != 0) slots.insert(source.gives_id ? slots.end() : slots.begin(), slot(source.file));
    return slots;
}

}  // namespace lunge::app
