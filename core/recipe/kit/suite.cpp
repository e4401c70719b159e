#include "core/recipe/kit/suite.h"

#include "core/base/table_reading.h"
#include "core/base/tr.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/steps.h"

namespace tfb {

Step suiteStep(const Inputs &inputs, const Setup &setup)
{
    static const toml::table table = resourceTable("tables/suite.toml");
    Step step =
        proofStep(inputs, setup, "suite", Tr::tr("Run the test suite"), {"tensorflow_suite.py", "claims.py"},
                  {"--tensorflow", setup.tensorflow.toString()});
    for (const toml::node &entry : *table["checks"].as_array()) {
        const TableNode row(entry);
        const QString title = translatedData(textOf(row["title"]));
        step.evidence << claim(
            "suite-" + textOf(row["id"]), title, Tr::tr("A check failed (%1).").arg(title),
            Tr::tr(
                "Do not rely on this TensorFlow until you have found the cause. The log has the details."));
    }
    return step;
}

} // namespace tfb
