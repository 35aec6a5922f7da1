#include "core/formats/importers/air/actions.h"

#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::importers::air {
namespace {

constexpr std::int64_t forEver = -1;

} // namespace

ActionFile::ActionFile(const QString& path, Import& import)
    : m_path(path), m_import(import), m_actions(parseActions(import.read(path), import)) {
    if (m_actions.empty()) {
        throw Problem{Text::tr("there is no [Begin Action N] in this file"), 1, path};
    }
    for (std::size_t position = 0; position < m_actions.size(); ++position) {
        std::vector<std::size_t>& same = m_positions[m_actions[position].number];
        if (same.empty()) {
            m_numbers.push_back(m_actions[position].number);
        }
        same.push_back(position);
    }
}

const Action& ActionFile::sourceOf(int number) const {
    int askedAt = 0;
    for (int copies = 0; copies <= maxDepth; ++copies) {
        const auto found = m_positions.find(number);
        if (found == m_positions.end()) {
            QStringList some;
            for (std::size_t each = 0; each < std::min<std::size_t>(m_numbers.size(), 20); ++each) {
                some << QString::number(m_numbers[each]);
            }
            throw Problem{Text::tr("there is no action %1; the file has %2")
                              .arg(number)
                              .arg(excerpt(some.join(QStringLiteral(", ")))),
                          askedAt, m_path};
        }
        std::size_t position = found->second.front();
        if (found->second.size() > 1) {
            warn(m_actions[found->second[1]].line,
                 Text::tr("action %1 is repeated here; the first one counts").arg(number));
        }
        for (;; ++position) {
            const Action& action = m_actions[position];
            for (const Problem& doubt : action.warnings) {
                warn(doubt.line, doubt.cause);
            }
            if (action.copies) {
                break;
            }
            // An empty action takes the next one's elements.
            if (!action.elements.empty() || position + 1 == m_actions.size()) {
                return action;
            }
        }
        askedAt = m_actions[position].line;
        number = *m_actions[position].copies;
    }
    throw Problem{
        Text::tr("actions copy one another in a cycle, or deeper than the limit of %1").arg(maxDepth),
        askedAt, m_path};
}

Animation ActionFile::animation(int number) const {
    const Action& action = sourceOf(number);
    Animation animation;
    if (action.elements.empty()) {
        warn(action.line, Text::tr("action %1 has no elements").arg(number));
        return animation;
    }
    const auto holdForEver = [&](const Element& element) {
        animation.loopStart = animation.poses.size();
        animation.poses.push_back({element.pose.attack, element.pose.hurt, 1});
        animation.endless = true;
    };
    // Ikemen passes over an element that would last for ever if the action's last one does too.
    const bool endsHeld = action.elements.back().pose.ticks == forEver;
    for (std::size_t index = 0; index < action.elements.size() && !animation.endless; ++index) {
        const Element& element = action.elements[index];
        if (index == action.loopStart) {
            animation.loopStart = animation.poses.size();
        }
        if (element.pose.ticks > 0) {
            animation.poses.push_back(element.pose);
        } else if (element.pose.ticks == forEver && endsHeld && index + 1 < action.elements.size()) {
            warn(element.line,
                 Text::tr("this element of −1 ticks is passed over, since the last one has −1 too"));
        } else if (element.pose.ticks == forEver) {
            holdForEver(element);
            if (index + 1 < action.elements.size()) {
                warn(element.line, Text::tr("this element lasts for ever, so those after it are left out"));
            }
        } else if (element.pose.ticks < 0) {
            warn(element.line, Text::tr("an element of %1 ticks is left out").arg(element.pose.ticks));
        }
    }
    if (animation.loopStart == animation.poses.size()) {
        warn(action.elements.back().line,
             Text::tr("the loop has no ticks, so this element is held for ever"));
        holdForEver(action.elements.back());
    }
    return animation;
}

} // namespace hitscope::importers::air
