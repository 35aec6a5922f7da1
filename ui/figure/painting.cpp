#include "ui/figure/painting.h"

#include "core/formats/translation.h"
#include "ui/figure/composition.h"

namespace hitscope {

void checkpoint(const KeepGoing& keepGoing, double share) {
    if (!keepGoing(share)) {
        throw Problem{Text::tr("cancelled")};
    }
}

Painting paintingOf(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing) {
    const auto composition = std::make_shared<Composition>(frames, options, Company::Alone);
    composition->setArrangement(arrange(composition->needs(keepGoing), options.designSize()));
    // Fitted to each direction on its own, the picture would swell and shrink as the camera goes around.
    if (options.orbit != 0) {
        composition->setScale(composition->fittingScale());
    }
    return [composition](QPainter& painter, std::size_t frame) { composition->paint(painter, frame); };
}

} // namespace hitscope
