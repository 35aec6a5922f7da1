#pragma once

#include "core/rules/names.h"

#include <optional>

namespace hitscope {

enum class Language { English, Japanese };
template <>
inline constexpr std::array enumIds<Language>{"en", "ja"};

/// The first of the system's languages that Hitscope has, or English.
Language systemLanguage();

/// The language that tr() uses on this thread; English until it is set. Translation needs an application
/// object, so a command that runs without one always prints English, JSON included.
Language currentLanguage();
void setLanguage(Language language);

/// Overrides this thread's language while the object lives. Figures use it, since each has its own language.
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
