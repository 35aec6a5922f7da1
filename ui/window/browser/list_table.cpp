#include "ui/window/browser/list_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace hitscope {

ListModel::ListModel(QStringList headings, Reader read, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings)), m_read(std::move(read)) {}

void ListModel::update(std::size_t count) {
    const auto rows = static_cast<int>(std::min(count, maxRows));
    if (rows > m_count) {
        beginInsertRows({}, m_count, rows - 1);
        m_count = rows;
        endInsertRows();
    } else if (rows < m_count) {
        beginRemoveRows({}, rows, m_count - 1);
        m_count = rows;
        endRemoveRows();
    }
    if (m_count > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_count - 1, columnCount() - 1));
    }
}

void ListModel::setHeading(int column, const QString& heading) {
    if (std::exchange(m_headings[column], heading) != heading) {
        Q_EMIT headerDataChanged(Qt::Horizontal, column, column);
    }
}

QVariant ListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole &&
                             role != Qt::ForegroundRole)) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::EditRole && editText) {
        return editText(row, index.column());
    }
    const Cell cell = m_read(row, index.column());
    if (role == Qt::ForegroundRole) {
        return cell.color.isValid() ? cell.color : QVariant();
    }
    // The tooltip is escaped, or Qt could read a box's name as HTML.
    return role == Qt::ToolTipRole && !cell.text.isEmpty()
               ? "<p>" + (cell.tooltip.isEmpty() ? cell.text : cell.tooltip).toHtmlEscaped()
               : cell.text;
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

Qt::ItemFlags ListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, write && index.column() > 0);
}

bool ListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool writes = role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable);
    if (writes) {
        write(static_cast<std::size_t>(index.row()), index.column(), value.toString());
    }
    return writes;
}

ListTable::ListTable(const char* name, const QStringList& headings, const QList<int>& widths,
                     ListModel::Reader read)
    : m_rows(new ListModel(headings, std::move(read), this)) {
    setObjectName(name);
    QTableView::setModel(m_rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setMinimumSectionSize(1);
    for (int column = 0; column < widths.size(); ++column) {
        horizontalHeader()->setSectionResizeMode(column, widths[column] == 0 ? QHeaderView::Stretch
                                                                             : QHeaderView::Fixed);
        fitColumn(column, widths[column]);
    }
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { chosen(static_cast<std::size_t>(index.row())); });
}

void ListTable::fitColumn(int column, int digits) {
    const QString heading = m_rows->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    setColumnWidth(column, std::max(digits * fontMetrics().horizontalAdvance(u'0'),
                                    fontMetrics().horizontalAdvance(heading)) +
                               10);
}

void ListTable::markRow(std::size_t row) {
    setCurrentIndex(m_rows->index(static_cast<int>(std::min(row, ListModel::maxRows)), 0));
}

void ListTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid() &&
        state() != EditingState) {
        return chosen(static_cast<std::size_t>(currentIndex().row()));
    }
    // Space is left to the window, where it plays.
    event->key() == Qt::Key_Space ? event->ignore() : QTableView::keyPressEvent(event);
}

} // namespace hitscope
