#include "ui/picture/shaped_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QTextLayout>

namespace hitscope {

namespace {

using Cache = QCache<std::pair<QFont, QString>, ShapedText>;

Cache& threadCache() {
    thread_local Cache cache(256);
    // The main thread's cache outlives the application object, but the fonts in it must be freed before that.
    [[maybe_unused]] static const bool registered = (qAddPostRoutine([] { threadCache().clear(); }), true);
    return cache;
}

} // namespace

const ShapedText& shapeText(const QFont& font, const QString& text) {
    Cache& cache = threadCache();
    const std::pair key(font, text);
    if (const ShapedText* known = cache.object(key)) {
        return *known;
    }
    QTextLayout layout(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    cache.insert(key, new ShapedText{layout.glyphRuns(), {0, -line.ascent()}, line.horizontalAdvance()});
    return *cache.object(key);
}

} // namespace hitscope
