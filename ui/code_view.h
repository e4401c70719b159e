#pragma once

#include "ui/latest_job.h"

#include <QPlainTextEdit>

namespace tfb {

// Read-only code. The text shows at once and its colours follow.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QString syntax);

    void setCode(const QString &code);

protected:
    void changeEvent(QEvent *event) override;

private:
    void colour();

    QString m_syntax;
    LatestJob m_job;
};

} // namespace tfb
