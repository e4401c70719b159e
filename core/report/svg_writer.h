#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QXmlStreamWriter;

namespace tfb {

// Writes one <svg> element, which ends with this object's life.
class SvgWriter
{
public:
    enum class Anchor { Start, Middle, End };

    struct Stroke
    {
        QString colour;
        QString dashes = "none";
    };

    SvgWriter(QXmlStreamWriter &xml, const QString &title, const QSizeF &size);
    ~SvgWriter();
    Q_DISABLE_COPY_MOVE(SvgWriter)

    // Texts and dots have the colour of the text around the picture, so they suit a dark page too.
    void text(const QPointF &baseline, const QString &text, Anchor anchor = Anchor::Start);
    void dot(const QPointF &centre);
    void box(const QRectF &box, const QString &colour, double opacity = 1);
    void line(const QList<QPointF> &points, const Stroke &stroke);

private:
    void writeNumber(const QString &attribute, double value);

    QXmlStreamWriter &m_xml;
};

} // namespace tfb
