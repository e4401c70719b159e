#pragma once

#include "core/log/line_blocks.h"
#include "core/log/line_set.h"
#include "core/log/log_index.h"

#include <atomic>
#include <memory>
#include <optional>

namespace tfb {

class LineScanner;

// Both ends belong to it.
struct LineRange
{
    qint64 first = 0;
    qint64 last = 0;

    bool operator==(const LineRange &) const = default;
};

// What the user wants to see of a log. Line numbers start at 1.
struct LogQuery
{
    enum class Show { Everything, Warnings, Errors };

    Show show = Show::Everything;
    QList<qint64> alwaysShown = {}; // whatever their words
    std::optional<QList<LineRange>> ranges = {};
    QString search = {}; // plain text, in any case

    bool operator==(const LogQuery &) const = default;
};

// The rows of a growing log that a query leaves, and the hits of its search among them.
// It is cheap to copy, so that a worker thread can update a copy.
class LogSelection
{
public:
    explicit LogSelection(const QString &path = {});

    // Reads only what is new, in the file or in the query. An abandoned update leaves it unusable.
    void update(const LogQuery &query, const std::atomic_bool &abandoned = false);

    const LogIndex &index() const { return m_index; }
    const LogQuery &query() const { return m_query; }
    const LineSet &hits() const { return m_hits; }

    // Rows start at 0.
    qint64 rowCount() const { return m_rows ? m_rows->count() : m_index.lineCount(); }
    qint64 lineAt(qint64 row) const { return m_rows ? m_rows->at(row) : row + 1; }
    // For a line that is not shown, the row of the next that is.
    qint64 rowOf(qint64 line) const { return m_rows ? m_rows->countBefore(line) : line - 1; }
    bool shows(qint64 line) const { return !m_rows || m_rows->contains(line); }
    QStringList texts(qint64 firstRow, qint64 count, size_t longest = LogIndex::longestShown) const;

private:
    struct Matches
    {
        bool skipsQuotedSource = false;
        QStringList patterns;
        std::shared_ptr<const LineScanner> scanner;
        LineBlocks blocks;
        qint64 offset = 0;
        qint64 linesRead = 0;
        LineSet lines;

        LineSet update(const QStringList &wanted, const LogIndex &index, const std::atomic_bool &abandoned);
        void startOver(const QStringList &wanted);
        qint64 scan(std::string text, LineSet &found) const;
    };

    LogIndex m_index;
    LogQuery m_query;
    Matches m_severe;
    Matches m_searched;
    std::optional<LineSet> m_rows;
    LineSet m_hits;
};

} // namespace tfb
