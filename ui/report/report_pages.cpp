#include "ui/report/report_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace tfb {

static QImage chartPicture(QSvgRenderer &chart, const QSize &size)
{
    constexpr int sharpness = 3;
    QImage picture(size * sharpness, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    chart.render(&painter);
    painter.end();
    return picture;
}

void fillWithReport(QTextDocument &pages, const Document &document, int width)
{
    int chartCount = 0;
    const auto addAsResource = [&](const QString &svg) {
        QSvgRenderer chart(svg.toUtf8());
        const int height = width * chart.viewBox().height() / std::max(1, chart.viewBox().width());
        const ChartImage image{.url = "chart:" + QString::number(++chartCount), .size = {width, height}};
        pages.addResource(QTextDocument::ImageResource, QUrl(image.url), chartPicture(chart, image.size));
        return image;
    };
    pages.setHtml(renderRichText(document, addAsResource));
}

// Qt knows no "keep with next".
static void moveHeadingsOffPageEnds(QTextDocument &pages)
{
    constexpr double leastRoom = 90;
    const double height = pages.pageSize().height();
    for (QTextBlock block = pages.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        const double top = pages.documentLayout()->blockBoundingRect(block).top();
        const double roomBelow = height - std::fmod(top, height);
        if (roomBelow < leastRoom) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
            // Qt would lay out only a part again, and then count too few pages.
            pages.markContentsDirty(0, pages.characterCount());
        }
    }
}

QByteArray renderPdf(const Document &document)
{
    constexpr int footer = 20;
    constexpr int margin = 8; // without one, the top of a line shows on the page before
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(document.title);
    pdf.setCreator("TF Build Assistant");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({16, 16, 16, 10}, QPageLayout::Millimeter);

    const QSizeF page(pdf.width(), pdf.height() - footer);
    QTextDocument pages;
    QFont font = pages.defaultFont();
    font.setPointSizeF(8.5);
    pages.documentLayout()->setPaintDevice(&pdf);
    pages.setDefaultFont(font);
    pages.setDocumentMargin(margin);
    fillWithReport(pages, document, pdf.width() - 2 * margin);
    pages.setPageSize(page);
    moveHeadingsOffPageEnds(pages);

    QPainter painter(&pdf);
    painter.setFont(font);
    for (int number = 0; number < pages.pageCount(); ++number) {
        if (number > 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black); // whatever the window's theme
        context.clip = {QPointF(0, number * page.height()), page};
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        pages.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.drawText(QRect(0, 0, pdf.width(), pdf.height()), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(number + 1).arg(pages.pageCount()));
    }
    painter.end();
    return bytes.data();
}

} // namespace tfb
