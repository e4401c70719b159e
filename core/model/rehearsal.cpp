#include "core/model/rehearsal.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace tfb {
namespace {

struct SampleKind
{
    QString id;
    QString title;
    QString success; // with a place for the file
};

QList<SampleKind> sampleKinds()
{
    const QString compiled = Tr::tr("%1 was compiled.");
    return {{"gpu-kernel", Tr::tr("GPU kernel"), compiled},
            {"own-kernel", Tr::tr("GPU kernel with TensorFlow's own headers"), compiled},
            {"cutlass", Tr::tr("CUTLASS kernel"), compiled},
            {"pybind11", Tr::tr("Python module"), compiled},
            {"source", Tr::tr("C or C++ source"), compiled},
            {"genrule", Tr::tr("Generated file"), Tr::tr("%1 was generated.")},
            {"link", Tr::tr("Linking"), Tr::tr("%1 was linked.")}};
}

Checks sampleChecks(const Rehearsal &rehearsal)
{
    Checks checks;
    for (const SampleKind &kind : sampleKinds()) {
        if (rehearsal.samples.value(kind.id) == "tfbuild_rehearsal/small_program")
            checks << Check{
                kind.id, Level::Ok, kind.title,
                Tr::tr("A small test program was linked with the build's options. The build's own libraries "
                       "were not linked, because too much of the build would have to be compiled first.")};
        else if (rehearsal.samples.contains(kind.id))
            checks << Check{kind.id, Level::Ok, kind.title, kind.success.arg(rehearsal.samples[kind.id])};
        else if (rehearsal.kindsLeft.contains(kind.id))
            checks << Check{
                kind.id, Level::Unknown, kind.title,
                Tr::tr("This was not tried, because too much of the build would have to be done first.")};
    }
    return checks;
}

Check flagsCheck(const Rehearsal &rehearsal)
{
    const QString title = Tr::tr("Flags used for only some files");
    if (rehearsal.flagsTried == rehearsal.flags)
        return {"flags", Level::Ok, title,
                Tr::tr("Each of these flags (%L1 in all) was tried on a file that uses it.")
                    .arg(rehearsal.flags)};
    return {"flags", Level::Unknown, title,
            Tr::tr("%L1 of these %L2 flags were tried. Trying the rest would take too long. The flags not "
                   "tried include: %3")
                .arg(rehearsal.flagsTried)
                .arg(rehearsal.flags)
                .arg(rehearsal.someFlagsLeft.join(' '))};
}

// No more exact than an estimate deserves.
QString roughDuration(double seconds)
{
    const double minutes = seconds / 60;
    if (minutes < 90)
        return Tr::tr("%n minute(s)", nullptr, std::max(1, qRound(minutes)));
    return Tr::tr("%n hour(s)", nullptr, qRound(minutes / 60));
}

std::optional<double> numberIn(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

} // namespace

Checks Rehearsal::checks() const
{
    const QString analysis = Tr::tr("Analysis");
    if (actions == 0)
        return {{"analysis", Level::Ok, analysis, Tr::tr("Bazel fetched and analysed the whole build.")},
                {"samples", Level::Unknown, Tr::tr("Samples"),
                 Tr::tr("Nothing was compiled, because Bazel could not list the build's actions. The reason "
                        "is in the log.")}};

    const QString whole = isOfCMake
                              ? Tr::tr("CMake configured the whole build, which has %L1 actions.")
                              : Tr::tr("Bazel fetched and analysed the whole build, which has %L1 actions.");
    Checks all{{"analysis", Level::Ok, analysis, whole.arg(actions)}};
    all << sampleChecks(*this);
    if (flags > 0)
        all << flagsCheck(*this);
    if (!programs.isEmpty())
        all << Check{"programs", Level::Ok, Tr::tr("Programs"),
                     Tr::tr("The build can find %1.").arg(programs.join(", "))};
    if (!missingPrograms.isEmpty())
        all << Check{"missing-programs", Level::Unknown, Tr::tr("Programs for packaging"),
                     Tr::tr("A script at the end of the build may run %1, which the build cannot find.")
                         .arg(missingPrograms.join(", ")),
                     Tr::tr("To be safe, install what is missing. If the script does need a missing program, "
                            "only the last step of the build will fail.")};
    if (!foreignBuilds.isEmpty())
        all << Check{"foreign-builds", Level::Unknown, Tr::tr("Parts built by other tools"),
                     Tr::tr("Bazel uses another build system to build %1, in one long action. The rehearsal "
                            "did not try that action, or anything that depends on it.")
                         .arg(foreignBuilds.join(", "))};
    return all;
}

QString Rehearsal::estimateText() const
{
    // A few small files say little about thousands of large ones.
    constexpr double spread = 2;
    if (!seconds)
        return Tr::tr("There is no estimate of the build time, because the rehearsal compiled too little to "
                      "measure the speed.");
    QStringList sentences{*seconds * spread < 90
                              ? Tr::tr("The whole compile should take a minute or less.")
                              : Tr::tr("As a rough estimate, the whole compile takes between %1 and %2.")
                                    .arg(roughDuration(*seconds / spread), roughDuration(*seconds * spread))};
    if (!foreignBuilds.isEmpty())
        sentences
            << Tr::tr("This estimate does not include the time to build %1.").arg(foreignBuilds.join(", "));
    if (memoryGib)
        sentences << Tr::tr("With %n parallel job(s), the build needs at least %1 of memory.", nullptr, jobs)
                         .arg(gibText(*memoryGib));
    return sentences.join(' ');
}

QJsonObject Rehearsal::toJson() const
{
    return {{"checks", toJsonArray(checks())},
            {"actions", actions > 0 ? QJsonValue(actions) : QJsonValue()},
            {"estimate", estimateText()},
            {"estimated_seconds", seconds ? QJsonValue(*seconds) : QJsonValue()},
            {"estimated_memory_gib", memoryGib ? QJsonValue(*memoryGib) : QJsonValue()}};
}

std::optional<Rehearsal> Rehearsal::fromFact(const QString &fact)
{
    const QJsonDocument document = QJsonDocument::fromJson(fact.toUtf8());
    if (!document.isObject())
        return std::nullopt;
    return Rehearsal{.isOfCMake = document["tool"] == "cmake",
                     .actions = document["actions"].toInt(),
                     .samples = mapFromJson(document["samples"]),
                     .kindsLeft = stringsFromJson(document["kinds_left"]),
                     .flags = document["flags"].toInt(),
                     .flagsTried = document["flags_tried"].toInt(),
                     .someFlagsLeft = stringsFromJson(document["some_flags_left"]),
                     .programs = stringsFromJson(document["programs"]),
                     .missingPrograms = stringsFromJson(document["missing_programs"]),
                     .foreignBuilds = stringsFromJson(document["foreign_builds"]),
                     .jobs = document["jobs"].toInt(),
                     .seconds = numberIn(document["seconds"]),
                     .memoryGib = numberIn(document["memory_gib"])};
}

} // namespace tfb
