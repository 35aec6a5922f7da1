#pragma once

#include "ui/text/language.h"

class QMenu;

namespace hitscope {

/// The user's last choice. Nothing means the system's language.
std::optional<Language> storedLanguage();

/// Sets the language, and has every open window take it up.
void useLanguage(Language language);

void addLanguageMenu(QMenu& menu);

} // namespace hitscope
