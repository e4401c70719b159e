#pragma once

#include "core/journal/run_folder.h"

#include <QPointer>
#include <QPushButton>

class QLabel;

namespace tfb {

// The row of buttons below a run, and the work behind cancelling and resuming it.
class RunButtons : public QWidget
{
    Q_OBJECT

public:
    explicit RunButtons(RunFolder folder);

    struct Reading
    {
        RunState run = {};
        bool isCancelRequested = false;
        int changeCount = 0; // what changeCount() was when the reading began
    };

    // Rises whenever a change to the run starts or ends.
    int changeCount() const { return m_changeCount; }
    void present(const Reading &reading);
    // The primary button of the failure's card, which this row then leaves out. Null if there is no way on.
    QPushButton *createNextStepButton();

signals:
    void closeRequested();
    void exportRequested();
    void settingsRequested();

private:
    enum class NextStep { None, Apply, Resume, EditSettings };

    NextStep nextStep() const;
    void refresh();
    QString note() const;
    bool isCancelling() const { return m_reading.isCancelRequested && m_reading.run.isRunning(); }
    void confirmCancel();
    void applyAndResume();
    void resume();

    RunFolder m_folder;
    Reading m_reading;
    int m_changeCount = 0;

    QLabel *m_note;
    QPushButton *m_cancel;
    QPushButton *m_resume;
    QPushButton *m_start;
    QPushButton *m_change;
    QPointer<QPushButton> m_onCard;
};

} // namespace tfb
