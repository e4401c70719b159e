#include "ui/widgets/highlighter.h"

#include <QProcess>
#include <QRegularExpression>

namespace tfb {

QList<ColouredSpan> highlight(const QString &text, const QString &syntax, bool dark)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start("kate-syntax-highlighter",
                  {"--stdin", "-s", syntax, "-t", dark ? "Breeze Dark" : "Breeze Light"});
    program.write(text.toUtf8());
    program.closeWriteChannel();
    if (!program.waitForFinished())
        return {};
    const QString html = QString::fromUtf8(program.readAllStandardOutput()).section("<pre>\n", 1);

    // The program prints the text, escaped, in spans that do not nest. Only their colours are taken.
    static const QRegularExpression piece(
        R"re((?:<span style="(?:color:(#\w{6}))?[^>]*>|</span>|^)([^<]*))re");
    static const QRegularExpression entity(R"(&\w+;)");
    QList<ColouredSpan> spans;
    int position = 0;
    for (const QRegularExpressionMatch &match : piece.globalMatch(html)) {
        const int length = static_cast<int>(match.captured(2).replace(entity, "_").size());
        if (match.hasCaptured(1))
            spans.append({position, length, QColor(match.captured(1))});
        position += length;
    }
    return spans;
}

} // namespace tfb
