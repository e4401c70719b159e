#include "core/history/history.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/history/run_profiles.h"
#include "core/journal/run_summary.h"
#include "core/recipe/profile.h"
#include "core/runner/launcher.h"

namespace tfb {

static QList<Difference> differencesIn(const QString &group, const Details &first, const Details &second)
{
    QList<Difference> differences;
    for (const Detail &detail : first + second) {
        const auto in = [&](const Details &details) {
            const auto found = std::ranges::find(details, detail.id, &Detail::id);
            return found == details.end() ? Detail() : *found;
        };
        if (in(first).differsFrom(in(second))
            && std::ranges::count(differences, detail.id, &Difference::id) == 0)
            differences.append({.group = group,
                                .id = detail.id,
                                .name = detail.name,
                                .first = in(first).value,
                                .second = in(second).value});
    }
    return differences;
}

// The answers that decide how much work a build is.
static QStringList workOf(const Answers &answers)
{
    return valuesOfKeys(answers, &Key::changesWork)
           << series(parseTensorFlowVersion(answers.tensorflow)).toString();
}

Answers repeatingAnswers(const RunState &run)
{
    Answers answers = loadRunProfile(RunFolder{run.folder}.profile());
    if (!builtCommit(run).isEmpty())
        answers.ref = builtCommit(run);
    return answers;
}

RunFolder repeatRun(const RunFolder &folder)
{
    const RunState run = readRun(folder);
    const Reuse repeat{.action = Reuse::Action::Repeat, .run = run.id, .sourceDigest = run.source["digest"]};
    return startRun(repeatingAnswers(run), run.existingPython, run.existingPackage,
                    run.reuse.buildsNothing() ? run.reuse : repeat);
}

QString Difference::groupTitle() const
{
    return StringMap{{"answers", Tr::tr("Settings")}, {"machine", Tr::tr("Machine")},
                     {"tools", Tr::tr("Tools")},      {"packages", Tr::tr("Packages")},
                     {"source", Tr::tr("Source")},    {"outcome", Tr::tr("Outcome")}}
        .value(group);
}

QList<Difference> compareRuns(const RunState &first, const RunState &second)
{
    QList<Difference> differences;
    const std::optional<Answers> before = answersOf(first);
    const std::optional<Answers> after = answersOf(second);
    if (before && after) {
        for (const ProfileChange &change : changesBetween(*before, *after))
            differences.append({.group = "answers",
                                .id = change.key,
                                .name = change.key,
                                .first = change.from,
                                .second = change.to});
    } else {
        const QString unreadable = Tr::tr("The profile cannot be read.");
        Difference profile{
            .group = "answers", .id = "profile", .name = Tr::tr("Profile"), .first = {}, .second = {}};
        if (!before)
            profile.first = unreadable;
        if (!after)
            profile.second = unreadable;
        differences << profile;
    }
    for (const auto &[group, details] :
         {std::pair("machine", &machineDetails), std::pair("tools", &toolDetails),
          std::pair("packages", &packageDetails), std::pair("source", &sourceDetails),
          std::pair("outcome", &outcomeDetails)})
        differences += differencesIn(group, details(first), details(second));
    return differences;
}

QString earlierTimesText(const Answers &answers)
{
    constexpr qsizetype mostRuns = 10;
    QList<RunFolder> alike;
    const QStringList work = workOf(answers);
    for (const RunsOfProfile &group : runsByProfile()) {
        if (workOf(group.answers) == work)
            alike += group.runs;
    }
    std::ranges::sort(alike, std::greater(), &RunFolder::path);
    QList<qint64> times;
    for (const RunFolder &folder : alike) {
        const RunSummary run = summariseRun(folder);
        if (run.state == State::Succeeded && !run.onlyVerifies && !run.onlyRehearses)
            times << run.elapsedMilliseconds;
        if (times.size() == mostRuns)
            break;
    }
    if (times.isEmpty())
        return {};
    if (times.size() == 1)
        return Tr::tr("The last build like this took %1.").arg(durationText(times.first()));
    // A first build and a rebuild differ too much for an average to mean anything.
    return Tr::tr("The last %1 builds like this took from %2 to %3.")
        .arg(QString::number(times.size()), durationText(std::ranges::min(times)),
             durationText(std::ranges::max(times)));
}

} // namespace tfb
