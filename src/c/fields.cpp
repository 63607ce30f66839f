// The members of a host's tuning struct, as fields that scenes, modifiers and recordings reach.

#include "lunge/core/text.hpp"
#include "names.hpp"
#include "part.hpp"
#include "setup.hpp"
#include "values.hpp"

namespace lunge::c {
namespace {

struct TextMember {
    LungeName name = 0;
};

template <class Member>
Setting read_member(const Field& field, const void* tuning) {
    Member member{};
    std::memcpy(static_cast<void*>(&member), &static_cast<const HostTuning*>(tuning)->bytes[field.offset],
                sizeof member);
    if constexpr (std::is_same_v<Member, TextMember>) {
        return std::string(text_of(member.name));
    } else {
        return detail::Converter<Member>::get(member);
    }
}

template <class Member>
void write_member(const Field& field, void* tuning, const Setting& value) {
    std::byte* place = &static_cast<HostTuning*>(tuning)->bytes[field.offset];
    Member member{};
    std::memcpy(static_cast<void*>(&member), place, sizeof member);
    if constexpr (std::is_same_v<Member, TextMember>) {
        if (const auto* text = std::get_if<std::string>(&value)) member.name = name_of(*text);
    } else {
        detail::Converter<Member>::set(member, value);
    }
    std::memcpy(place, &member, sizeof member);
}

struct MemberType {
    Field::Type type;
    std::size_t size;
    decltype(Field::read) read;
    decltype(Field::write) write;
};

template <class Member>
constexpr MemberType member_type(Field::Type type) {
    return {type, sizeof(Member), read_member<Member>, write_member<Member>};
}

// By LUNGE_FIELD_.
constexpr std::array member_types{
    member_type<float>(Field::Type::number),      member_type<std::int32_t>(Field::Type::whole_number),
    member_type<std::int32_t>(Field::Type::flag), member_type<std::int32_t>(Field::Type::choice),
    member_type<Vec2>(Field::Type::pair),         member_type<Vec3>(Field::Type::point),
    member_type<TextMember>(Field::Type::text)};

Range range_of(const LungeField& given, const Field& field) {
    if (field.type == Field::Type::flag) return zero_to_one;
    if (field.type == Field::Type::choice) return {0, static_cast<double>(field.choices.size()) - 1};
    if (field.type == Field::Type::point) return {-1e6, 1e6};
    if (given.low == 0 && given.high == 0) return {-Range::largest, Range::largest};
    if (!(given.low <= given.high)) misuse("the 'low' of " + in_quotes(field.name) + " is not at or under its 'high'");
    const auto limited = [](double value) { return std::clamp(value, -Range::largest, Range::largest); };
    return {limited(given.low), limited(given.high)};
}

Field field_of(const LungeField& given) {
    Field field{.name = checked_key(given.name, "field"),
                .unit = lasting(text_or_empty(given.unit)),
                .meaning = lasting(text_or_empty(given.meaning)),
                .offset = given.offset};
    if (given.type >= member_types.size())
        misuse("the 'type' of " + in_quotes(field.name) + " is none that a part can have");
    field.type = member_types[given.type].type;
    field.read = member_types[given.type].read;
    field.write = member_types[given.type].write;
    for (const std::string_view choice : split(text_or_empty(given.choices), ","))
        field.choices.push_back(lasting(lowercase(trimmed(choice))));
    if ((field.type == Field::Type::choice) == field.choices.empty())
        misuse(in_quotes(field.name) + " must have 'choices' if its type is LUNGE_FIELD_CHOICE, and only then");
    field.range = range_of(given, field);
    return field;
}

}  // namespace

std::vector<Field> host_fields(const LungeField* fields, std::size_t size, std::size_t count, std::size_t tuning_size) {
    std::vector<Field> made;
    std::vector<bool> is_taken(tuning_size);
    for (std::size_t index = 0; index < count; ++index) {
        const LungeField given = read_struct(fields, size, "fields", index);
        Field field = field_of(given);
        if (std::ranges::count(made, field.name, &Field::name) > 0) misuse(in_quotes(field.name) + " is there twice");
        for (std::size_t byte = 0; byte < member_types[given.type].size; ++byte) {
            if (given.offset >= tuning_size || given.offset + byte >= tuning_size || is_taken[given.offset + byte])
                misuse("the 'offset' of " + in_quotes(field.name) + " puts it outside the tuning, or in another field");
            is_taken[given.offset + byte] = true;
        }
        made.push_back(std::move(field));
    }
    return made;
}

}  // namespace lunge::c
