#pragma once

#include "core/rules/names.h"

#include <optional>

namespace hitscope {

enum class Language { English, Japanese };
template <>
inline constexpr std::array enumIds<Language>{"en", "ja"};

/// The first of the system's languages that Hitscope has, or English.
Language systemLanguage();

/// What tr() gives on this thread. English until it is set. Only with an application object is any text
/// translated, so what a command prints without one, JSON included, is always English.
Language currentLanguage();
void setLanguage(Language language);

/// Another language for this thread, for as long as it lives. Figures use it, since each has its own.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;

private:
    std::optional<Language> m_outer;
};

} // namespace hitscope
