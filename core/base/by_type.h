#pragma once

#include <any>
#include <concepts>
#include <map>
#include <typeindex>

namespace tfb {

// At most one value of each type, so that shared code can carry what only a recipe knows the type of.
// A type that has not been written reads as its default.
class ByType
{
public:
    template<typename Value>
    const Value &get() const
    {
        static const Value unwritten{};
        const auto found = m_entries.find(typeid(Value));
        return found == m_entries.end() ? unwritten : *std::any_cast<Value>(&found->second.value);
    }

    template<typename Value>
    Value &edit()
    {
        Entry &entry = m_entries[typeid(Value)];
        if (!entry.value.has_value())
            entry = {Value{}, &holdSame<Value>};
        return *std::any_cast<Value>(&entry.value);
    }

    // Values of a type with no == always differ.
    bool operator==(const ByType &other) const { return agreesWith(other) && other.agreesWith(*this); }

private:
    struct Entry
    {
        std::any value;
        bool (*isSame)(const ByType &, const ByType &) = nullptr;
    };

    template<typename Value>
    static bool holdSame(const ByType &first, const ByType &second)
    {
        if constexpr (std::equality_comparable<Value>)
            return first.get<Value>() == second.get<Value>();
        return false;
    }

    bool agreesWith(const ByType &other) const
    {
        for (const auto &[type, entry] : m_entries) {
            if (!entry.isSame(*this, other))
                return false;
        }
        return true;
    }

    std::map<std::type_index, Entry> m_entries;
};

} // namespace tfb
