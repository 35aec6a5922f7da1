#include "core/formats/importers/air/actions.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace hitscope::importers::air {
namespace {

constexpr std::size_t mostDoubts = 100;

std::string_view trimmed(std::string_view text) {
    const auto isBlank = [](char each) { return each == ' ' || each == '\t'; };
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// If `text` starts with the lower-case `word`, in any case, removes it and its blanks and returns true.
bool take(std::string_view& text, std::string_view word) {
    const std::string_view rest = trimmed(text);
    if (QByteArrayView(rest.substr(0, word.size())).compare(word, Qt::CaseInsensitive) != 0) {
        return false;
    }
    text = trimmed(rest.substr(word.size()));
    return true;
}

/// Reads the integer that `text` starts with, clamped to 32 bits. Returns nothing if there is none.
std::optional<int> leadingNumber(std::string_view text) {
    take(text, "+");
    text = trimmed(text);
    int value = 0;
    const std::errc error = std::from_chars(text.data(), text.data() + text.size(), value).ec;
    if (error == std::errc::result_out_of_range) {
        return text.front() == '-' ? -std::numeric_limits<int>::max() : std::numeric_limits<int>::max();
    }
    return error == std::errc() ? std::optional(value) : std::nullopt;
}

std::vector<std::string_view> fieldsOf(std::string_view text, std::size_t most) {
    std::vector<std::string_view> fields;
    fields.reserve(most);
    for (std::size_t at = 0; at <= text.size() && fields.size() < most;) {
        const std::size_t end = std::min(text.find(',', at), text.size());
        fields.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return fields;
}

QString quoted(std::string_view text) {
    return excerpt(QString::fromUtf8(QByteArrayView(text)));
}

/// The words of a line's comment, without the rules of dashes or stars that often frame them.
QString commentIn(std::string_view line) {
    constexpr std::string_view decoration = ";-=*#_~ \t";
    const std::string_view comment = line.substr(std::min(line.find(';'), line.size()));
    const std::size_t first = comment.find_first_not_of(decoration);
    if (first == std::string_view::npos) {
        return {};
    }
    const std::string_view words = comment.substr(first, comment.find_last_not_of(decoration) - first + 1);
    // A line of the format that was commented out names nothing.
    const bool isCode = std::ranges::count(words, ',') >= 3 || words.front() == '[';
    return isCode ? QString() : quoted(words);
}

/// Reads the lines of one action.
class ActionParser {
public:
    explicit ActionParser(Action action) : m_action(std::move(action)) {}

    void read(std::string_view text, int line) {
        m_line = line;
        if (take(text, "clsn")) {
            readClsn(text);
        } else if (take(text, "loopstart")) {
            m_loopStart = m_action.elements.size();
        } else if (take(text, "copy action")) {
            m_action.copies = numberIn(text);
        } else if (text.front() == '-' || (text.front() >= '0' && text.front() <= '9')) {
            readElement(text);
        }
    }

    Action finish() {
        closeList();
        return std::move(m_action);
    }

private:
    struct Kind {
        PoseBoxes byDefault;
        PoseBoxes next;
    };

    /// The boxes under the latest Clsn header, and the count that the header announced.
    struct List {
        std::shared_ptr<std::vector<PoseBox>> boxes;
        std::size_t announced = 0;
        int line = 0;
    };

    void doubt(int line, const QString& cause) {
        if (m_action.warnings.size() <= mostDoubts) {
            m_action.warnings.push_back({cause, line});
        }
    }

    int numberIn(std::string_view field) {
        const std::optional<int> number = leadingNumber(field);
        if (!number) {
            doubt(m_line, Text::tr("“%1” is no number, and counts as 0").arg(quoted(field)));
        } else if (*number == std::numeric_limits<int>::max() ||
                   *number == -std::numeric_limits<int>::max()) {
            doubt(m_line, Text::tr("%1 is too large, and counts as %2").arg(quoted(field)).arg(*number));
        }
        return number.value_or(0);
    }

    void readClsn(std::string_view text) {
        const std::size_t mark = text.find_first_of(":=");
        if (mark != std::string_view::npos && text[mark] == '=') {
            readBox(text.substr(mark + 1));
            return;
        }
        Kind* kind = take(text, "1") ? &m_attack : take(text, "2") ? &m_hurt : nullptr;
        if (!kind || mark == std::string_view::npos) {
            doubt(m_line, Text::tr("this is neither a box nor a Clsn1: or Clsn2: header, and is left out"));
            return;
        }
        closeList();
        m_list = {std::make_shared<std::vector<PoseBox>>(),
                  static_cast<std::size_t>(std::max(0, numberIn(text.substr(text.find(':') + 1)))), m_line};
        kind->next = m_list.boxes;
        if (take(text, "default")) {
            kind->byDefault = m_list.boxes;
        }
    }

    void readBox(std::string_view text) {
        const std::vector<std::string_view> fields = fieldsOf(text, 4);
        if (fields.size() < 4) {
            doubt(m_line, Text::tr("a box needs four numbers, so “%1” is left out").arg(quoted(text)));
        } else if (!m_list.boxes || m_list.boxes->size() == m_list.announced) {
            doubt(m_line,
                  Text::tr("this box has no Clsn header, or is past the header's count, so it is left out"));
        } else {
            const Interval<std::int64_t> x{numberIn(fields[0]), numberIn(fields[2])};
            const Interval<std::int64_t> y{numberIn(fields[1]), numberIn(fields[3])};
            m_list.boxes->push_back({x.sorted(), y.sorted(), m_line});
        }
    }

    void closeList() {
        if (m_list.boxes && m_list.boxes->size() < m_list.announced) {
            doubt(m_list.line, Text::tr("the header's count is %1, but the count of its boxes is %2")
                                   .arg(m_list.announced)
                                   .arg(m_list.boxes->size()));
        }
        m_list = {};
    }

    void readElement(std::string_view text) {
        const std::vector<std::string_view> fields = fieldsOf(text, 5);
        if (fields.size() < 5) {
            if (leadingNumber(text)) {
                doubt(m_line,
                      Text::tr("an element needs five numbers, so “%1” is left out").arg(quoted(text)));
            }
            return;
        }
        closeList();
        m_action.elements.push_back({{std::exchange(m_attack.next, m_attack.byDefault),
                                      std::exchange(m_hurt.next, m_hurt.byDefault), numberIn(fields[4])},
                                     m_line});
        // A Loopstart that no element follows has no effect.
        m_action.loopStart = m_loopStart;
    }

    Action m_action;
    PoseBoxes m_none = std::make_shared<std::vector<PoseBox>>();
    Kind m_attack{m_none, m_none};
    Kind m_hurt{m_none, m_none};
    List m_list;
    std::size_t m_loopStart = 0;
    int m_line = 0;
};

} // namespace

std::optional<int> actionNumberIn(std::string_view line) {
    return take(line, "[") && take(line, "begin") && take(line, "action") ? leadingNumber(line)
                                                                          : std::nullopt;
}

std::vector<Action> parseActions(const QByteArray& text, Import& import) {
    // Files typed in Japanese or copied from a web page hold ideographic or no-break spaces.
    const QByteArray plain =
        QByteArray(text).replace("\xC2\xA0", " ").replace("\xE3\x80\x80", " ").replace("\xEF\xBB\xBF", "");
    const std::string_view all(plain.constData(), static_cast<std::size_t>(plain.size()));
    std::vector<Action> actions;
    std::optional<ActionParser> parser;
    const auto close = [&] {
        if (parser) {
            actions.push_back(parser->finish());
            parser.reset();
        }
    };
    int line = 1;
    QString heading;
    for (std::size_t at = 0; at < all.size(); ++line) {
        import.reportProgress();
        const std::string_view whole = all.substr(at, all.find('\n', at) - at);
        at += whole.size() + 1;
        const std::string_view content = trimmed(whole.substr(0, whole.find(';')));
        if (content.starts_with('[')) {
            close();
            if (const std::optional<int> number = actionNumberIn(content)) {
                parser.emplace(Action{*number, line, heading.isEmpty() ? commentIn(whole) : heading});
            }
        } else if (parser && !content.empty()) {
            parser->read(content, line);
        }
        // Of a block of comments, the first line with words is the heading.
        if (!content.empty() || trimmed(whole).empty()) {
            heading.clear();
        } else if (heading.isEmpty()) {
            heading = commentIn(whole);
        }
    }
    close();
    return actions;
}

} // namespace hitscope::importers::air
