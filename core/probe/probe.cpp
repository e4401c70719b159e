#include "core/probe/probe.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace tfb {
namespace {

using namespace std::chrono_literals;
using Sections = QMap<QString, QStringList>;

constexpr double kibPerGib = 1024.0 * 1024;
constexpr double bytesPerGib = kibPerGib * 1024;

Sections splitSections(const QString &output)
{
    Sections sections;
    QString name;
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("@@ ")) {
            name = line.mid(3).trimmed();
            sections[name];
        } else {
            sections[name].append(line.trimmed());
        }
    }
    return sections;
}

// The first value of each key in lines such as "key: value".
StringMap fields(const QStringList &lines, QChar separator)
{
    StringMap values;
    for (const QString &line : lines) {
        const QString key = line.section(separator, 0, 0).trimmed();
        if (!values.contains(key))
            values[key] = cleanValue(line.section(separator, 1));
    }
    return values;
}

double word(const QString &line, int index)
{
    const double value = line.simplified().section(' ', index, index).toDouble();
    return std::isfinite(value) ? value : 0;
}

double rounded(double gib)
{
    return std::round(gib * 10) / 10;
}

struct Memory
{
    double totalGib = 0;
    double usedGib = 0;
    bool isLimited = false;
};

Memory memoryOf(const Sections &sections)
{
    const StringMap info = fields(sections["meminfo"], ':');
    const double total = word(info["MemTotal"], 0) / kibPerGib;
    Memory memory{total, total - word(info["MemAvailable"], 0) / kibPerGib, false};
    for (const QString &line : sections["memory-limits"]) {
        const double limit = word(line, 0) / bytesPerGib;
        if (limit > 0 && limit < memory.totalGib)
            memory = {limit, word(line, 1) / bytesPerGib, true};
    }
    return memory;
}

std::optional<double> diskFreeGib(const Sections &sections)
{
    // The device's name may hold spaces, so count back from the percentage.
    static const QRegularExpression available(R"((\d+) +(?:\d+%|-) /)");
    const QRegularExpressionMatch match = available.match(sections["disk"].join(' '));
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(1).toDouble() / kibPerGib;
}

void readSystem(const Sections &sections, HostFacts &facts)
{
    const StringMap release = fields(sections["os-release"], '=');
    facts.osId = release["ID"];
    facts.osVersion = release["VERSION_ID"];
    if (!facts.osId.isEmpty())
        facts.osFamily = osFamilyOf(facts.osId + ' ' + release["ID_LIKE"]);
    facts.name = sections["name"].value(0);
    facts.home = sections["folders"].value(0);
    facts.defaultWorkspaceRoot = sections["folders"].value(1);
    const QString uname = sections["uname"].value(0);
    facts.kernel = uname.section(' ', 0, -2);
    facts.arch = uname.section(' ', -1);
    facts.glibc = findVersion(sections["glibc"].value(0));

    if (uname.contains("microsoft", Qt::CaseInsensitive))
        facts.virtualisation = "wsl";
    else if (!sections["container"].isEmpty())
        facts.virtualisation = "container";
    else if (sections["cpuinfo"].join(' ').contains(" hypervisor"))
        facts.virtualisation = "vm";
    else if (facts.arch == "x86_64") // Elsewhere the flag does not exist.
        facts.virtualisation = "none";
    if (facts.virtualisation == "vm")
        facts.hypervisor = sections["vendor"].value(0);
}

void readProcessor(const Sections &sections, HostFacts &facts)
{
    static const QRegularExpression relevant("^(avx|avx2|fma|avx512f|avx512_vnni|avx512_bf16)$");
    const StringMap cpu = fields(sections["cpuinfo"], ':');
    facts.cpuVendor = cpu["cpu"].startsWith("POWER") ? "IBM" : cpu["vendor_id"];
    facts.cpuModel = cpu.value("model name", cpu["cpu"]);
    if (cpu.contains("flags"))
        facts.cpuFeatures = cpu["flags"].split(' ').filter(relevant);
    if (!sections["cores"].isEmpty())
        facts.cores = static_cast<int>(sections["cores"].size());

    double usable = word(sections["usable-cpus"].value(0), 0);
    for (const QString &line : sections["cpu-limits"]) {
        if (word(line, 0) > 0 && word(line, 1) > 0)
            usable = std::min(usable, std::ceil(word(line, 0) / word(line, 1)));
    }
    if (usable >= 1 && usable < 1e6)
        facts.usableCpus = static_cast<int>(usable);
}

