#include "core/probe/probe.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/probe/visible_gpus.h"

#include <QDir>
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
StringMap valuesByKey(const QStringList &lines, QChar separator)
{
    StringMap values;
    for (const QString &line : lines) {
        QStringList parts = line.split(separator);
        const QString key = parts.takeFirst().trimmed();
        if (!values.contains(key))
            values[key] = cleanValue(parts.join(separator));
    }
    return values;
}

// The word with that index as a number, or 0.
double numberAt(const QString &line, int index)
{
    const double value = line.simplified().split(' ').value(index).toDouble();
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
    const StringMap info = valuesByKey(sections["meminfo"], ':');
    const double total = numberAt(info["MemTotal"], 0) / kibPerGib;
    const double available = numberAt(info["MemAvailable"], 0) / kibPerGib;
    Memory memory{.totalGib = total, .usedGib = total - available};
    for (const QString &line : sections["memory-limits"]) {
        const double limit = numberAt(line, 0) / bytesPerGib;
        if (limit > 0 && limit < memory.totalGib)
            memory = {.totalGib = limit, .usedGib = numberAt(line, 1) / bytesPerGib, .isLimited = true};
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
    const StringMap release = valuesByKey(sections["os-release"], '=');
    facts.osId = release["ID"];
    facts.osVersion = release["VERSION_ID"];
    if (!facts.osId.isEmpty())
        facts.osFamily = osFamilyOf(facts.osId + ' ' + release["ID_LIKE"]);
    facts.name = sections["name"].value(0);
    facts.home = sections["folders"].value(0);
    facts.defaultWorkspaceRoot = sections["folders"].value(1);
    const QString uname = sections["uname"].value(0);
    QStringList kernelThenArch = uname.split(' ');
    facts.arch = kernelThenArch.takeLast();
    facts.kernel = kernelThenArch.join(' ');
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
    static const QRegularExpression relevant(
        "^(ssse3|sse4_2|avx|avx2|fma|avx512f|avx512vl|avx512_vnni|avx512_bf16)$");
    const StringMap cpu = valuesByKey(sections["cpuinfo"], ':');
    facts.cpuVendor = cpu["cpu"].startsWith("POWER") ? "IBM" : cpu["vendor_id"];
    facts.cpuModel = cpu.value("model name", cpu["cpu"]);
    if (cpu.contains("flags"))
        facts.cpuFeatures = cpu["flags"].split(' ').filter(relevant);
    if (!sections["cores"].isEmpty())
        facts.cores = static_cast<int>(sections["cores"].size());

    double usable = numberAt(sections["usable-cpus"].value(0), 0);
    for (const QString &line : sections["cpu-limits"]) {
        if (numberAt(line, 0) > 0 && numberAt(line, 1) > 0)
            usable = std::min(usable, std::ceil(numberAt(line, 0) / numberAt(line, 1)));
    }
    if (usable >= 1 && usable < 1e6)
        facts.usableCpus = static_cast<int>(usable);
}

// A line is the device's id, and the kernel module that holds it, if any.
Gpu gpuOnPciBus(const QString &line)
{
    const QStringList words = line.split(' ');
    const QString &device = words.first();
    return {.name = Tr::tr("NVIDIA device %1").arg(device),
            .computeCapability = {},
            .driver = {},
            .kernelModule = words.value(1, "none")};
}

// A line is: name, driver[, capability][, UUID]. A Jetson may have N/A for any but the first.
std::optional<ListedGpu> cardIn(const QString &line)
{
    static const QRegularExpression card(
        R"(^(?<name>.+?), *(?:(?<driver>\d+\.[\d.]+)|\[?N/A\]?)(?:, *(?<capability>\d+\.\d+))?(?:,.*)?$)");
    static const QRegularExpression uuid(R"(, *(GPU-[\w-]+)$)");
    const QRegularExpressionMatch match = card.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return ListedGpu{.gpu = {.name = match.captured("name"),
                             .computeCapability = match.captured("capability"),
                             .driver = match.captured("driver")},
                     .uuid = uuid.match(line).captured(1)};
}

// Its GPU need not be on the PCI bus, and before JetPack 6 it has no nvidia-smi. The board's name tells which
// it is.
void readJetson(const QStringList &lines, HostFacts &facts, QList<ListedGpu> &cards)
{
    static const QRegularExpression release(R"(R(\d+) \(release\), REVISION: (\d+(?:\.\d+)*))");
    const QRegularExpressionMatch match = release.match(lines.value(0));
    if (!match.hasMatch())
        return;
    facts.jetsonRelease = match.captured(1) + '.' + match.captured(2);
    if (cards.isEmpty())
        cards.append({.gpu = {.name = "Jetson", .computeCapability = {}, .driver = {}}});
    if (Gpu &gpu = cards.first().gpu; gpu.computeCapability.isEmpty())
        gpu.name = lines.value(1, gpu.name);
}

void readGpus(const Sections &sections, HostFacts &facts)
{
    QList<ListedGpu> cards;
    QStringList complaints; // Warnings may stand among the cards.
    for (const QString &line : sections["nvidia-smi"]) {
        if (const std::optional<ListedGpu> card = cardIn(line))
            cards.append(*card);
        else
            complaints.append(line);
    }
    readJetson(sections["jetson"], facts, cards);
    if (sections.contains("cuda-visible-devices"))
        facts.cudaVisibleDevices = withoutControls(sections["cuda-visible-devices"].value(0)).trimmed();
    if (!cards.isEmpty()) {
        const VisibleGpus gpus =
            visibleGpus(cards, facts.cudaVisibleDevices, sections["cuda-device-order"].value(0));
        facts.gpus = gpus.visible;
        facts.hiddenGpus = gpus.hidden;
        facts.gpuChoiceIsUnclear = gpus.isUnclear;
        return;
    }

    facts.gpuError =
        complaints.contains("timeout") ? "timeout" : withoutControls(complaints.value(0)).left(300);
    QList<Gpu> fitted;
    std::ranges::transform(sections["nvidia-pci"], std::back_inserter(fitted), gpuOnPciBus);
    if (!fitted.isEmpty() || (sections.contains("nvidia-pci") && facts.gpuError.isEmpty()))
        facts.gpus = fitted;
}

void readTools(const Sections &sections, HostFacts &facts)
{
    const QString prefix = "tool ";
    for (auto section = sections.begin(); section != sections.end(); ++section) {
        if (!section.key().startsWith(prefix))
            continue;
        const QString name = section.key().mid(prefix.size());
        facts.tools[name] = {.state = section->isEmpty() ? Tool::State::Absent : Tool::State::Present,
                             .version = findVersion(section->mid(1).join('\n')),
                             .path = section->value(0)};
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
    const Host::Output output = host.run(probeScript(), arguments, timeout);
    if (!output.succeeded)
        throw NoAnswer(
            Tr::tr("The check of the build machine stopped before it finished. Check that the machine has "
                   "free memory and that bash and coreutils are installed, then try again."));
    return output.text;
}

} // namespace

QString probeScript()
{
    QString ofRecipes;
    for (const QString &name : QDir(":/probe").entryList({"*.sh"}, QDir::Files, QDir::Name))
        ofRecipes += resourceText("probe/" + name);
    const QString place = "# RECIPES_TOOLS";
    return resourceText("host/resources.sh")
           + resourceText("host/probe.sh").replace(place, ofRecipes + place);
}

QString likenessIn(const QString &description)
{
    return splitSections(description)["likeness"].value(0);
}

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
    facts.quotaFileSystem = sections["quota"].value(0);
    if (!sections["writable"].isEmpty())
        facts.workspaceWritable = sections["writable"].first() == "yes";
    return facts;
}

