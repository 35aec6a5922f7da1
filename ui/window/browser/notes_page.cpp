#include "core/formats/translation.h"
#include "ui/text/file_sentences.h"
#include "ui/text/game_sentences.h"
#include "ui/window/browser/page.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <numeric>

namespace hitscope {
namespace {

std::size_t fileNoteCount(const Session& session) {
    const BoxFile& file = session.source.file();
    return file.warnings.size() + file.skipped.size() + session.scan.gameLog().strangers.size();
}

class NotesPage final : public Page {
public:
    explicit NotesPage(Session& session)
        : Page(session), m_table(new ListTable("notes", {{}}, {0}, [this](std::size_t row, int /*column*/) {
              return ListModel::Cell{textAt(row)};
          })) {
        m_table->setAccessibleName(Text::tr("Problems and skipped shapes"));
        m_table->horizontalHeader()->hide();
        m_table->setWordWrap(true);
        m_table->setTextElideMode(Qt::ElideRight);
        m_table->verticalHeader()->setDefaultSectionSize(3 * fontMetrics().lineSpacing() + 8);
        m_table->chosen = [this](std::size_t row) {
            const std::size_t ofFile = fileNoteCount(this->session());
            this->session().playback.setPlaying(false);
            row < ofFile ? this->session().messages.announce({textAt(row)})
                         : this->session().navigator.toProblem(m_byLine[row - ofFile]);
        };
        connect(&session.navigator, &Navigator::problemShown, this, &NotesPage::markProblem);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_table);
    }

    void refresh() override {
        const Navigator& navigator = session().navigator;
        m_byLine.resize(std::min(navigator.problemCount(), ListModel::maxRows));
        std::iota(m_byLine.begin(), m_byLine.end(), 0);
        std::ranges::stable_sort(m_byLine, {},
                                 [&](std::size_t index) { return navigator.lineOfProblem(index); });
        m_table->rows().update(fileNoteCount(session()) + m_byLine.size());
    }

private:
    void markProblem(std::size_t index) {
        if (!isVisible()) {
            refresh();
        }
        const auto place = static_cast<std::size_t>(std::ranges::find(m_byLine, index) - m_byLine.begin());
        m_table->markRow(fileNoteCount(session()) + place);
    }

    QString textAt(std::size_t row) const {
        const BoxFile& file = session().source.file();
        if (row < file.warnings.size()) {
            const Problem& warning = file.warnings[row];
            return warning.at(warning.place.section(u'/', -1)).text();
        }
        const std::size_t ofFile = file.warnings.size() + file.skipped.size();
        if (row < ofFile) {
            return skippedText(file.skipped[row - file.warnings.size()]);
        }
        if (row < fileNoteCount(session())) {
            return warningOf(session().scan.gameLog().strangers[row - ofFile]).text();
        }
        const std::size_t place = row - fileNoteCount(session());
        if (place >= m_byLine.size() || m_byLine[place] >= session().navigator.problemCount()) {
            return {};
        }
        const RowProblem problem = session().navigator.problemAt(m_byLine[place]);
        return Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text();
    }

    ListTable* m_table;
    /// The indices of the navigator's problems, sorted by line.
    std::vector<std::size_t> m_byLine;
};

} // namespace

Page* notesPage(Session& session) {
    return new NotesPage(session);
}

std::size_t noteCount(const Session& session) {
    return fileNoteCount(session) + session.scan.recording().unlistedProblems +
           session.navigator.problemCount();
}

} // namespace hitscope
