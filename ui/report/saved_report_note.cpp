#include "ui/report/saved_report_note.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace tfb {

SavedReportNote::SavedReportNote()
    : m_text(textLabel())
{
    m_text->setObjectName("savedReport");
    m_text->setAlignment(Qt::AlignVCenter);
    auto *icon = new QLabel;
    icon->setPixmap(badgeOf(Level::Ok).icon().pixmap(fontMetrics().height()));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(icon);
    row->addWidget(m_text, 1);
    row->addWidget(pushButton("openReport", Tr::tr("Open the report"),
                              [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_path)); }));
    row->addWidget(pushButton("openReportFolder", Tr::tr("Open its folder"), [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_path).path()));
    }));
    hide();
}

void SavedReportNote::save(const QString &path, const QByteArray &content)
{
    hide();
    const QString saved = Tr::tr("The report was saved as %1").arg(path);
    PendingChanges::instance().start(
        this, {.subject = path, .activity = Tr::tr("Saving %1…").arg(path)},
        [path, content] { saveFile(path, content); },
        [this, path, saved] {
            m_path = path;
            m_text->setText(saved);
            show();
        });
}

} // namespace tfb
