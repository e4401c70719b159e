#pragma once

#include <QStringList>

#include <toml++/toml.h>

namespace tfb {

// Throws toml::parse_error.
toml::table parseToml(const QString &text);

// Helpers for the TOML files in resources/, whose shape the tests check.

toml::table resourceTable(const QString &name);
QString textOf(toml::node_view<const toml::node> node);
QStringList textsOf(toml::node_view<const toml::node> node);

} // namespace tfb
