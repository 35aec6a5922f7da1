#pragma once

#include "ui/figure/options.h"
#include "ui/window/export/exporter.h"

#include <QObject>

class QAction;

namespace hitscope {

class DocumentFile;
class StageView;

/// The actions Export figure and Copy image. Both use the view's camera, and the options last chosen.
class ExportActions final : public QObject {
public:
    /// The view becomes this object's parent, and owns it.
    ExportActions(Session& session, const DocumentFile& file, StageView& view, PaintingMaker make);

    QAction* exportFigure;
    QAction* copyImage;

private:
    FigureOptions currentOptions() const;

    Session& m_session;
    Document& m_document;
    StageView& m_view;
    Exporter m_exporter;
    /// The options last chosen in the dialog. They apply while the scene's own still equal `m_chosenOver`.
    std::optional<FigureOptions> m_chosen;
    RawEntries m_chosenOver;
};

} // namespace hitscope
