#pragma once

#include "ui/lessons/lesson.h"

#include <QSettings>
#include <QUrl>

namespace hitscope {

/// How far the user has come in one lesson, kept in the settings.
class Progress {
public:
    explicit Progress(const Lesson& lesson)
        : m_group("lessons/" + QUrl::toPercentEncoding(lesson.id)), m_stepCount(lesson.steps.size()) {}

    /// The index of the step at which to resume.
    std::size_t step() const {
        return std::min<std::size_t>(QSettings().value(m_group + "/step").toUInt(), m_stepCount - 1);
    }
    void setStep(std::size_t step) { QSettings().setValue(m_group + "/step", static_cast<uint>(step)); }
    bool isFinished() const { return QSettings().value(m_group + "/finished").toBool(); }

    /// A finished lesson next opens at its start.
    void finish() {
        QSettings().setValue(m_group + "/finished", true);
        setStep(0);
    }

private:
    QString m_group;
    std::size_t m_stepCount;
};

} // namespace hitscope
