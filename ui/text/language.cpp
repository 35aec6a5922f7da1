#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <mutex>
#include <utility>

namespace hitscope {
namespace {

std::atomic<Language> chosen = Language::English;
thread_local std::optional<Language> scoped;

/// This translator stays installed for every language, and checks currentLanguage() at each look-up.
class Translator final : public QTranslator {
public:
    explicit Translator(QObject* parent) : QTranslator(parent) {}

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        if (currentLanguage() == Language::English) {
            return {};
        }
        std::call_once(m_loaded, [this] {
            static_cast<void>(m_own.load(QStringLiteral(":/translations/ja.qm")));
            // Qt's own dialogs stay English where its translations are not installed.
            static_cast<void>(
                m_qt.load(QStringLiteral("qtbase_ja"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
        });
        const QString ofQt = m_qt.translate(context, source, comment, count);
        return ofQt.isNull() ? m_own.translate(context, source, comment, count) : ofQt;
    }

private:
    mutable std::once_flag m_loaded;
    mutable QTranslator m_own;
    mutable QTranslator m_qt;
};

void installTranslator() {
    QCoreApplication::installTranslator(new Translator(QCoreApplication::instance()));
}

Q_COREAPP_STARTUP_FUNCTION(installTranslator)

} // namespace

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = fromId<Language>(name.section(u'-', 0, 0).toStdString())) {
            return *language;
        }
    }
    return Language::English;
}

Language currentLanguage() {
    return scoped.value_or(chosen);
}

void setLanguage(Language language) {
    chosen = language;
}

LanguageScope::LanguageScope(Language language) : m_outer(std::exchange(scoped, language)) {}

LanguageScope::~LanguageScope() {
    scoped = m_outer;
}

} // namespace hitscope
