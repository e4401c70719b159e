#pragma once

#include <QStringList>

// The parser asserts on some mistakes, such as "[=", that it would go on to report. Where it comes as headers
// alone, as from conda-forge, that would end the program.
#define TOML_ASSERT(expression) static_assert(true)
#include <toml++/toml.h>

namespace tfb {

// Throws toml::parse_error.
toml::table parseToml(const QString &text);

// Helpers for the TOML files in resources/, whose shape the tests check.

toml::table resourceTable(const QString &name);
QString textOf(toml::node_view<const toml::node> node);
QStringList textsOf(toml::node_view<const toml::node> node);

} // namespace tfb
