#include "core/report/svg_writer.h"

#include <QXmlStreamWriter>

namespace tfb {

static QString anchorName(SvgWriter::Anchor anchor)
{
    switch (anchor) {
    case SvgWriter::Anchor::Start:
        return "start";
    case SvgWriter::Anchor::Middle:
        return "middle";
    case SvgWriter::Anchor::End:
        return "end";
    }
    return {};
}

SvgWriter::SvgWriter(QXmlStreamWriter &xml, const QString &title, const QSizeF &size)
    : m_xml(xml)
{
    m_xml.writeStartElement("svg");
    m_xml.writeAttribute("role", "img");
    m_xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height()));
    m_xml.writeAttribute("font-family", "sans-serif");
    writeNumber("font-size", 13);
    m_xml.writeTextElement("title", title);
}

SvgWriter::~SvgWriter()
{
    m_xml.writeEndElement();
}

void SvgWriter::text(const QPointF &baseline, const QString &text, Anchor anchor)
{
    m_xml.writeStartElement("text");
    writeNumber("x", baseline.x());
    writeNumber("y", baseline.y());
    m_xml.writeAttribute("text-anchor", anchorName(anchor));
    m_xml.writeAttribute("fill", "currentColor");
    m_xml.writeCharacters(text);
    m_xml.writeEndElement();
}

void SvgWriter::dot(const QPointF &centre)
{
    m_xml.writeEmptyElement("circle");
    writeNumber("r", 3);
    writeNumber("cx", centre.x());
    writeNumber("cy", centre.y());
    m_xml.writeAttribute("fill", "currentColor");
}

void SvgWriter::box(const QRectF &box, const QString &colour, double opacity)
{
    m_xml.writeEmptyElement("rect");
    writeNumber("x", box.x());
    writeNumber("y", box.y());
    writeNumber("width", box.width());
    writeNumber("height", box.height());
    m_xml.writeAttribute("fill", colour);
    writeNumber("fill-opacity", opacity);
}

void SvgWriter::line(const QList<QPointF> &points, const Stroke &stroke)
{
    QStringList coordinates;
    for (const QPointF &point : points)
        coordinates << QString("%1,%2").arg(point.x(), 0, 'f', 1).arg(point.y(), 0, 'f', 1);
    m_xml.writeEmptyElement("polyline");
    m_xml.writeAttribute("fill", "none");
    writeNumber("stroke-width", 2);
    m_xml.writeAttribute("stroke-linejoin", "round");
    m_xml.writeAttribute("stroke", stroke.colour);
    m_xml.writeAttribute("stroke-dasharray", stroke.dashes);
    m_xml.writeAttribute("points", coordinates.join(' '));
}

void SvgWriter::writeNumber(const QString &attribute, double value)
{
    m_xml.writeAttribute(attribute, QString::number(value));
}

} // namespace tfb
