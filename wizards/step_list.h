#pragma once

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace tfb {

// The wizard's sidebar. A click on a step asks to go there.
class StepList final : public QWidget
{
public:
    struct Entry
    {
        enum class Standing { Done, Problem, Current, Ahead };

        int page = 0;
        QString name;
        Standing standing = Standing::Ahead;

        bool operator==(const Entry &) const = default;
    };

    explicit StepList(std::function<void(int page)> goTo);
    void present(const QList<Entry> &entries);

private:
    std::function<void(int)> m_goTo;
    QVBoxLayout *m_column;
    QList<Entry> m_entries;
};

} // namespace tfb
