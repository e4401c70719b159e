#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace tfb::test {

// Seeded, so that a failure repeats.
class Random
{
public:
    explicit Random(quint32 seed)
        : m_generator(seed)
    {}

    int below(qsizetype limit) { return m_generator.bounded(static_cast<int>(limit)); }
    QString pick(const QStringList &choices) { return choices[below(choices.size())]; }

    // Text that is awkward for shells, TOML, HTML and QString::arg().
    QString awkwardText()
    {
        static const QStringList pieces{"a",    "Z",     "7",  " ",     "'", "\"", "\\", "$(exit 9)",
                                        "`id`", "$HOME", "%1", "#",     "*", ";",  "é",  "日本",
                                        "<b>",  "&",     "!",  "{a,b}", "=", "~",  "-"};
        QString text;
        for (int count = below(8) + 1; count > 0; --count)
            text += pick(pieces);
        return text;
    }

    // The text with a few characters dropped, doubled or replaced.
    QString damaged(QString text)
    {
        for (int count = below(6) + 1; count > 0; --count) {
            const int at = below(text.size());
            text.replace(at, below(4), pick({"", text.mid(at, 3), awkwardText(), "\n", "[", "(", ")"}));
        }
        return text;
    }

private:
    QRandomGenerator m_generator;
};

} // namespace tfb::test
