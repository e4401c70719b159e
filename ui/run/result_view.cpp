#include "ui/run/result_view.h"

#include "core/base/tr.h"
#include "ui/run/benchmark_view.h"
#include "ui/run/run_details_view.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QBoxLayout>

namespace tfb {

static void addHeading(QVBoxLayout *layout, const QString &text)
{
    layout->addSpacing(layout->isEmpty() ? 0 : 12);
    layout->addWidget(headingLabel(text));
}

static void addChecks(QVBoxLayout *layout, const QString &name, const QString &heading, const Checks &checks,
                      bool foldsPassed = false)
{
    if (checks.isEmpty())
        return;
    auto *list = new CheckList(name);
    if (foldsPassed)
        list->foldPassed();
    list->setChecks(worstFirst(checks));
    addHeading(layout, heading);
    layout->addWidget(list);
}

static void addInstructions(QVBoxLayout *layout, const QList<Instruction> &instructions)
{
    for (const Instruction &instruction : instructions) {
        layout->addSpacing(4);
        layout->addWidget(textLabel(forWindow(instruction.text)));
        if (!instruction.code.isEmpty())
            layout->addWidget(copyableText(instruction.code));
    }
}

static QWidget *guideView(const Guide &guide)
{
    auto *content = new QWidget;
    content->setObjectName(guide.id + "Guide");
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    addHeading(layout, Tr::tr("How to use it from %1").arg(guide.title));
    addInstructions(layout, guide.instructions);
    layout->addStretch(1);
    return scrolling(content);
}

// Only the first instruction is needed to begin, so the others do not push the evidence out of sight.
static void addUse(QVBoxLayout *layout, const RunState &run, QWidget *actions)
{
    const QList<Guide> guides = run.guides();
    if (run.practice)
        layout->addWidget(headingLabel(Tr::tr("This was a practice build, so its result is only a sample. "
                                              "For a real one, go back and choose \"Get TensorFlow\"."),
                                       1));
    if (!guides.isEmpty())
        addHeading(layout, Tr::tr("How to use it from %1").arg(guides.first().title));
    layout->addWidget(actions);
    if (guides.isEmpty())
        return;
    const Guide &guide = guides.first();
    QList<Instruction> first = guide.instructions.mid(0, 1);
    const QList<Instruction> others = guide.instructions.mid(1);
    if (guide.id == "python" && !run.practice) {
        first.append(
            {Tr::tr("To try it, run this line there, or after \"Open a terminal\". It works if it ends with "
                    "the value 9.0. "
                    "Messages before that do no harm, even a CUDA error on a machine without a GPU."),
             R"py(python -c "import tensorflow as tf; print(tf.reduce_sum(tf.ones([3, 3])))")py"});
    }
    addInstructions(layout, first);
    if (!others.isEmpty()) {
        auto *more = new QWidget;
        addInstructions(new QVBoxLayout(more), others);
        layout->addWidget(new Fold("moreUse", Tr::tr("More about using it from %1").arg(guide.title), more));
    }
}

static void addEvidence(QVBoxLayout *layout, const RunState &run)
{
    if (const std::optional<Rehearsal> rehearsal = run.rehearsal(); rehearsal && run.onlyRehearses)
        addChecks(layout, "rehearsal", Tr::tr("What the rehearsal tested, and what it could not"),
                  rehearsal->checks());
    addChecks(layout, "evidence",
              run.resultProblem().isEmpty() ? Tr::tr("Evidence") : Tr::tr("Evidence from when the run ended"),
              run.evidence(), !run.isProven());
    if (run.evidence().isEmpty() && run.isOnlyBuilt()) {
        addHeading(layout, Tr::tr("Evidence"));
        layout->addWidget(
            textLabel(Tr::tr("There is no evidence, because the result has not been verified.")));
    }
}

// The card is about the first one.
static Checks otherStopsOf(const RunState &run)
{
    Checks stops = run.checks;
    stops.removeIf(
        [&](const Check &check) { return check.level != Level::Stop || check.id == run.outcome.cause; });
    return stops;
}

static QWidget *summaryView(const RunState &run, QWidget *failureCard, QWidget *actions)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    if (failureCard != nullptr)
        layout->addWidget(failureCard);
    addChecks(layout, "otherStops", Tr::tr("Other problems that stop the build"), otherStopsOf(run));
    if (actions != nullptr)
        addUse(layout, run, actions);
    addEvidence(layout, run);
    layout->addSpacing(8);
    layout->addWidget(runDetailsView(run));
    layout->addStretch(1);
    return scrolling(content);
}

QList<ResultPage> resultPages(const RunState &run, QWidget *failureCard, QWidget *actions)
{
    QList<ResultPage> pages{{.title = failureCard == nullptr ? Tr::tr("Res&ult") : Tr::tr("S&ummary"),
                             .content = summaryView(run, failureCard, actions)}};
    for (const Guide &guide : run.guides().mid(1))
        pages.append({.title = Tr::tr("Use from %1").arg(guide.title), .content = guideView(guide)});
    if (run.benchmark)
        pages.append({.title = Tr::tr("&Benchmark"), .content = benchmarkView(*run.benchmark)});
    return pages;
}

} // namespace tfb
