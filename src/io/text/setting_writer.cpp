#include "io/text/setting_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace lunge::inline io {
namespace {

// The shortest that reads back as the same float.
std::string float_text(double value) {
    std::array<char, 64> text{};
    return {
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(value), std::chars_format::fixed).ptr};
}

class SettingWriter {
public:
    SettingWriter(std::string text, std::vector<TomlStep> path, bool is_2d)
        : text_(std::move(text)), path_(std::move(path)), is_2d_(is_2d) {}

    void write(const Field& field, const Setting& value, const Setting* before) {
        const auto* now = std::get_if<SettingList>(&value);
        const auto* then = before != nullptr && *before != value ? std::get_if<SettingList>(before) : nullptr;
        if (now == nullptr || then == nullptr) return write_whole(toml_of(field, value));
        if (field.type == Field::Type::table || field.type == Field::Type::keyed)
            return write_entries(field, *now, *then);
        const std::size_t count = now->values.size();
        if (field.type == Field::Type::optional && then->values.empty()) return write_new(field, now->values[0]);
        if (count != then->values.size()) return write_whole(toml_of(field, value));
        if (field.type == Field::Type::optional) return write(field.inner.front(), now->values[0], then->values.data());
        // A list that comes from a base kind is not in this text, and can only be replaced.
        if (!text_ || path_.back().index || list_size_at(*text_, path_) != count)
            return write_whole(toml_of(field, value));
        for (std::size_t index = 0; index < count; ++index) {
            path_.back().index = index;
            if (now->values[index] != then->values[index])
                write(field.inner.front(), now->values[index], &then->values[index]);
        }
        path_.back().index.reset();
    }

    std::optional<std::string> take() { return std::move(text_); }

private:
    static const Field& field_of_item(const Field& field, const SettingList& list, std::size_t index) {
        if (field.is_container()) return field.inner.front();
        return *std::ranges::find(field.inner, list.keys[index], &Field::name);
    }

    void write_whole(const std::string& value) {
        if (text_) text_ = with_value(*text_, path_, value);
    }

    // An item that was not there starts from its defaults, so those are left out.
    void write_new(const Field& container, const Setting& item) {
        const Setting initial = container.inner.front().initial();
        write_whole(toml_of(container.inner.front(), item, std::get_if<SettingList>(&initial)));
    }

    void write_entries(const Field& field, const SettingList& now, const SettingList& then) {
        for (std::size_t index = 0; index < now.keys.size(); ++index) {
            const Setting* before = then.find(now.keys[index]);
            if (before != nullptr && *before == now.values[index]) continue;
            path_.push_back({now.keys[index]});
            before == nullptr&& field.is_container()
                ? write_new(field, now.values[index])
                : write(field_of_item(field, now, index), now.values[index], before);
            path_.pop_back();
        }
        for (const std::string& key : then.keys) {
            if (field.type == Field::Type::table || now.find(key) != nullptr) continue;
            path_.push_back({key});
            write_whole("false");
            path_.pop_back();
        }
    }

    // `usual` is what a table's keys are when they are left out, if that is known.
    [[nodiscard]] std::string toml_of(const Field& field, const SettingList& list, const SettingList* usual) const {
        const bool has_keys = field.type == Field::Type::table || field.type == Field::Type::keyed;
        const Setting initial = field.type == Field::Type::list ? field.inner.front().initial() : Setting();
        std::string text;
        for (std::size_t index = 0; index < list.values.size(); ++index) {
            const Setting* unwritten =
                usual != nullptr && !field.is_container() ? usual->find(list.keys[index]) : nullptr;
            if (unwritten != nullptr && *unwritten == list.values[index]) continue;
            text += (text.empty() ? "" : ", ") + (has_keys ? key_text(list.keys[index]) + " = " : "") +
                    toml_of(field_of_item(field, list, index), list.values[index], std::get_if<SettingList>(&initial));
        }
        if (field.type == Field::Type::optional) return text.empty() ? "false" : text;
        if (!has_keys) return "[" + text + "]";
        return text.empty() ? "{}" : "{ " + text + " }";
    }

    [[nodiscard]] std::string toml_of(const Field& field, const Setting& value,
                                      const SettingList* usual = nullptr) const {
        if (const auto* list = std::get_if<SettingList>(&value)) return toml_of(field, *list, usual);
        if (const auto* text = std::get_if<std::string>(&value)) return quoted_text(*text);
        if (const auto* pair = std::get_if<Vec2>(&value))
            return "[" + float_text(pair->x) + ", " + float_text(pair->y) + "]";
        if (const auto* point = std::get_if<Vec3>(&value))
            return "[" + float_text(point->x) + ", " + float_text(point->y) +
                   (is_2d_ ? "" : ", " + float_text(point->z)) + "]";
        const double number = std::get<double>(value);
        if (field.type == Field::Type::flag) return number != 0 ? "true" : "false";
        if (field.type == Field::Type::choice) return quoted_text(field.choices.at(static_cast<std::size_t>(number)));
        return float_text(number);
    }

    std::optional<std::string> text_;
    std::vector<TomlStep> path_;
    bool is_2d_;
};

}  // namespace

std::optional<std::string> with_setting(std::string text, std::vector<TomlStep> path, const Field& field,
                                        const Setting& value, const Setting& before, bool is_2d) {
    SettingWriter writer(std::move(text), std::move(path), is_2d);
    writer.write(field, value, &before);
    return writer.take();
}

}  // namespace lunge::inline io
