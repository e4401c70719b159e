#include "core/recipes/cpu/options.h"

#include "core/base/tr.h"
#include "core/recipes/cpu/tables.h"

namespace tfb::cpu {

// People copy the name from a compiler's flag, from uname or from a shop.
static QString tidyProcessor(const QString &typed)
{
    const QString name =
        typed.simplified().remove("-march=").remove("-mcpu=").replace(' ', '-').replace('_', '-');
    if (name.isEmpty() || name == "native")
        return "auto";
    const Processor *processor = processorNamed(name);
    return processor == nullptr ? name : processor->name;
}

static Key processorKey()
{
    Key key{.name = "processor",
            .field = &Options::processor,
            .choices = {"auto"},
            .tidy = tidyProcessor,
            .changesWork = true,
            .label = Tr::tr("Target &processor"),
            .hint = Tr::tr("If you choose a different processor from the build machine's, the result is "
                           "tested in an emulator where possible."),
            .choiceLabels = {{"auto", Tr::tr("Same as the build machine")}}};
    for (const Processor &processor : tables().processors) {
        key.choices << processor.name;
        key.choiceLabels[processor.name] = translatedData(processor.title);
    }
    return key;
}

QList<Key> optionKeys()
{
    return {{.name = "product",
             .field = &Options::product,
             .choices = {"wheel", "lite"},
             .changesWork = true,
             .label = Tr::tr("&What you need"),
             .choiceLabels = {{"wheel", Tr::tr("TensorFlow for Python")},
                              {"lite", Tr::tr("TensorFlow Lite's C library")}}},
            processorKey(),
            {.name = "cmake_flags",
             .field = &Options::cmakeFlags,
             .label = Tr::tr("More C&Make flags"),
             .hint = Tr::tr("Separate the flags with commas. For example: -DTFLITE_ENABLE_RUY=ON")}};
}

const Options &optionsOf(const Answers &answers)
{
    return answers.own.get<Options>();
}

bool buildsLite(const Answers &answers)
{
    return optionsOf(answers).product == "lite";
}

} // namespace tfb::cpu
