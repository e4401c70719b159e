#include "core/recipes/cpu/target.h"

#include "core/base/tr.h"

namespace tfb::cpu {

static Target::Trial trialOf(const Inputs &inputs, const Target &target)
{
    using Trial = Target::Trial;
    const Processor &wanted = target.processor;
    const std::optional<Processor> own = processorOf(inputs.host);
    // An archive is proven on the machine that it is meant for.
    if (!target.isNamed || inputs.reuse.action == Reuse::Action::Unpack || (own && own->name == wanted.name))
        return Trial::Itself;
    const Tool emulator = inputs.host.tool(target.emulator);
    const bool isTooOld = !emulator.version.isNull() && emulator.version < wanted.firstEmulator;
    if (!wanted.emulatedModel.isEmpty() && !emulator.absent() && !isTooOld)
        return Trial::Emulated;
    return target.runsHere ? Trial::OnNewer : Trial::None;
}

QString Target::title() const
{
    return translatedData(processor.title);
}

std::optional<Processor> processorOf(const HostFacts &host)
{
    if (host.arch == "x86_64" && !host.cpuFeatures)
        return std::nullopt;
    const QStringList features = host.cpuFeatures.value_or(QStringList());
    std::optional<Processor> newest;
    for (const Processor &processor : tables().processors) {
        if (processor.arch == host.arch
            && (processor.marker.isEmpty() || features.contains(processor.marker)))
            newest = processor;
    }
    return newest;
}

Target targetOf(const Inputs &inputs)
{
    const Processor *named = processorNamed(optionsOf(inputs.answers).processor);
    Target target;
    target.isNamed = named != nullptr;
    // A machine of which nothing is known is taken to run what TensorFlow publishes.
    target.processor = named != nullptr ? *named : processorOf(inputs.host).value_or(*processorNamed("avx"));
    target.isCrossed =
        target.isNamed && !inputs.host.arch.isEmpty() && inputs.host.arch != target.processor.arch;
    target.emulator = "qemu-" + target.processor.arch;
    const std::optional<Processor> own = processorOf(inputs.host);
    target.runsHere = !target.isNamed || (own && !target.isCrossed && own->rank >= target.processor.rank);
    target.trial = trialOf(inputs, target);
    return target;
}

} // namespace tfb::cpu
