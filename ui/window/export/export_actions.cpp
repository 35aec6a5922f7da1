#include "ui/window/export/export_actions.h"

#include "core/formats/translation.h"
#include "ui/document/document_file.h"
#include "ui/document/session.h"
#include "ui/window/export/export_dialog.h"
#include "ui/window/view/stage_view.h"

#include <QAction>

namespace hitscope {

ExportActions::ExportActions(Session& session, const DocumentFile& file, StageView& view, PaintingMaker make)
    : QObject(&view), exportFigure(new QAction(Text::tr("&Export figure…"), this)),
      copyImage(new QAction(Text::tr("Copy &image"), this)), m_session(session), m_document(session.document),
      m_view(view), m_exporter(make) {
    m_exporter.setParent(this);
    exportFigure->setShortcut(QKeySequence(Text::tr("Ctrl+E")));
    exportFigure->setIconText(Text::tr("Export…"));
    connect(exportFigure, &QAction::triggered, this, [this, &file] {
        m_session.playback.setPlaying(false);
        auto* dialog = new ExportDialog(m_session, m_exporter, file.path(), currentOptions(), &m_view);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::finished, this, [this, dialog] {
            m_chosen = dialog->options();
            m_chosenOver = m_document.scene().figure;
        });
        dialog->open();
    });
    copyImage->setShortcut(QKeySequence(Text::tr("Ctrl+Shift+I")));
    connect(copyImage, &QAction::triggered, this, [this] {
        m_exporter.copyImage(
            ShownScene::of(m_session, {}), currentOptions(), m_view, [this](const Failure& failure) {
                m_session.messages.announce(
                    failure ? Message{Text::tr("Not copied: %1").arg(failure->text()), Message::Kind::Error}
                            : Message{Text::tr("Copied the figure as an image.")});
            });
    });
}

FigureOptions ExportActions::currentOptions() const {
    const Result<FigureOptions> stored = optionsOf(m_document.scene());
    if (!stored) {
        m_session.messages.announce(
            {Text::tr("The scene's figure options are not used: %1").arg(stored.problem().text()),
             Message::Kind::Error});
    }
    FigureOptions options = m_chosen && m_chosenOver == m_document.scene().figure ? *m_chosen
                            : stored                                              ? *stored
                                                                                  : FigureOptions();
    options.camera = m_view.camera();
    // A flat scene is seen from the front anyway. Storing that would make `render --check` call the figure
    // stale.
    if (!m_session.view.camera().angles && options.camera.angles == frontView) {
        options.camera.angles.reset();
    }
    if (options.hasMotion() && !options.canAnimate()) {
        options.format = Format::Gif;
    }
    if (m_document.scene().art) {
        options.style.choose(PicturePart::Images, m_session.view.showsImages());
    }
    if (!m_chosen &&
        std::ranges::count(m_document.scene().figure, std::string("lang"), &RawEntry::key) == 0) {
        options.language = currentLanguage();
    }
    return options;
}

} // namespace hitscope
