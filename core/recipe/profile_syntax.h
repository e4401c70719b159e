#pragma once

#include "core/base/toml.h"

#include <QStringList>

namespace tfb {

// A profile's text as TOML. Valid TOML is taken as it is. Only a line that the parser rejects is mended, if
// it is as people type or paste one: a value without quotes or with curly ones, a no-break space, a code
// fence.
class ProfileSyntax
{
public:
    // Throws Error.
    explicit ProfileSyntax(const QString &text);

    const toml::table &table() const { return m_table; }
    // A string's content, or any other value as it was typed: 2.20 is not 2.2.
    QString textOf(const toml::node &value) const;

private:
    QStringList m_lines;
    toml::table m_table;
};

// As a TOML string.
QString inQuotes(const QString &text);
QString tomlText(const toml::node &node);

} // namespace tfb
