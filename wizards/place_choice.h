#pragma once

#include "wizards/draft.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLineEdit;

namespace tfb {

// Which machine the plan is for: this one, one behind ssh, or one that a facts file describes.
class PlaceChoice final : public QWidget
{
    Q_OBJECT

public:
    explicit PlaceChoice(Draft &draft);

    // What the user still has to give before there is a machine to check, or empty.
    QString missing() const;

signals:
    void changed();

private:
    QWidget *createHostRow();
    QWidget *createFactsRow();
    // Returns whether that is another machine than before.
    bool takePlace();

    Draft &m_draft;
    QAbstractButton *m_overSsh;
    QAbstractButton *m_described;
    QComboBox *m_hosts;
    QLineEdit *m_factsFile;
};

} // namespace tfb
