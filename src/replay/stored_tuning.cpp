#include "replay/stored_tuning.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline replay {
namespace {

// A recording is passed round, and an absolute path tells of its maker's folders.
std::string_view without_root(std::string_view path) {
    const bool is_absolute = path.starts_with('/') || path.starts_with('\\') || path.find(':') == 1;
    return is_absolute ? path.substr(path.find_last_of("/\\:") + 1) : path;
}

void write_setting(ByteWriter& out, const Field& field, const Setting& value) {
    if (const double* number = std::get_if<double>(&value)) {
        out.put(*number);
        if (field.type == Field::Type::choice) out.text(field.choices[static_cast<std::size_t>(*number)]);
    } else if (const Vec2* both = std::get_if<Vec2>(&value)) {
        out.put(*both);
    } else if (const Vec3* point = std::get_if<Vec3>(&value)) {
        out.put(*point);
    } else if (const std::string* text = std::get_if<std::string>(&value)) {
        out.text(field.names_a_file ? without_root(*text) : *text);
    } else {
        const auto& list = std::get<SettingList>(value);
        std::size_t index = 0;
        out.list(list.values, [&](const Setting& item) {
            if (!list.keys.empty()) out.text(list.keys[index]);
            write_setting(out, field.field_of_item(index), item);
            ++index;
        });
    }
}

class SettingReader {
public:
    SettingReader(const std::string& owner, std::set<std::string>& warnings) : owner_(owner), warnings_(warnings) {}

    SettingList read_table(ByteReader& in, const std::vector<Field>& fields) {
        SettingList table;
        in.list(any_count, [&](ByteReader& item) {
            std::string name = item.text();
            const auto field = std::ranges::find(fields, name, &Field::name);
            if (field == fields.end()) {
                warnings_.insert(owner_ + " has no setting " + in_quotes(name) + " here, so that is left out");
            } else if (item.require(table.find(name) == nullptr, "a setting is there twice")) {
                table.values.push_back(read(item, *field));
                table.keys.push_back(std::move(name));
            }
        });
        return table;
    }

private:
    Setting read(ByteReader& in, const Field& field) {
        if (field.type == Field::Type::text || field.type == Field::Type::name) return in.text();
        if (field.type == Field::Type::pair) return in.next<Vec2>();
        if (field.type == Field::Type::point) return in.next<Vec3>();
        if (field.type == Field::Type::table) return read_table(in, field.inner);
        if (field.is_container()) {
            SettingList list;
            in.list(Field::most_items, [&](ByteReader& item) {
                if (field.type == Field::Type::keyed) list.keys.push_back(item.text());
                list.values.push_back(read(item, field.inner.front()));
            });
            return list;
        }
        const auto number = in.next<double>();
        if (field.type != Field::Type::choice) return number;
        const std::string choice = in.text();
        const auto found = std::ranges::find(field.choices, choice);
        if (found == field.choices.end()) fail_for_lack(in, "choice", choice);
        return static_cast<double>(found - field.choices.begin());
    }

    const std::string& owner_;
    std::set<std::string>& warnings_;
};

}  // namespace

void write_fields(ByteWriter& out, const std::vector<Field>& fields, const void* tuning) {
    out.list(fields, [&](const Field& field) {
        out.text(field.name);
        write_setting(out, field, field.get(tuning));
    });
}

void read_fields(ByteReader& in, const std::string& owner, const std::vector<Field>& fields, void* tuning,
                 std::set<std::string>& warnings) {
    const SettingList table = SettingReader(owner, warnings).read_table(in, fields);
    for (const Field& field : fields) {
        const Setting* value = table.find(field.name);
        if (value == nullptr) continue;
        if (const std::optional<Error> error = field.refusal(*value)) in.fail(owner + "." + error->message());
        if (!in.failed()) field.set(tuning, *value);
    }
}

void fail_for_lack(ByteReader& in, const std::string& what, const std::string& name) {
    in.fail("it needs the " + what + " " + in_quotes(name) + ", which this program does not have");
}

}  // namespace lunge::inline replay
