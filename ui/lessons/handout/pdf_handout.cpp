#include "core/formats/translation.h"
#include "ui/lessons/handout/sheet.h"
#include "ui/lessons/markdown.h"
#include "ui/picture/drawing.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>

namespace hitscope {

namespace {

/// Pages are laid out in pixels at this resolution.
constexpr int pageDotsPerInch = 96;
constexpr double pageMargin = 52;

/// Sets one block after another down the pages.
class PageFlow {
public:
    PageFlow(QPdfWriter& writer, const Lesson& lesson)
        : m_writer(writer), m_painter(&writer), m_lesson(lesson), m_theme(figureTheme({})),
          m_area(QRectF(0, 0, writer.width(), writer.height())
                     .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin)) {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintFooter();
    }

    /// Keeps the blocks on one page if they fit one, and leaves a gap after them.
    void add(const std::vector<SheetBlock>& blocks) {
        const auto heightAt = [&](double scale) {
            m_scale = scale;
            double height = 0;
            for (const SheetBlock& block : blocks) {
                height += std::visit([this](const auto& each) { return heightOf(each); }, block);
            }
            return height;
        };
        // Figures shrink a little if that saves a page.
        constexpr std::array scales{0.68, 0.62, 0.56};
        if (std::ranges::none_of(scales,
                                 [&](double scale) { return m_y + heightAt(scale) <= m_area.height(); })) {
            // What is too long for a page starts here, unless little of it would fit. A first page is not
            // left empty.
            const double height = heightAt(scales.front());
            makeRoom(height <= m_area.height() && m_y > m_area.height() / 5 ? height : m_area.height() / 5);
        }
        for (const SheetBlock& block : blocks) {
            std::visit([this](const auto& each) { place(each); }, block);
        }
        m_y += 8;
    }

private:
    static constexpr double textGap = 7;
    static constexpr double figureGap = 6;

    void paintFooter() {
        const QRectF foot(m_area.left(), m_area.bottom() + 14, m_area.width(), 20);
        const QFont font = m_theme.font(10);
        paintText(m_painter, foot, Qt::AlignLeft, elided(font, m_lesson.title, foot.width() - 40), font,
                  m_theme.muted);
        paintText(m_painter, foot, Qt::AlignRight, QString::number(++m_page), font, m_theme.muted);
    }

    void makeRoom(double height) {
        if (m_y > 0 && m_y + height > m_area.height()) {
            m_writer.newPage();
            m_y = 0;
            paintFooter();
        }
    }

    /// Shrinks each image to the page, and names those that cannot be had.
    void fitImages(QTextDocument& text) const {
        const QString object(QChar::ObjectReplacementCharacter);
        for (QTextCursor place = text.find(object); !place.isNull(); place = text.find(object, place)) {
            QTextImageFormat format = place.charFormat().toImageFormat();
            const QUrl url = text.baseUrl().resolved(QUrl(format.name()));
            const QImage image(url.isLocalFile() ? url.toLocalFile() : QString());
            if (image.isNull()) {
                const QString alt = format.stringProperty(QTextFormat::ImageAltText);
                place.insertText(Text::tr("[Image left out: %1]").arg((alt + u' ' + format.name()).trimmed()),
                                 QTextCharFormat());
            } else {
                const QSizeF size = image.size();
                format.setWidth(
                    size.scaled(size.boundedTo(m_area.size() * 0.9), Qt::KeepAspectRatio).width());
                place.setCharFormat(format);
            }
        }
    }

    std::unique_ptr<QTextDocument> documentOf(const QString& markdown) const {
        auto text = std::make_unique<QTextDocument>();
        text->setDefaultFont(m_theme.font(12));
        text->setDocumentMargin(0);
        text->setUseDesignMetrics(true);
        text->setBaseUrl(QUrl::fromLocalFile(QFileInfo(m_lesson.id).absolutePath() + u'/'));
        setMarkdownText(*text, markdown, m_area.width(), m_theme);
        fitImages(*text);
        text->setTextWidth(m_area.width());
        return text;
    }

    double scaleOf(const SheetFigure& figure) const {
        return std::min(m_scale, m_area.width() / figure.options.designSize().width());
    }

    double heightOf(const QString& markdown) const {
        return markdown.isEmpty() ? 0 : documentOf(markdown)->size().height() + textGap;
    }
    double heightOf(const SheetFigure& figure) const {
        return figure.options.designSize().height() * scaleOf(figure) + figureGap;
    }

    void place(const SheetFigure& figure) {
        makeRoom(heightOf(figure));
        m_painter.save();
        m_painter.translate(m_area.center().x() - figure.options.designSize().width() * scaleOf(figure) / 2,
                            m_area.top() + m_y);
        m_painter.scale(scaleOf(figure), scaleOf(figure));
        figure.painting(m_painter, 0);
        m_painter.restore();
        m_y += heightOf(figure);
    }

    void place(const QString& markdown) {
        if (markdown.isEmpty()) {
            return;
        }
        makeRoom(std::min(heightOf(markdown), m_area.height() / 5));
        const std::unique_ptr<QTextDocument> text = documentOf(markdown);
        // The document breaks its own pages. An empty line stands for what is on the first already.
        text->setPageSize(m_area.size());
        QTextCursor start(text.get());
        QTextBlockFormat spacer;
        spacer.setLineHeight(m_y, QTextBlockFormat::FixedHeight);
        start.insertBlock(start.blockFormat(), start.charFormat());
        QTextCursor(text.get()).setBlockFormat(spacer);
        for (int page = 0; page < text->pageCount(); ++page) {
            if (page > 0) {
                m_y = m_area.height();
                makeRoom(1);
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF({0, page * m_area.height()}, m_area.size());
            context.palette.setColor(QPalette::Text, m_theme.text);
            m_painter.save();
            m_painter.translate(m_area.topLeft() - context.clip.topLeft());
            m_painter.setClipRect(context.clip);
            text->documentLayout()->draw(&m_painter, context);
            m_painter.restore();
        }
        m_y = text->documentLayout()->blockBoundingRect(text->lastBlock()).bottom() -
              (text->pageCount() - 1) * m_area.height() + textGap;
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    const Lesson& m_lesson;
    Theme m_theme;
    QRectF m_area;
    /// How much of the page's area is used.
    double m_y = 0;
    int m_page = 0;
    /// The scale of the figures that are being placed.
    double m_scale = 1;
};

} // namespace

QByteArray pdfHandout(const Lesson& lesson, Answers answers) {
    return reproduciblePdf([&](QPdfWriter& writer) {
        writer.setResolution(pageDotsPerInch);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({});
        writer.setTitle(lesson.title);
        PageFlow flow(writer, lesson);
        flow.add({"# " + lesson.title, lesson.summary.paper,
                  answers == Answers::Hidden ? Text::tr("Name:") + u' ' + QStringLiteral("\\_").repeated(36)
                                             : QString()});
        for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
            flow.add(printedStep(lesson, index, answers));
        }
    });
}

} // namespace hitscope
