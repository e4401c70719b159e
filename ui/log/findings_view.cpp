#include "ui/log/findings_view.h"

#include "core/base/tr.h"
#include "core/diagnose/asking_for_help.h"
#include "core/diagnose/source_excerpt.h"
#include "core/rules/circumstances.h"
#include "ui/theme/theme.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/window_words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeView>

namespace tfb {
namespace {

enum DetailTab { ExplanationTab, LinesTab, SourceTab };

QString syntaxOf(const QString &path)
{
    const QFileInfo file(path);
    if (QStringList{"py", "bzl", "bazel"}.contains(file.suffix())
        || QStringList{"BUILD", "WORKSPACE"}.contains(file.fileName()))
        return "Python";
    return file.suffix() == "sh" ? "Bash" : "C++";
}

QString explanationOf(const Finding &finding)
{
    QStringList paragraphs{finding.explanation.isEmpty() ? finding.message : finding.explanation};
    if (finding.severity == Severity::Earlier)
        paragraphs << Tr::tr(
            "The log continues after this error, so this error is not what ended the build.");
    else if (!finding.advice.isEmpty())
        paragraphs << finding.advice;
    else if (finding.severity == Severity::Error && finding.cause.isEmpty())
        paragraphs << Tr::tr("The app does not recognise this error.");
    if (!finding.place().isEmpty())
        paragraphs << Tr::tr("Where: %1").arg(finding.place());
    if (const QString shown = circumstancesText(finding.circumstances); !shown.isEmpty())
        paragraphs << Tr::tr("This log appears to be about %1.").arg(shown);
    if (!finding.sources.isEmpty())
        paragraphs << Tr::tr("Read more about this failure: %1").arg(finding.sources.join("; "));
    return forWindow(paragraphs.join("\n\n"));
}

QStringList findingColumns()
{
    return {Tr::tr("Errors and notices (F8: next)"), Tr::tr("Line")};
}

TableRow findingRow(const Finding &finding)
{
    QString text = forWindow(finding.summary());
    if (finding.fileLine > 0 && !finding.title.isEmpty())
        text = Tr::tr("%1: %2").arg(QFileInfo(finding.position()).fileName(), text);
    if (!finding.isFailure() || finding.isStop())
        text = Tr::tr("%1: %2").arg(severityName(finding.severity), text);
    if (finding.count > 1)
        text += QString(" ×%L1").arg(finding.count);
    return {{.text = text, .badge = badgeOf(finding.severity)},
            {.text = QString::number(finding.line), .isNumber = true}};
}

QToolButton *copyButton(const QString &name, const QString &label, const QString &tip,
                        const std::function<QString()> &text)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setText(label);
    button->setToolTip(tip);
    QObject::connect(button, &QToolButton::clicked, [text] { QApplication::clipboard()->setText(text()); });
    return button;
}

} // namespace

FindingsView::FindingsView()
    : m_model(new TableModel(this))
    , m_list(rowsView("findings", Tr::tr("Errors and notices"), m_model))
    , m_details(new QTabWidget)
    , m_explanation(textLabel())
    , m_lines(new CodeView({}))
    , m_source(new CodeView({}))
{
    m_list->header()->setStretchLastSection(false);

    m_explanation->setObjectName("findingExplanation");
    m_explanation->setMargin(8);
    m_lines->setObjectName("findingLines");
    m_lines->setAccessibleName(Tr::tr("Log lines"));
    m_source->setAccessibleName(Tr::tr("Source lines"));
    m_source->setObjectName("findingSource");
    m_details->addTab(scrolling(m_explanation), Tr::tr("Explanation"));
    m_details->addTab(m_lines, Tr::tr("Log lines"));
    m_details->addTab(m_source, {});
    auto *copyButtons = new QWidget;
    auto *row = new QHBoxLayout(copyButtons);
    row->setContentsMargins({});
    row->addWidget(copyButton("copyFinding", Tr::tr("Copy"),
                              Tr::tr("Copy this explanation, with its advice and its log lines"),
                              [this] { return currentAsText(); }));
    row->addWidget(copyButton("copyReport", Tr::tr("Copy a report"),
                              Tr::tr("Copy a report of this error that is ready to post in an issue tracker"),
                              [this] { return reportToPost(m_findings.value(currentRow())); }));
    m_details->setCornerWidget(copyButtons);

    addWidget(m_list);
    addWidget(m_details);
    setChildrenCollapsible(false);
    setHandleWidth(8);
    setSizes({1100, 1900});

    const auto announce = [this] {
        if (currentRow() >= 0)
            emit chosen(m_findings[currentRow()].line);
    };
    connect(m_list, &QTreeView::clicked, this, announce);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this, announce] {
        if (m_isSelecting)
            return;
        m_prefersSource = false;
        presentCurrent();
        announce();
    });
}

