#pragma once

#include <QList>
#include <QXmlStreamWriter>

#include <functional>

namespace tfb {

// Writes the XML that is also HTML, so every text and attribute is escaped.
class HtmlWriter
{
public:
    struct Attribute
    {
        QString name;
        QString value;
    };
    using Attributes = QList<Attribute>;

    // Starts with the doctype.
    explicit HtmlWriter(QString *page);

    void element(const QString &tag, const Attributes &attributes,
                 const std::function<void()> &writeChildren);
    void element(const QString &tag, const std::function<void()> &writeChildren);
    // For the tags that have no end in HTML, such as <meta>.
    void voidElement(const QString &tag, const Attributes &attributes = {});
    // Line breaks become <br>.
    void textElement(const QString &tag, const QString &text, const Attributes &attributes = {});
    // Line breaks stay as they are.
    void verbatimElement(const QString &tag, const QString &text);

    // For XML within the page, such as SVG.
    QXmlStreamWriter &xml() { return m_xml; }

private:
    void writeAttributes(const Attributes &attributes);

    QXmlStreamWriter m_xml;
};

} // namespace tfb
