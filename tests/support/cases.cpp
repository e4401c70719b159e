#include "tests/support/cases.h"

#include <QRegularExpression>

namespace tfb::test {

QStringList casePrograms()
{
    return {TESTS_FOLDER "/cases/changing_filters.py", TESTS_FOLDER "/cases/changing_weights.py"};
}

QByteArray caseOutputFault(const QString &output)
{
    constexpr int turns = 25 + 6;
    static const QRegularExpression turn(R"(^\d+ (\d[\d.e+-]*)$)", QRegularExpression::MultilineOption);
    int right = 0;
    for (const QRegularExpressionMatch &match : turn.globalMatch(output))
        right += match.captured(1).toDouble() < 1e-4 ? 1 : 0;
    return right == turns ? QByteArray() : "Errors: " + output.right(900).toUtf8();
}

QByteArray casesFault(const QStringList &python)
{
    QString output;
    for (const QString &program : casePrograms()) {
        const Finished done = execute(python + QStringList{program});
        if (done.status != 0 || !done.err.contains("ZenDNN custom operations are on"))
            return "Not run with zentf: " + done.all();
        output += done.out;
    }
    return caseOutputFault(output);
}

} // namespace tfb::test
