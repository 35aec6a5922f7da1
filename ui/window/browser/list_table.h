#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>

namespace hitscope {

/// A model that reads each cell only when it is shown, so that a long list stays cheap.
class ListModel final : public QAbstractTableModel {
public:
    struct Cell {
        QString text;
        QColor color{};
        /// If this is empty, the tooltip repeats the text.
        QString tooltip{};
    };
    using Reader = std::function<Cell(std::size_t row, int column)>;

    /// Lists are cut at this length, because a table view needs memory for each row.
    static constexpr std::size_t maxRows = 1'000'000;

    ListModel(QStringList headings, Reader read, QObject* parent);

    /// Call this whenever the data behind the rows has changed.
    void update(std::size_t count);
    void setHeading(int column, const QString& heading);

    /// Stores an edited cell. If this is null, nothing can be edited. The first column is never editable.
    std::function<void(std::size_t row, int column, const QString& text)> write;
    /// Gives the text that an edit starts from. If this is null, an edit starts from the cell's text.
    std::function<QString(std::size_t row, int column)> editText;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QStringList m_headings;
    Reader m_read;
    int m_count = 0;
};

/// A plain list with columns. A click, or Enter, calls `chosen`.
class ListTable final : public QTableView {
public:
    /// `widths` are in digits, and 0 for the column that takes the rest.
    ListTable(const char* name, const QStringList& headings, const QList<int>& widths,
              ListModel::Reader read);

    ListModel& rows() const { return *m_rows; }
    /// Makes a column wide enough for `digits` digits, and for its heading.
    void fitColumn(int column, int digits);
    /// Selects a row and scrolls to it, without calling `chosen`. A row past the end clears the selection.
    void markRow(std::size_t row);
    std::function<void(std::size_t row)> chosen = [](std::size_t) {};

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ListModel* m_rows;
};

} // namespace hitscope
