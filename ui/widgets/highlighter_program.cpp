#include "ui/widgets/highlighter.h"

#include "core/base/stopping.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tfb {

static const QString programName = "kate-syntax-highlighter";

bool hasHighlighter()
{
    return !QStandardPaths::findExecutable(programName).isEmpty();
}

static bool waitForHighlighter(QProcess &program)
{
    const QDeadlineTimer patience(std::chrono::seconds(30));
    while (program.state() != QProcess::NotRunning && !isStopRequested() && !patience.hasExpired()) {
        if (program.waitForFinished(50))
            return true;
    }
    program.kill();
    program.waitForFinished();
    return false;
}

QList<ColouredSpan> highlight(const QString &text, const QString &syntax, bool dark)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(programName, {"--stdin", "-s", syntax, "-t", dark ? "Breeze Dark" : "Breeze Light"});
    program.write(text.toUtf8());
    program.closeWriteChannel();
    if (!waitForHighlighter(program))
        return {};
    const QString page = QString::fromUtf8(program.readAllStandardOutput());
    const QString opening = "<pre>\n";
    if (!page.contains(opening))
        return {};
    const QString html = page.mid(page.indexOf(opening) + opening.size());

    // The program prints the text, escaped, in spans that do not nest. Only their colours are taken.
    static const QRegularExpression piece(
        R"re((?:<span style="(?:color:(?<colour>#\w{6}))?[^>]*>|</span>|^)(?<text>[^<]*))re");
    static const QRegularExpression entity(R"(&\w+;)");
    QList<ColouredSpan> spans;
    int position = 0;
    for (const QRegularExpressionMatch &match : piece.globalMatch(html)) {
        const int length = static_cast<int>(match.captured("text").replace(entity, "_").size());
        if (match.hasCaptured(u"colour"))
            spans.append({.start = position, .length = length, .colour = QColor(match.captured("colour"))});
        position += length;
    }
    return spans;
}

} // namespace tfb
