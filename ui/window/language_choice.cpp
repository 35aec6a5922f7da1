#include "ui/window/language_choice.h"

#include "core/formats/translation.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace hitscope {
namespace {

constexpr const char* languageKey = "language";

} // namespace

std::optional<Language> storedLanguage() {
    return fromId<Language>(QSettings().value(languageKey).toString().toStdString());
}

void useLanguage(Language language) {
    setLanguage(language);
    // Without a Japanese font, a non-Japanese locale would draw kanji in their Chinese forms.
    if (QFont font = QApplication::font(); language == Language::Japanese && font.families().size() < 2) {
        font.setFamilies({QFontInfo(font).family(), QStringLiteral("Noto Sans CJK JP")});
        QApplication::setFont(font);
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        QCoreApplication::postEvent(window, new QEvent(QEvent::LanguageChange));
    }
}

void addLanguageMenu(QMenu& menu) {
    QMenu* choices = menu.addMenu(Text::tr("Lan&guage"));
    auto* group = new QActionGroup(choices);
    const auto add = [&](const QString& name, std::optional<Language> language) {
        QAction* action = choices->addAction(name, [language] {
            QSettings().setValue(languageKey, language ? idOf(*language) : "system");
            useLanguage(language.value_or(systemLanguage()));
        });
        action->setObjectName(QStringLiteral("language.") + (language ? idOf(*language) : "system"));
        action->setCheckable(true);
        group->addAction(action);
        QObject::connect(choices, &QMenu::aboutToShow, action,
                         [action, language] { action->setChecked(storedLanguage() == language); });
    };
    add(Text::tr("&System"), std::nullopt);
    // Each language is listed under its own name, for someone who cannot read the current one.
    add(QStringLiteral("&English"), Language::English);
    add(QStringLiteral("日本語 (&J)"), Language::Japanese);
}

} // namespace hitscope
