#include "ui/widgets/pending_changes.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QPointer>

namespace tfb {

PendingChanges &PendingChanges::instance()
{
    static auto *changes = new PendingChanges(qApp);
    return *changes;
}

void PendingChanges::start(QWidget *asker, const Change &change, const std::function<void()> &work,
                           const std::function<void()> &onSuccess)
{
    if (isChanging(change.subject)) {
        showProblem(asker, Tr::tr("Something else has to finish first. Try again when it has.") + "\n\n"
                               + activityOn(change.subject));
        return;
    }
    const auto finish = [this, change, onSuccess, asker = QPointer<QWidget>(asker),
                         window = QPointer<QWidget>(outermostWindow(asker))](const QString &problem) {
        m_bySubject.erase(change.subject);
        if (problem.isEmpty())
            emit succeeded(change.confirmation);
        else
            emit failed();
        emit startedOrEnded(change.subject);

        if (!problem.isEmpty())
            showProblem(window, problem);
        else if (!asker.isNull() && onSuccess)
            onSuccess();
    };
    Pending &pending = m_bySubject[change.subject];
    pending.activity = change.activity;
    pending.job.start([work] { return failureOf(work); }, finish);
    emit startedOrEnded(change.subject);
}

QString PendingChanges::activityOn(const QString &subject) const
{
    return isChanging(subject) ? m_bySubject.at(subject).activity : QString();
}

QStringList PendingChanges::activities() const
{
    QStringList texts;
    for (const auto &[subject, pending] : m_bySubject)
        texts << pending.activity;
    texts.removeDuplicates();
    return texts;
}

void PendingChanges::disableWhileChanging(QWidget *widget, const QString &subject) const
{
    const auto update = [this, widget, subject] { widget->setEnabled(!isChanging(subject)); };
    connect(this, &PendingChanges::startedOrEnded, widget, update);
    update();
}

void PendingChanges::abandonAll()
{
    m_bySubject.clear();
}

} // namespace tfb
