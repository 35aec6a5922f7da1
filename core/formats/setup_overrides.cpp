#include "core/formats/setup_overrides.h"

#include "core/formats/translation.h"

namespace hitscope {

Failure SetupOverrides::applyTo(Setup& setup, Up& fileUp) const {
    setup = {rule ? rule : setup.rule,    touch.value_or(setup.touch), method.value_or(setup.method),
             shape.value_or(setup.shape), axes ? axes : setup.axes,    filters.value_or(setup.filters)};
    fileUp = up.value_or(fileUp);
    if (touch && !setup.rule->takesTouch()) {
        return Problem{Text::tr("the rule %1 treats touching as its engine does. Choose integer, exact, "
                                "float32 or float64 with --rule")
                           .arg(setup.rule->id),
                       0, QStringLiteral("--touch")};
    }
    if (method && !setup.rule->isExact()) {
        return Problem{Text::tr("methods need the rule integer or exact, not %1").arg(setup.rule->id), 0,
                       QStringLiteral("--method")};
    }
    return std::nullopt;
}

} // namespace hitscope
