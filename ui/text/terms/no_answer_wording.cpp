#include "core/formats/translation.h"
#include "ui/text/terms/kinds.h"

namespace hitscope {
namespace {

class NoAnswerWording final : public TermWording {
public:
    NoAnswerWording(const TermWording& base, QString cause) : TermWording(base), m_cause(std::move(cause)) {}

    QString summary() const override { return m_cause; }

private:
    QString m_cause;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const NotJudged& /*evidence*/, const TermWording& base) {
    return std::make_unique<NoAnswerWording>(base, Text::tr("not judged"));
}

std::unique_ptr<TermWording> wordingFor(const Withheld& /*evidence*/, const TermWording& base) {
    return std::make_unique<NoAnswerWording>(base, Text::tr("hidden"));
}

} // namespace hitscope
