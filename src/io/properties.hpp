#pragma once

#include <map>
#include <memory>
#include <string>

namespace lunge::inline io {

/// What a level's author has written on a part of it. Names ignore letter case, a table's keys are joined to its name
/// by dots, and a list is text with commas. It remembers which have been asked for, so that the rest can be reported.
class Properties {
public:
    struct Entry {
        std::string name;  ///< As the file has it.
        std::string value;
        mutable bool is_used = false;
    };
    /// By name in small letters.
    using Entries = std::map<std::string, std::shared_ptr<const Entry>>;

    void set(const std::string& name, std::string value);

    void remove(const std::string& name) { entries_.erase(name); }
    /// Files one under another name, in small letters, unless that is taken. Reports keep the name that it had.
    void rename(const std::string& name, const std::string& new_name);
    /// A copy without those that have been used.
    [[nodiscard]] Properties unused() const;

    /// Adds those of another that this lacks, or only the one named. To use one here is to use it there.
    void inherit(const Properties& other);
    void inherit(const Properties& other, const std::string& name);

    // These take a name in small letters. The first two count as a use.
    [[nodiscard]] const std::string* find(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name) const;  ///< Empty if there is none.
    [[nodiscard]] const std::string* peek(const std::string& name) const;
    [[nodiscard]] bool contains(const std::string& name) const { return entries_.contains(name); }

    [[nodiscard]] const Entries& all() const { return entries_; }

private:
    Entries entries_;
};

}  // namespace lunge::inline io
