#pragma once

#include "ui/widgets/latest_job.h"

#include <QObject>

#include <map>

class QWidget;

namespace tfb {

// Something that the user has asked for and that changes things: a delete, a resume, saving a file.
struct Change
{
    QString subject;           // what it changes, such as a run's folder
    QString activity;          // for the user to read meanwhile
    QString confirmation = {}; // and afterwards, if the success would not be seen otherwise
};

// The changes that are under way, off the GUI thread. They belong to the app and not to a page, so each is
// finished, and its failure shown, wherever the user has gone since.
class PendingChanges : public QObject
{
    Q_OBJECT

public:
    static PendingChanges &instance();

    // Refused while the subject has another change. The work may throw Error, and must not refer to anything
    // that it does not own. `onSuccess` is called only if the widget that asked still exists.
    void start(QWidget *asker, const Change &change, const std::function<void()> &work,
               const std::function<void()> &onSuccess = {});

    // The same, but `deliver` gets what the work returns.
    template<typename Work, typename Deliver>
    void startWithResult(QWidget *asker, const Change &change, Work work, Deliver deliver)
    {
        const auto result = std::make_shared<std::invoke_result_t<Work>>();
        start(
            asker, change, [result, work] { *result = work(); }, [result, deliver] { deliver(*result); });
    }

    bool isEmpty() const { return m_bySubject.empty(); }
    bool isChanging(const QString &subject) const { return m_bySubject.contains(subject); }
    // Empty if the subject has no change under way.
    QString activityOn(const QString &subject) const;
    QStringList activities() const;

    void disableWhileChanging(QWidget *widget, const QString &subject) const;

    // Only for a user who quits without waiting.
    void abandonAll();

signals:
    void startedOrEnded(const QString &subject);
    // Each comes before the startedOrEnded() of the same end.
    void succeeded(const QString &confirmation);
    void failed();

private:
    struct Pending
    {
        QString activity;
        LatestJob job;
    };

    using QObject::QObject;

    std::map<QString, Pending> m_bySubject;
};

} // namespace tfb
