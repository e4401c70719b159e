#pragma once

#include "ui/widgets/latest_job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTemporaryFile;

namespace tfb {

class Banner;
class LogPanel;
class LogReader;
struct Explained;

// A log that the user has brought, and why its build failed.
class ExplainPage : public QWidget
{
    Q_OBJECT

public:
    // What is unpacked or converted for the view goes into a temporary copy, up to this size.
    static constexpr qint64 largestCopy = 8LL << 30;

    static ExplainPage *forFile(const QString &path);
    static ExplainPage *forText(const QString &text);

signals:
    void closed();
    void fileRequested();
    void pasteRequested();

private:
    struct Opened;

    explicit ExplainPage(const QString &title);
    void open(const std::function<Opened()> &opening);
    void read(const Opened &opened);
    void present(const Explained &explained, const QStringList &sourceFolders);
    void refuse(const QString &reason);

    LatestJob m_job;
    std::shared_ptr<QTemporaryFile> m_copy;

    QBoxLayout *m_body;
    Banner *m_verdict;
    Banner *m_problems;
    QLabel *m_placeholder; // where the log will be
    QLabel *m_note;
    LogPanel *m_log = nullptr;
};

} // namespace tfb
