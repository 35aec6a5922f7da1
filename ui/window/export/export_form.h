#pragma once

#include "ui/document/session.h"
#include "ui/figure/options.h"

#include <QTabWidget>

class QCheckBox;
class QFormLayout;
class QListWidget;

namespace hitscope {

/// The fields of the Export dialog. The first page has what most figures need, and the other pages the rest.
class ExportForm final : public QTabWidget {
    Q_OBJECT

public:
    ExportForm(const Session& session, const FigureOptions& options);

    /// The camera, the heading and the total size stay as given. Other options without a field are reset.
    Result<FigureOptions> options() const;
    void setFormat(Format format);
    /// The files that follow the window's own scene as further panels.
    QStringList panelFiles() const;

Q_SIGNALS:
    void changed();

private:
    struct Field;

    QFormLayout* addPage(const QString& title, const std::vector<Field>& fields);
    QWidget* makeEditor(const Field& field);
    void addPartBoxes(QFormLayout& page);
    void showParts();
    void addPanelList(QFormLayout& page);

    FigureOptions m_given;
    bool m_usuallyHasCenters;
    /// Each field's option, and how to read its text.
    std::vector<std::pair<const FigureOption*, std::function<QString()>>> m_fields;
    std::vector<QCheckBox*> m_partBoxes;
    QListWidget* m_panels;
};

} // namespace hitscope
