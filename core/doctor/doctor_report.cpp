#include "core/doctor/doctor_report.h"

#include "core/base/tr.h"
#include "core/model/details.h"
#include "core/report/redactor.h"
#include "core/runner/build_machine.h"

namespace tfb {
namespace {

Section doctorsChecks(const Checkup &checkup)
{
    Section section{.heading = Tr::tr("What was checked"),
                    .columns = {Tr::tr("Result"), Tr::tr("Check"), Tr::tr("Details")}};
    for (const Check &check : checkup.checks())
        section.rows.append({levelName(check.level), check.title, check.message});
    return section;
}

Section doctorsMachine(const Examination &examination)
{
    Section section{.heading = Tr::tr("Machine")};
    for (const Detail &detail : describeMachine(examination.host) + describeCapacity(examination.host))
        section.rows.append({detail.name, detail.value});
    const StringMap &variables = examination.installation.variables;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        section.code += variable.key() + '=' + variable.value() + '\n';
    return section;
}

} // namespace

QString doctorReport(const Checkup &checkup)
{
    const Examination &examination = checkup.examination;
    const Check verdict = checkup.verdict();
    Document document{.title = Tr::tr("Check of a TensorFlow installation"),
                      .tone = {},
                      .state = verdict.title,
                      .verdict = {verdict.message},
                      .sections = {}};
    if (!verdict.fix().isEmpty())
        document.sections << Section{.heading = Tr::tr("What the app advises"),
                                     .instructions = {{verdict.advice, verdict.command}}};
    document.sections << doctorsChecks(checkup) << doctorsMachine(examination);

    QStringList packages;
    for (const Installation::Package &package : examination.installation.packages)
        packages << package.pin();
    if (!packages.isEmpty())
        document.sections << Section{
            .heading = Tr::tr("Packages"), .code = packages.join('\n'), .isLong = true};
    if (!checkup.output.trimmed().isEmpty())
        document.sections << Section{
            .heading = Tr::tr("Python's output"), .code = checkup.output, .isLong = true};

    const Redactor redactor(secretsOn(*openHost(examination.machine), examination.machine),
                            examination.machine, examination.host);
    return renderMarkdown(redactor.document(document));
}

} // namespace tfb
