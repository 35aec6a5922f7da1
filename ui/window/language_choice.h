#pragma once

#include "ui/text/language.h"

class QMenu;

namespace hitscope {

/// The language that the user last chose. Nothing means the system's language.
std::optional<Language> storedLanguage();

/// Sets the language, and makes every open window switch to it.
void useLanguage(Language language);

void addLanguageMenu(QMenu& menu);

} // namespace hitscope
