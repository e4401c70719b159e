#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/diagnose/asking_for_help.h"
#include "core/planning/explain.h"

#include <unistd.h>

namespace tfb::cli {

static QString diagnosisText(const Diagnosis &diagnosis)
{
    constexpr qsizetype mostListed = 12;
    QStringList paragraphs{diagnosis.title() + '\n' + wrapped(diagnosis.explanation())};
    if (diagnosis.root)
        paragraphs << linesText(*diagnosis.root);
    if (!diagnosis.fix().isEmpty())
        paragraphs << Tr::tr("What to do") + '\n' + wrapped(diagnosis.fix());

    if (diagnosis.root && !diagnosis.root->sources.isEmpty())
        paragraphs << Tr::tr("Where this failure is described") + '\n'
                          + wrapped(diagnosis.root->sources.join('\n'));

    const QList<Finding> others = diagnosis.findings.mid(diagnosis.root ? 1 : 0);
    if (!others.isEmpty())
        paragraphs << Tr::tr("Also in this log") + '\n' + findingsText(others.mid(0, mostListed));
    if (others.size() > mostListed)
        paragraphs << Tr::tr("Add --json to see %1 more.").arg(others.size() - mostListed);
    return paragraphs.join("\n\n");
}

int explain(const Arguments &arguments)
{
    ExplainRequest request{arguments.values("rules")};
    if (arguments.isSet("facts"))
        request.facts = loadHostFacts(arguments.value("facts"));
    if (operand(arguments) == "-" && isatty(STDIN_FILENO) != 0)
        printError(Tr::tr("Paste the log, then press Ctrl+D."));
    LogReader log(operand(arguments));
    const Explained explained = explainLog(log, request);

    for (const QString &problem : explained.problems)
        printError(problem);
    QJsonObject json = explained.diagnosis.toJson();
    json["problems"] = QJsonArray::fromStringList(explained.problems);
    if (arguments.isSet("json"))
        printJson(json);
    else if (!arguments.isSet("report"))
        print(diagnosisText(explained.diagnosis));
    else if (explained.diagnosis.root)
        print(reportToPost(*explained.diagnosis.root));
    else
        printError(Tr::tr("This log shows no failure, so there is nothing to report."));
    return Fine;
}

int rules(const Arguments &arguments)
{
    const std::shared_ptr<const RuleBook> book = RuleBook::load(arguments.values("rules"));
    QJsonArray objects;
    QStringList lines;
    for (const Rule &rule : book->rules()) {
        objects.append(QJsonObject{{"id", rule.id},
                                   {"cause", nullIfEmpty(rule.cause)},
                                   {"origin", rule.origin},
                                   {"built_in", rule.isBuiltIn},
                                   {"versions", nullIfEmpty(rule.versions.text())},
                                   {"sources", QJsonArray::fromStringList(rule.sources)},
                                   {"examples", QJsonArray::fromStringList(rule.examples)}});
        lines.append(rule.id.leftJustified(30) + ' ' + rule.cause.leftJustified(26) + ' ' + rule.origin);
    }
    if (arguments.isSet("json")) {
        printJson({{"folder", rulesFolder()},
                   {"rules", objects},
                   {"problems", QJsonArray::fromStringList(book->problems())}});
    } else {
        print(lines.join('\n') + "\n\n" + Tr::tr("Your own rule files go in %1.").arg(rulesFolder()));
        for (const QString &problem : book->problems())
            printError(problem);
    }
    return book->problems().isEmpty() ? Fine : BadUsage;
}

} // namespace tfb::cli