HostFacts probeHost(Host &host, const QString &workspaceRoot)
{
    // nvidia-smi alone may be given half of that.
    return parseProbe(probeOutput(host, {workspaceRoot}, 240s));
}

HostFacts probeHostWithoutTools(Host &host, const QString &workspaceRoot)
{
    return parseProbe(probeOutput(host, {workspaceRoot, "no-tools"}, 30s));
}

ResourceUse sampleResources(Host &host, const QString &workspace)
{
    return parseResources(
        host.run(resourceText("host/resources.sh") + R"(print_resources "$1" || :)", {workspace}, 15s).text);
}

ResourceUse parseResources(const QString &output)
{
    const Sections sections = splitSections(output);
    const Memory memory = memoryOf(sections);
    // The words of the line, after its heading.
    enum Column { User = 1, Nice, System, Idle, IoWait, Irq, SoftIrq };
    const QString line = sections["cpu-time"].value(0);
    const auto ticks = [&line](Column column) { return numberAt(line, column); };
    const double busy = ticks(User) + ticks(Nice) + ticks(System) + ticks(Irq) + ticks(SoftIrq);
    return {.memoryUsedGib = rounded(memory.usedGib),
            .memoryTotalGib = rounded(memory.totalGib),
            .diskFreeGib = diskFreeGib(sections),
            .memoryKills = static_cast<qint64>(numberAt(sections["memory-kills"].value(0), 0)),
            .cpuBusy = busy,
            .cpuTotal = busy + ticks(Idle) + ticks(IoWait)};
}

} // namespace tfb
