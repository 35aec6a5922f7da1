#include "core/formats/importers/tiled/element.h"
#include "core/formats/translation.h"

#include <QXmlStreamReader>

namespace hitscope::importers::tiled {
namespace {

class XmlParser {
public:
    // Given a QString, the reader ignores a declared encoding, which the text is no longer in.
    XmlParser(const QByteArray& text, QString path, Import& import)
        : m_reader(QString::fromUtf8(text)), m_path(std::move(path)), m_import(import) {}

    Element root() {
        Element found;
        while (!m_reader.atEnd()) {
            if (m_reader.readNext() == QXmlStreamReader::StartElement) {
                found = element(1);
            } else if (m_reader.isDTD() && !m_reader.entityDeclarations().empty()) {
                throw here().problem(Text::tr("XML entity declarations are not allowed in a Tiled file"));
            }
        }
        if (m_reader.hasError()) {
            throw here().problem(Text::tr("not valid XML: %1").arg(m_reader.errorString()));
        }
        return found;
    }

private:
    Origin here() const { return {m_path, static_cast<int>(m_reader.lineNumber())}; }

    Element element(int depth) {
        m_import.reportProgress();
        if (depth > maxDepth) {
            throw here().tooDeep();
        }
        Element made{m_reader.name().toString(), here()};
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            made.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());
        }
        const bool holdsCells = made.tag == u"data" || made.tag == u"chunk";
        bool listsTiles = false;
        while (!m_reader.atEnd() && m_reader.readNext() != QXmlStreamReader::EndElement) {
            if (m_reader.isCharacters() && holdsCells && !listsTiles) {
                made.cells += m_reader.text().toUtf8();
            } else if (m_reader.isStartElement()) {
                Element inner = element(depth + 1);
                if (holdsCells && inner.tag == u"tile") {
                    made.cells += QByteArray::number(inner.gid(u"gid")) + ',';
                    listsTiles = true;
                } else if (inner.tag != u"properties") {
                    made.children.push_back(std::move(inner));
                }
            }
        }
        return made;
    }

    QXmlStreamReader m_reader;
    QString m_path;
    Import& m_import;
};

} // namespace

Element parseXml(const QByteArray& text, const QString& path, Import& import) {
    return XmlParser(text, path, import).root();
}

} // namespace hitscope::importers::tiled
