#include "core/formats/translation.h"
#include "ui/text/terms/kinds.h"

namespace hitscope {
namespace {

class SameBodyWording final : public TermWording {
public:
    explicit SameBodyWording(const TermWording& base) : TermWording(base) {}

    bool hasCard() const override { return false; }
    QString remark() const override {
        return Text::tr("They are parts of one body, so a scan does not pair them.");
    }
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const SameBodyEvidence& /*evidence*/, const TermWording& base) {
    return std::make_unique<SameBodyWording>(base);
}

} // namespace hitscope