void FindingsView::setFindings(QList<Finding> findings, const QStringList &sourceFolders)
{
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    if (toJsonArray(findings) == toJsonArray(m_findings))
        return;
    const qint64 chosenLine = m_findings.value(currentRow()).line;
    m_findings = findings;
    m_sourceFolders = sourceFolders;

    QList<TableRow> rows;
    std::ranges::transform(m_findings, std::back_inserter(rows), findingRow);
    m_model->setTable(findingColumns(), rows);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto same = std::ranges::find(m_findings, chosenLine, &Finding::line);
    m_prefersSource = m_prefersSource && same != m_findings.end();
    select(same == m_findings.end() ? 0 : static_cast<int>(same - m_findings.begin()));
}

void FindingsView::chooseNext(int direction)
{
    if (m_findings.isEmpty())
        return;
    QList<int> rows(m_findings.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [this](int row) { return m_findings[row].line; });
    const int row = rows[(rows.indexOf(std::max(0, currentRow())) + direction + rows.size()) % rows.size()];
    m_prefersSource = false;
    select(row);
    emit chosen(m_findings[row].line);
}

void FindingsView::chooseAt(qint64 line)
{
    const auto finding = std::ranges::find(m_findings, line, &Finding::line);
    if (finding == m_findings.end())
        return;
    m_prefersSource = true;
    select(static_cast<int>(finding - m_findings.begin()));
}

int FindingsView::currentRow() const
{
    return m_list->currentIndex().row();
}

// Without moving the log.
void FindingsView::select(int row)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_list->setCurrentIndex(m_model->index(row, 0));
    presentCurrent();
}

void FindingsView::presentCurrent()
{
    const Finding finding = m_findings.value(currentRow());
    m_explanation->setText(explanationOf(finding));
    QStringList texts;
    QList<qint64> numbers;
    for (const LogLine &line : finding.lines) {
        texts.append(line.text);
        numbers.append(line.number);
    }
    m_lines->setNumberedCode(texts, numbers, finding.line);
    m_details->setTabVisible(LinesTab, !texts.isEmpty());
    m_details->setTabVisible(SourceTab, false);
    m_details->setCurrentIndex(m_prefersSource && !texts.isEmpty() ? LinesTab : ExplanationTab);
    lookForSource(finding);
}

void FindingsView::lookForSource(const Finding &finding)
{
    const auto present = [this, line = finding.fileLine](const std::optional<SourceExcerpt> &excerpt) {
        if (!excerpt)
            return;
        m_details->setTabText(
            SourceTab, Tr::tr("Source: %1").arg(QFileInfo(excerpt->path).fileName().replace('&', "&&")));
        m_details->setTabToolTip(SourceTab, Qt::convertFromPlainText(excerpt->path));
        m_details->setTabVisible(SourceTab, true);
        if (m_prefersSource)
            m_details->setCurrentIndex(SourceTab);
        QList<qint64> numbers(excerpt->lines.size());
        std::iota(numbers.begin(), numbers.end(), excerpt->firstLine);
        m_source->setSyntax(syntaxOf(excerpt->path));
        m_source->setNumberedCode(excerpt->lines, numbers, line);
    };
    m_sourceSearch.start([finding, folders = m_sourceFolders] { return findSource(finding, folders); },
                         present);
}

QString FindingsView::currentAsText() const
{
    const Finding finding = m_findings.value(currentRow());
    return QStringList{finding.title, explanationOf(finding), m_lines->toPlainText()}.join("\n\n").trimmed();
}

} // namespace tfb