// A line is: name, driver[, capability]. Warnings may stand among them.
void readGpus(const Sections &sections, HostFacts &facts)
{
    static const QRegularExpression card(R"(^(.+?), *(\d+\.[\d.]+)(?:, *(.*))?$)");
    QList<Gpu> gpus;
    QStringList complaints;
    for (const QString &line : sections["nvidia-smi"]) {
        if (const QRegularExpressionMatch match = card.match(line); match.hasMatch())
            gpus.append({match.captured(1), findVersion(match.captured(3)).toString(), match.captured(2)});
        else
            complaints.append(line);
    }
    if (gpus.isEmpty()) {
        facts.gpuError =
            complaints.contains("timeout") ? "timeout" : withoutControls(complaints.value(0)).left(300);
        for (const QString &line : sections["nvidia-pci"]) {
            const QString module = line.section(' ', 1, 1);
            gpus.append({Tr::tr("NVIDIA device %1").arg(line.section(' ', 0, 0)),
                         {},
                         {},
                         module.isEmpty() ? "none" : module});
        }
    }
    if (!gpus.isEmpty() || (sections.contains("nvidia-pci") && facts.gpuError.isEmpty()))
        facts.gpus = gpus;
}

void readTools(const Sections &sections, HostFacts &facts)
{
    for (auto section = sections.begin(); section != sections.end(); ++section) {
        if (!section.key().startsWith("tool "))
            continue;
        const QString name = section.key().section(' ', 1);
        facts.tools[name] = {section->isEmpty() ? Tool::State::Absent : Tool::State::Present,
                             findVersion(section->mid(1).join('\n')), section->value(0)};
        if (section->contains("no-venv"))
            facts.pythonsWithoutVenv.append(name);
    }
    for (auto tool = facts.tools.begin(); tool != facts.tools.end(); ++tool) {
        static const QRegularExpression code(R"(\bsm_\w+)");
        for (const QRegularExpressionMatch &match :
             code.globalMatch(sections["codes " + tool.key()].join(' ')))
            tool->gpuCodes.append(match.captured());
    }
    facts.javaHome = sections["java-home"].value(0);
    facts.bazelInstallBase = sections["bazel-install-base"].value(0);
}

// Half a probe would say that whatever comes later is absent.
QString probeOutput(Host &host, const QStringList &arguments, std::chrono::seconds timeout)
{
    const Host::Output output = host.run(resourceText("host/probe.sh"), arguments, timeout);
    if (!output.succeeded)
        throw NoAnswer(Tr::tr("The check of the build machine broke off. Check that the machine has free "
                              "memory, bash and coreutils, then try again."));
    return output.text;
}

} // namespace

HostFacts parseProbe(const QString &output)
{
    const Sections sections = splitSections(output);
    HostFacts facts;
    readSystem(sections, facts);
    readProcessor(sections, facts);
    readGpus(sections, facts);
    readTools(sections, facts);
    if (const Memory memory = memoryOf(sections); memory.totalGib > 0) {
        facts.memoryGib = rounded(memory.totalGib);
        facts.memoryIsLimited = memory.isLimited;
    }
    if (const std::optional<double> free = diskFreeGib(sections))
        facts.diskFreeGib = rounded(*free);
    if (!sections["writable"].isEmpty())
        facts.workspaceWritable = sections["writable"].first() == "yes";
    return facts;
}

HostFacts probeHost(Host &host, const QString &workspaceRoot)
{
    return parseProbe(probeOutput(host, {workspaceRoot}, 120s));
}

HostFacts probeHostWithoutTools(Host &host, const QString &workspaceRoot)
{
    return parseProbe(probeOutput(host, {workspaceRoot, "no-tools"}, 30s));
}

ResourceUse sampleResources(Host &host, const QString &workspace)
{
    const Sections sections = splitSections(probeOutput(host, {workspace, "resources"}, 15s));
    const Memory memory = memoryOf(sections);
    // The line is: cpu user nice system idle iowait irq softirq
    const QString ticks = sections["cpu-time"].value(0);
    const double busy = word(ticks, 1) + word(ticks, 2) + word(ticks, 3) + word(ticks, 6) + word(ticks, 7);
    return {rounded(memory.usedGib),
            rounded(memory.totalGib),
            diskFreeGib(sections),
            static_cast<qint64>(word(sections["memory-kills"].value(0), 0)),
            busy,
            busy + word(ticks, 4) + word(ticks, 5)};
}

} // namespace tfb
