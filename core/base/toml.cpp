#include "core/base/toml.h"

#include "core/base/files.h"

#include <re2/re2.h>

namespace tfb {

toml::table parseToml(const QString &text)
{
    // The parser limits how deep brackets nest, but dotted keys can overflow its stack.
    constexpr int mostDots = 5000;
    static const RE2 notKeys(
        R"re((?s)"""(\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*)re");
    const std::string bytes = text.toStdString();
    if (std::ranges::count(bytes, '.') > mostDots) {
        std::string keys = bytes;
        RE2::GlobalReplace(&keys, notKeys, "");
        if (std::ranges::count(keys, '.') > mostDots)
            throw toml::parse_error("its keys have too many dots", toml::source_position{1, 1});
    }
    return toml::parse(bytes);
}

toml::table resourceTable(const QString &name)
{
    return parseToml(resourceText(name));
}

QString textOf(toml::node_view<const toml::node> node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

QStringList textsOf(toml::node_view<const toml::node> node)
{
    QStringList texts;
    if (const toml::array *array = node.as_array()) {
        for (const toml::node &item : *array)
            texts.append(textOf(toml::node_view<const toml::node>(item)));
    }
    return texts;
}

} // namespace tfb
