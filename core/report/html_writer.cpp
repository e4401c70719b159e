#include "core/report/html_writer.h"

namespace tfb {

HtmlWriter::HtmlWriter(QString *page)
    : m_xml(page)
{
    m_xml.writeDTD("<!DOCTYPE html>");
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
}

void HtmlWriter::element(const QString &tag, const Attributes &attributes,
                         const std::function<void()> &writeChildren)
{
    m_xml.writeStartElement(tag);
    writeAttributes(attributes);
    writeChildren();
    // Otherwise an empty element becomes <nav/>, which a browser takes for a start tag.
    m_xml.writeCharacters("");
    m_xml.writeEndElement();
}

void HtmlWriter::element(const QString &tag, const std::function<void()> &writeChildren)
{
    element(tag, {}, writeChildren);
}

void HtmlWriter::voidElement(const QString &tag, const Attributes &attributes)
{
    m_xml.writeEmptyElement(tag);
    writeAttributes(attributes);
}

void HtmlWriter::textElement(const QString &tag, const QString &text, const Attributes &attributes)
{
    element(tag, attributes, [&] {
        const QStringList lines = text.split('\n');
        m_xml.writeCharacters(lines.first());
        for (const QString &line : lines.mid(1)) {
            voidElement("br");
            m_xml.writeCharacters(line);
        }
    });
}

void HtmlWriter::verbatimElement(const QString &tag, const QString &text)
{
    m_xml.writeTextElement(tag, text);
}

void HtmlWriter::writeAttributes(const Attributes &attributes)
{
    for (const Attribute &attribute : attributes)
        m_xml.writeAttribute(attribute.name, attribute.value);
}

} // namespace tfb
