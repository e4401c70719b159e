#include "ui/manual/manual_view.h"

#include "core/base/tr.h"
#include "ui/widgets/widgets.h"

#include <QtWidgets>

namespace tfb {

constexpr int manualPictureWidth = 760;

// As GitHub makes it of a heading, since the pages are read there too.
static QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

ManualView::ManualView()
{
    setObjectName("manual");
    setAccessibleName(Tr::tr("Manual"));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(18);
}

void ManualView::showPage(const QString &page)
{
    setSource(QUrl("qrc:/manual/docs/" + page));
}

void ManualView::doSetSource(const QUrl &url, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
    loosenLayout();
    if (url.hasFragment())
        scrollToHeading(url.fragment());
}

QVariant ManualView::loadResource(int type, const QUrl &url)
{
    QVariant resource = QTextBrowser::loadResource(type, url);
    if (type != QTextDocument::ImageResource)
        return resource;
    QImage picture =
        QImage::fromData(resource.toByteArray())
            .scaledToWidth(qRound(manualPictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

// Qt leaves no room around Markdown's headings, nor within the cells of its tables.
void ManualView::loosenLayout()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        format.setTopMargin(18);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

void ManualView::scrollToHeading(const QString &anchor)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == anchor) {
            setTextCursor(QTextCursor(block));
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

static QDialog *createManualWindow(QWidget *parent)
{
    auto *window = new QDialog(parent);
    window->setObjectName("manualWindow");
    window->setWindowTitle(Tr::tr("Manual"));
    auto *view = new ManualView;
    QPushButton *back = pushButton("manualBack", Tr::tr("&Back"), [view] { view->backward(); });
    back->setEnabled(false);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(back);
    buttons->addWidget(
        pushButton("manualContents", Tr::tr("C&ontents"), [view] { view->showPage("README.md"); }));
    buttons->addStretch();
    buttons->addWidget(pushButton("closeManual", Tr::tr("&Close"), [window] { window->close(); }));
    auto *layout = new QVBoxLayout(window);
    layout->addWidget(view, 1);
    layout->addLayout(buttons);
    window->resize(
        QSize(manualPictureWidth + 100, 720).boundedTo(window->screen()->availableSize() - QSize(0, 40)));
    return window;
}

void showManual(QWidget *window, const QString &page)
{
    auto *manual = window->findChild<QDialog *>("manualWindow");
    if (manual == nullptr)
        manual = createManualWindow(window);
    manual->show();
    manual->raise();
    static_cast<ManualView *>(manual->findChild<QTextBrowser *>())->showPage(page);
}

} // namespace tfb
