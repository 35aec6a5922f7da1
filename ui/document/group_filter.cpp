#include "ui/document/group_filter.h"

#include <QFileInfo>
#include <QSettings>

#include <span>

namespace hitscope {
namespace {

constexpr auto filtersKey = "groupFilters";
constexpr qsizetype mostFilteredFiles = 100;

QStringList groupList(std::span<const std::string> groups) {
    QStringList list;
    std::ranges::transform(groups, std::back_inserter(list), QString::fromStdString);
    return list;
}

auto isAbout(const QString& path) {
    return [file = QFileInfo(path).absoluteFilePath()](const QVariant& entry) {
        return entry.toMap().value("file") == file;
    };
}

} // namespace

std::optional<GroupFilter> rememberedFilter(const QString& path) {
    const QVariantList entries = QSettings().value(filtersKey).toList();
    const auto entry = std::ranges::find_if(entries, isAbout(path));
    if (entry == entries.end()) {
        return std::nullopt;
    }
    GroupFilter filter;
    if (const QStringList between = entry->toMap().value("between").toStringList(); between.size() == 2) {
        filter.between = {{between[0].toStdString(), between[1].toStdString()}};
    }
    std::ranges::transform(entry->toMap().value("hidden").toStringList(), std::back_inserter(filter.hidden),
                           &QString::toStdString);
    return filter;
}

void rememberFilter(const QString& path, const GroupFilter& filter) {
    QVariantList entries = QSettings().value(filtersKey).toList();
    entries.removeIf(isAbout(path));
    entries.prepend(
        QVariantMap{{"file", QFileInfo(path).absoluteFilePath()},
                    {"between", filter.between ? groupList(filter.between->values) : QStringList()},
                    {"hidden", groupList(filter.hidden)}});
    QSettings().setValue(filtersKey, entries.mid(0, mostFilteredFiles));
}

} // namespace hitscope
