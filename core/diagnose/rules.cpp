#include "core/diagnose/rules.h"

#include "core/model/toml.h"

namespace tfb {

const QList<Rule> &errorRules()
{
    static const QList<Rule> rules = [] {
        const toml::table file = resourceTable("rules/errors.toml");
        QList<Rule> loaded;
        for (const toml::node &node : *file["rule"].as_array()) {
            const toml::node_view<const toml::node> rule(node);
            loaded.append({textOf(rule["id"]), textOf(rule["cause"]), textOf(rule["pattern"]),
                           textOf(rule["example"]), rule["precise"].value_or(false)});
        }
        return loaded;
    }();
    return rules;
}

} // namespace tfb
