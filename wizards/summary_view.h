#pragma once

#include "core/recipe/inputs.h"

#include <QWidget>

namespace tfb {

// The choices in plain words, each with a way back to it, and what a first run takes.
class SummaryView final : public QWidget
{
public:
    explicit SummaryView(std::function<void(const QString &key)> change);

    void present(const Inputs &inputs, const QString &factsFile);
    // A line for each row.
    QString text() const;

    struct Row
    {
        QString label;
        QString value;
        QString key = {}; // empty if the user cannot change it

        bool operator==(const Row &) const = default;
    };

private:
    QWidget *createRows(const QList<Row> &choices, const QList<Row> &estimates);

    std::function<void(const QString &)> m_change;
    QList<Row> m_shown;
    QWidget *m_rows = nullptr;
};

} // namespace tfb
