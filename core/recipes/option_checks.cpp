#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/recipes/checks.h"

#include <QRegularExpression>

namespace tfb {
namespace {

Check workspaceCheck(const Inputs &inputs, const Choices &choices)
{
    // Upstream's scripts leave paths unquoted, and Bazel 7 garbles non-ASCII ones.
    static const QRegularExpression troublesome("[^A-Za-z0-9_./+@-]");
    Check check{"workspace",
                Level::Stop,
                Tr::tr("Workspace"),
                {},
                Tr::tr("Choose another workspace folder (workspace_root in a profile).")};
    const QString character = troublesome.match(choices.workspace).captured();
    if (!character.isEmpty()) {
        check.message =
            Tr::tr("The path %1 holds %2, which the build's tools cannot take. Use only "
                   "ASCII letters, digits and _ . + @ -")
                .arg(inputs.workspaceRoot, character == " " ? Tr::tr("a space") : '"' + character + '"');
    } else if (inputs.source.isRead() && !inputs.source.location.isEmpty()
               && choices.workspace.startsWith(inputs.source.location + '/')) {
        check.message =
            Tr::tr("%1 is inside the source, which the app never writes to.").arg(inputs.workspaceRoot);
    } else if (inputs.host.workspaceWritable == false) {
        check.message = Tr::tr("You cannot write to %1.").arg(inputs.workspaceRoot);
    } else {
        return {check.id, Level::Ok, check.title, choices.workspace};
    }
    return check;
}

Check jobsCheck(const Inputs &inputs, const Choices &choices)
{
    const QString title = Tr::tr("Parallel jobs");
    if (choices.jobs <= jobsForMemory(inputs.host).value_or(choices.jobs))
        return {"jobs", Level::Ok, title, Tr::tr("%n at a time.", nullptr, choices.jobs)};
    return {"jobs", Level::Warn, title,
            Tr::tr("%1 jobs on %2 may run out of memory.")
                .arg(QString::number(choices.jobs), gibText(inputs.host.memoryGib.value_or(0))),
            Tr::tr("Use %1.").arg(defaultJobs(inputs.host))};
}

Checks flagChecks(const Answers &answers)
{
    // configure writes the flags into an rc file, where these would change their meaning.
    static const QRegularExpression rcSyntax(R"(["'\\#])");
    static const QRegularExpression widerInstructions(R"((^|\s)-m(arch=(?!x86-64(-v2)?(\s|$))|avx2|avx512))");
    const QString title = Tr::tr("Optimisation flags");
    if (answers.optimisationFlags.contains(rcSyntax)) {
        return {{"opt-flags", Level::Stop, title,
                 Tr::tr("The source's configure script cannot pass on quotes, backslashes or #."),
                 Tr::tr("Give such a flag as a Bazel flag: --copt=…")}};
    }
    if (!answers.practice && answers.optimisationFlags.contains(widerInstructions)) {
        return {{"opt-flags", Level::Warn, title,
                 Tr::tr("With AVX2 switched on, as by -march=native, zentf 5.2.1 does not compile for "
                        "TensorFlow 2.21. ZenDNN picks its instructions at run time anyway."),
                 Tr::tr("Use -mtune=native.")}};
    }
    return {};
}

} // namespace

Checks optionChecks(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.answers.fromSource())
        return {workspaceCheck(inputs, choices)};
    return Checks{workspaceCheck(inputs, choices), jobsCheck(inputs, choices)} + flagChecks(inputs.answers);
}

} // namespace tfb
