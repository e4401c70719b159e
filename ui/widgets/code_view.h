#pragma once

#include "ui/widgets/latest_job.h"

#include <QPlainTextEdit>

namespace tfb {

// Read-only code. The text shows at once and its colours follow.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QString syntax);

    // An empty syntax leaves the text plain.
    void setSyntax(const QString &syntax) { m_syntax = syntax; }
    void setCode(const QString &code);
    // Each line after its number, with one of them marked and in sight.
    void setNumberedCode(const QStringList &lines, const QList<qint64> &numbers, qint64 marked);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void startColouring();

    QString m_syntax;
    QString m_code;   // without the numbers
    int m_margin = 0; // the characters that they take in each line
    LatestJob m_job;
};

} // namespace tfb
