#include "ui/log/log_panel.h"

#include "core/base/tr.h"
#include "ui/log/findings_view.h"
#include "ui/log/log_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QShortcut>
#include <QTimer>
#include <QToolButton>

namespace tfb {

static const QList<int> sizesForNotices{1550, 450};
static const QList<int> sizesForFailures{1200, 800};

LogPanel::LogPanel(const QString &path, bool fileIsLasting)
    : QSplitter(Qt::Vertical)
    , m_selection(path)
    , m_search(new QLineEdit)
    , m_hitCount(hintLabel())
    , m_severity(new QComboBox)
    , m_stage(new QComboBox)
    , m_view(new LogView(fileIsLasting))
    , m_findings(new FindingsView)
{
    auto *top = new QWidget;
    auto *layout = new QVBoxLayout(top);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(createToolbar());
    layout->addWidget(m_view, 1);
    addWidget(top);
    addWidget(m_findings);
    setChildrenCollapsible(false);
    setHandleWidth(8);
    setSizes(sizesForNotices);
    m_findings->hide();
    setFocusProxy(m_view);

    connect(m_findings, &FindingsView::chosen, this, &LogPanel::showLine);
    const auto bind = [this](const QKeySequence &keys, const auto &action) {
        new QShortcut(keys, this, this, action);
    };
    bind(QKeySequence::Find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    bind(Qt::Key_F3, [this] { findNext(1); });
    bind(Qt::SHIFT | Qt::Key_F3, [this] { findNext(-1); });
    bind(Qt::Key_F8, [this] { m_findings->chooseNext(1); });
    bind(Qt::SHIFT | Qt::Key_F8, [this] { m_findings->chooseNext(-1); });

    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LogPanel::refresh);
    timer->start(200);
    refresh();
}

LogPanel::~LogPanel()
{
    *m_abandoned = true;
}

QLayout *LogPanel::createToolbar()
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(Tr::tr("Search the log"));
    m_search->setPlaceholderText(Tr::tr("Search the log (Ctrl+F)"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(500);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_wantsFirstHit = true;
        restart();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { findNext(1); });
    m_hitCount->setObjectName("hitCount");
    m_hitCount->setWordWrap(false);
    m_hitCount->setAlignment(Qt::AlignVCenter);

    m_severity->setObjectName("severity");
    m_severity->setAccessibleName(Tr::tr("Lines to show"));
    m_severity->addItems({Tr::tr("All lines"), Tr::tr("Warnings and errors"), Tr::tr("Errors")});
    m_stage->setObjectName("stage");
    m_stage->setAccessibleName(Tr::tr("Stage to show"));
    m_stage->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_stage->addItem(Tr::tr("All stages"));
    m_stage->hide();

    auto *toolbar = new QHBoxLayout;
    toolbar->addWidget(m_search, 1);
    const auto addFindButton = [&](Qt::ArrowType arrow, const QString &text, int direction) {
        auto *button = new QToolButton;
        button->setArrowType(arrow);
        button->setToolTip(text);
        button->setAccessibleName(text);
        connect(button, &QToolButton::clicked, this, [this, direction] { findNext(direction); });
        toolbar->addWidget(button);
    };
    addFindButton(Qt::UpArrow, Tr::tr("Previous match (Shift+F3)"), -1);
    addFindButton(Qt::DownArrow, Tr::tr("Next match (F3)"), 1);
    toolbar->addWidget(m_hitCount);
    for (QComboBox *filter : {m_severity, m_stage}) {
        connect(filter, &QComboBox::currentIndexChanged, this, [this] {
            m_wantedLine = 0; // A jump that is still waiting must not undo this choice.
            restart();
        });
        toolbar->addWidget(filter);
    }
    return toolbar;
}

void LogPanel::setStages(const QList<StageMark> &marks)
{
    m_marks = marks;
    for (const StageMark &mark : marks) {
        if (m_stage->findData(mark.stage) < 0)
            m_stage->addItem(stageTitle(mark.stage), mark.stage);
    }
    m_stage->setVisible(!marks.isEmpty());
}

void LogPanel::setFindings(const QList<Finding> &findings, const QStringList &sourceFolders)
{
    m_findings->setFindings(findings, sourceFolders);
    m_findings->setVisible(!findings.isEmpty());
    const bool hadFailures = !std::exchange(m_findingLines, {}).isEmpty();
    QMap<qint64, QColor> tints;
    for (const Finding &finding : findings) {
        if (finding.isFailure())
            m_findingLines.append(finding.line);
        QColor tint = badgeOf(finding.severity).colour;
        tint.setAlpha(55);
        if (finding.isFailure() || !tints.contains(finding.line))
            tints[finding.line] = tint;
    }
    m_view->setMarkedLines(tints);
    // Mere notices should take little room from the log.
    if (hadFailures == m_findingLines.isEmpty())
        setSizes(hadFailures ? sizesForNotices : sizesForFailures);
}

void LogPanel::showLine(qint64 line)
{
    m_wantedLine = line;
    if (m_selection.query() == query() && line <= m_selection.index().lineCount())
        present(m_selection);
    else
        restart();
}

void LogPanel::showFindingAt(qint64 line)
{
    m_findings->chooseAt(line);
    showLine(line);
}

LogQuery LogPanel::query() const
{
    LogQuery query{.show = static_cast<LogQuery::Show>(m_severity->currentIndex()),
                   .alwaysShown = m_findingLines,
                   .search = m_search->text()};
    if (m_stage->currentIndex() > 0) {
        query.ranges.emplace();
        for (qsizetype at = 0; at < m_marks.size(); ++at) {
            const qint64 next =
                at + 1 < m_marks.size() ? m_marks[at + 1].line : std::numeric_limits<qint64>::max();
            if (m_marks[at].stage == m_stage->currentData())
                query.ranges->append({m_marks[at].line, next - 1});
        }
    }
    return query;
}

void LogPanel::refresh()
{
    if (m_job.isBusy())
        return;
    const auto update = [selection = m_selection, query = query(), abandoned = m_abandoned] {
        LogSelection updated = selection;
        updated.update(query, *abandoned);
        return updated;
    };
    m_job.start(update, [this](const LogSelection &selection) { present(selection); });
}

void LogPanel::restart()
{
    *m_abandoned = true;
    m_abandoned = std::make_shared<std::atomic_bool>(false);
    m_job.abandon();
    if (m_selection.query().search != m_search->text())
        m_hitCount->setText(m_search->text().isEmpty() ? QString() : Tr::tr("Searching…"));
    refresh();
}

void LogPanel::present(const LogSelection &selection)
{
    m_selection = selection;
    m_view->setSelection(selection);
    if (m_wantedLine > 0 && m_wantedLine <= selection.index().lineCount() && !selection.shows(m_wantedLine)
        && (m_severity->currentIndex() > 0 || m_stage->currentIndex() > 0)) {
        const qint64 wanted = m_wantedLine;
        m_severity->setCurrentIndex(0);
        m_stage->setCurrentIndex(0);
        m_wantedLine = wanted;
        return;
    }
    if (m_wantedLine > 0)
        m_view->goToLine(std::min(std::exchange(m_wantedLine, 0), selection.index().lineCount() + 1));
    if (std::exchange(m_wantsFirstHit, false))
        findNext(0);
    presentHitCount();
}

// With direction 0, the current line itself may be the hit.
void LogPanel::findNext(int direction)
{
    const LineSet &hits = m_selection.hits();
    if (hits.count() == 0)
        return;
    const qint64 from = m_view->currentLine() > 0 ? m_view->currentLine() : m_view->topLine();
    const qint64 position = direction < 0 ? hits.countBefore(from) - 1 : hits.countBefore(from + direction);
    m_view->goToLine(hits.at((position + hits.count()) % hits.count()));
    presentHitCount();
}

void LogPanel::presentHitCount()
{
    const LineSet &hits = m_selection.hits();
    if (m_selection.query().search.isEmpty())
        m_hitCount->clear();
    else if (hits.contains(m_view->currentLine()))
        m_hitCount->setText(
            Tr::tr("%L1 of %L2").arg(hits.countBefore(m_view->currentLine()) + 1).arg(hits.count()));
    else
        m_hitCount->setText(hits.count() == 0 ? Tr::tr("Not found") : Tr::tr("%L1 found").arg(hits.count()));
}

} // namespace tfb
