#pragma once

#include "ui/figure/options.h"
#include "ui/window/export/exporter.h"

#include <QObject>

class QAction;

namespace hitscope {

class DocumentFile;
class StageView;

/// Export figure and Copy image. Both use the view's camera, and the options last chosen.
class ExportActions final : public QObject {
public:
    /// It belongs to the view.
    ExportActions(Session& session, const DocumentFile& file, StageView& view, PaintingMaker make);

    QAction* exportFigure;
    QAction* copyImage;

private:
    FigureOptions currentOptions() const;

    Session& m_session;
    Document& m_document;
    StageView& m_view;
    Exporter m_exporter;
    /// What the dialog last had, for as long as the scene's own options stay `m_chosenOver`.
    std::optional<FigureOptions> m_chosen;
    RawEntries m_chosenOver;
};

} // namespace hitscope
