#include "core/formats/pasted/names.h"
#include "core/formats/pasted/targets.h"

#include <algorithm>

namespace hitscope::pasted {

namespace {

bool namesOneNumber(const QString& name) {
    const std::optional<Key> key = keyOf(name);
    return key && (key->axis || key->measure == Measure::Radius);
}

/// How many words at the end of `entries` are the first names of a list such as `x, y, w, h = …`.
std::size_t namesBefore(const Entries& entries, Gap gap) {
    std::size_t count = 0;
    for (auto each = entries.rbegin(); each != entries.rend(); gap = each++->gap, ++count) {
        if ((gap != Gap::Comma && gap != Gap::TightComma) || each->kind != Entry::Kind::Word ||
            each->link != Link::None || !namesOneNumber(each->text)) {
            break;
        }
    }
    return count;
}

class Parser {
public:
    explicit Parser(std::span<const Token> tokens) : m_tokens(tokens) {}

    /// Reads the entries up to the end of the text, or up to what closes `bracket`.
    Entries level(QChar bracket) {
        Entries entries;
        // The names that still wait for their values, the next one last.
        Entries waiting;
        std::optional<Gap> gap;
        while (peek().kind != Kind::End && !closes(bracket)) {
            if (!startsValue(0) && peek().kind != Kind::Word && !isPrefixChange(0)) {
                gap = gapAfter(gap);
                continue;
            }
            const Gap before = gap.value_or(Gap::Space);
            const std::size_t listed = isNamed(0) ? namesBefore(entries, before) : 0;
            Entry next = entry(listed == 0 ? Decimals::MayHaveComma : Decimals::HavePoints);
            next.gap = before;
            gap.reset();
            if (listed > 0) {
                waiting = {{.kind = Entry::Kind::Word, .text = next.name, .isNegated = false}};
                for (std::size_t index = 0; index < listed; ++index) {
                    waiting.push_back(std::move(entries.back()));
                    entries.pop_back();
                }
                next.link = Link::None;
                next.span.start = waiting.back().span.start;
            }
            if (!waiting.empty() && next.link == Link::None && (listed > 0 || before <= Gap::Comma)) {
                next.name = waiting.back().text;
                next.link = Link::Equals;
                waiting.pop_back();
            } else {
                waiting.clear();
            }
            if (!entries.empty() && next.declared.isEmpty()) {
                next.declared = typeBefore(entries.back(), next);
            }
            entries.push_back(std::move(next));
        }
        return entries;
    }

private:
    using Kind = Token::Kind;
    enum class Decimals { HavePoints, MayHaveComma };

    /// Deeper brackets are passed over, which bounds the stack and the cost of every walk.
    static constexpr int deepest = 40;

    const Token& peek(std::size_t ahead = 0) const {
        static const Token end;
        return m_at + ahead < m_tokens.size() ? m_tokens[m_at + ahead] : end;
    }
    const Token& take() { return m_tokens[m_at++]; }
    qsizetype lastEnd() const { return m_tokens[m_at - 1].span.end; }

    bool closes(QChar bracket) const {
        return bracket == u'<' ? peek().is(Kind::Other, u">")
                               : !bracket.isNull() && peek().kind == Kind::Close;
    }
    bool opens(std::size_t ahead) const { return peek(ahead).kind == Kind::Open && m_depth < deepest; }
    /// Whether the tokens are like `++w`.
    bool isPrefixChange(std::size_t ahead) const {
        return peek(ahead).kind == Kind::Change && !peek(ahead).text.endsWith(u'=') &&
               peek(ahead + 1).kind == Kind::Word && !peek(ahead + 1).followsSpace;
    }
    bool isNamed(std::size_t ahead) const {
        const Token& mark = peek(ahead + 1);
        return peek(ahead).kind == Kind::Word &&
               (mark.kind == Kind::Assign ||
                (mark.kind == Kind::Change && !(mark.followsSpace && isPrefixChange(ahead + 1))));
    }
    bool isSign(std::size_t ahead) const {
        return (peek(ahead).is(Kind::Operator, u"-") || peek(ahead).is(Kind::Operator, u"+")) &&
               !peek(ahead + 1).followsSpace;
    }
    bool startsNumber(std::size_t ahead) const {
        const Kind kind = peek(ahead + (isSign(ahead) ? 1 : 0)).kind;
        return kind == Kind::Number || kind == Kind::BadNumber;
    }
    bool startsValue(std::size_t ahead) const {
        const std::size_t operand = ahead + (isSign(ahead) ? 1 : 0);
        return startsNumber(ahead) || opens(operand) ||
               (peek(operand).kind == Kind::Word && !isNamed(operand));
    }

    /// Takes one token that starts no entry. Two commas in a row leave a hole, which no list may have.
    Gap gapAfter(std::optional<Gap> gap) {
        const Token& token = take();
        if (token.kind == Kind::Comma && gap != Gap::Comma && gap != Gap::TightComma) {
            return std::max(gap.value_or(Gap::Space),
                            token.followsSpace || peek().followsSpace ? Gap::Comma : Gap::TightComma);
        }
        const Gap mark = token.kind == Kind::Line        ? Gap::Line
                         : token.kind == Kind::Semicolon ? Gap::Semicolon
                         : token.is(Kind::Other, u".")   ? Gap::Dot
                                                         : Gap::Other;
        return std::max(gap.value_or(mark), mark);
    }

    /// A type stands before its variable, in lldb within brackets. It holds for all of `T a = …, b = …`.
    static QString typeBefore(const Entry& previous, const Entry& next) {
        if (next.gap == Gap::Space && previous.link == Link::None && previous.kind == Entry::Kind::Word) {
            return previous.text;
        }
        if (next.gap == Gap::Space && isCast(previous)) {
            return previous.members.front().text;
        }
        const bool isSibling = next.link == previous.link && next.bracket == previous.bracket &&
                               (next.gap == Gap::Comma || next.gap == Gap::TightComma);
        return isSibling ? previous.declared : QString();
    }

    static bool isCast(const Entry& entry) {
        return entry.bracket == u'(' && entry.text.isEmpty() && entry.members.size() == 1 &&
               entry.members.front().kind == Entry::Kind::Word && entry.members.front().link == Link::None;
    }

    Entry entry(Decimals decimals) {
        const qsizetype start = peek().span.start;
        Entry result;
        QString name;
        QString type;
        Link link = Link::None;
        if (isPrefixChange(0)) {
            take();
            name = take().text;
            return {.span = {start, lastEnd()}, .name = name, .link = Link::Change};
        }
        if (isNamed(0)) {
            name = take().text;
            const Token& mark = take();
            link = mark.kind == Kind::Change ? Link::Change : mark.text == u":" ? Link::Colon : Link::Equals;
            if (link == Link::Colon && peek(1).is(Kind::Assign, u"=") && peek(1).followsSpace &&
                peek().kind == Kind::Word && isTypeName(peek().text)) {
                type = take().text;
                take();
                link = Link::Equals;
            }
            skipDebuggersType();
            skipLineBeforeValue();
        } else if (const std::size_t filler = peek(1).kind == Kind::Word && isCopula(peek(1).text) ? 1 : 0;
                   peek().kind == Kind::Word && peek(1 + filler).followsSpace &&
                   (startsNumber(1 + filler) || (filler > 0 && opens(2)))) {
            name = take().text;
            m_at += filler;
            link = Link::Space;
        }
        // In `A: circle center=…`, the word after the name starts a shape and is no value.
        const bool startsShape = link != Link::None && peek().kind == Kind::Word && peek(1).followsSpace &&
                                 (isNamed(1) || startsNumber(1)) && shapeNamed(peek().text);
        if (startsValue(0) && !startsShape) {
            result = formula(link == Link::Equals && peek().followsSpace);
        } else if (link == Link::Equals) {
            result = valueOfChain();
        }
        if (result.kind == Entry::Kind::Number && link != Link::None && link != Link::Space &&
            decimals == Decimals::MayHaveComma && namesOneNumber(name) && keyOf(name)->axis &&
            !keyOf(name)->isWeak) {
            extendNumber(result);
        }
        result.span = {start, lastEnd()};
        result.name = name;
        result.link = link;
        result.declared = type;
        return result;
    }

    /// The number or variable that ends a statement such as `w = h = 16`, or else no value. It looks ahead
    /// and takes nothing. The spaces must be alike, since `x= y=5` is a log with an empty x.
    Entry valueOfChain() {
        constexpr std::size_t mostTokens = 16;
        const std::size_t start = m_at;
        const bool isSpaced = m_tokens[start - 1].followsSpace;
        while (m_at - start < mostTokens && peek().kind == Kind::Word && peek(1).is(Kind::Assign, u"=") &&
               peek().followsSpace == isSpaced && peek(1).followsSpace == isSpaced) {
            m_at += 2;
        }
        const Kind after = peek(isSign(0) ? 2 : 1).kind;
        const bool endsStatement = after == Kind::Line || after == Kind::Semicolon || after == Kind::End;
        Entry value = m_at > start && endsStatement && startsValue(0) && !opens(isSign(0) ? 1 : 0) ? operand()
                                                                                                   : Entry();
        m_at = start;
        return value;
    }

    /// Skips a type in braces before a value, such as {int}, {Rect: 4} or {Rectangle@812}.
    void skipDebuggersType() {
        if (!peek().is(Kind::Open, u"{") || peek(1).kind != Kind::Word) {
            return;
        }
        const std::size_t close = peek(2).kind == Kind::Assign ? 4 : peek(2).kind == Kind::Other ? 3 : 2;
        const Token& next = peek(close + 1);
        if (peek(close).kind == Kind::Close && (startsValue(close + 1) || next.is(Kind::Other, u"<"))) {
            m_at += close + (next.kind == Kind::Other ? 2 : 1);
        }
    }

    void skipLineBeforeValue() {
        if (peek().kind == Kind::Line && (startsNumber(1) || opens(1) || peek(1).is(Kind::Word, u"new"))) {
            take();
        }
    }

    /// Takes all that could belong to one axis's number: a decimal comma, or else digits after a second comma
    /// or a space, with which it is refused and not cut short.
    void extendNumber(Entry& number) {
        for (;;) {
            const bool isComma = peek().kind == Kind::Comma && !peek().followsSpace &&
                                 peek(1).kind == Kind::Number && peek(1).span.start == peek().span.end;
            const bool isThousands = peek().kind == Kind::Number && peek().span.size() == 3 &&
                                     peek().span.start == lastEnd() + 1 && !peek().text.contains(u'.');
            if (!isComma && !isThousands) {
                return;
            }
            if (isThousands || number.text.contains(u',') || number.text.contains(u'.')) {
                number.kind = Entry::Kind::BadNumber;
            }
            m_at += isComma ? 1 : 0;
            number.text += (isComma ? u',' : u' ') + take().text;
            number.value.end = lastEnd();
        }
    }

    /// The operator that continues a formula after `left`, if one does.
    std::optional<QChar> operatorAfter(const Entry& left, bool isSource) const {
        const bool isTo =
            peek().is(Kind::Word, u"to") || peek().is(Kind::Operator, QChar(operators::to) + QString());
        if (isTo) {
            const bool groupFollows =
                opens(1) || (peek(1).kind == Kind::Word && opens(2) && !peek(2).followsSpace);
            return left.isGroup() && groupFollows ? std::optional<QChar>(operators::to) : std::nullopt;
        }
        const std::size_t operand = peek(1).kind == Kind::Line && (isSource || m_depth > 0) ? 2 : 1;
        if (peek().kind != Kind::Operator || !startsValue(operand) || (peek().followsSpace && isSign(0))) {
            return std::nullopt;
        }
        // In a log, a dash or a slash between spaces more often parts two things than subtracts or divides.
        const bool mayPart = peek().followsSpace && (peek().text == u"-" || peek().text == u"/");
        if (mayPart && !isSource && m_depth == 0) {
            const bool wordFollows = peek(2).kind == Kind::Word && !isNamed(2);
            const bool joinsAlike = left.isGroup() ? opens(1) : startsNumber(1) && !wordFollows;
            if (!joinsAlike) {
                return std::nullopt;
            }
        }
        return peek().text.front();
    }

    Entry formula(bool isSource) {
        Entry first = operand();
        std::optional<QChar> next = operatorAfter(first, isSource);
        if (!next) {
            return first;
        }
        Entry all{.kind = Entry::Kind::Formula, .value = first.value};
        all.members.push_back(std::move(first));
        for (; next; next = operatorAfter(all.members.back(), isSource)) {
            all.text += *next;
            m_at += peek(1).kind == Kind::Line ? 2U : 1U;
            all.members.push_back(operand());
        }
        all.value.end = lastEnd();
        return all;
    }

    Entry operand() {
        const qsizetype start = peek().span.start;
        const bool isNegated = isSign(0) && take().text == u"-";
        Entry result;
        if (startsNumber(0)) {
            const Token& number = take();
            result.kind = number.kind == Kind::Number ? Entry::Kind::Number : Entry::Kind::BadNumber;
            result.text = isNegated ? u'-' + number.text : number.text;
        } else {
            result = peek().kind == Kind::Word ? wordOrCall() : castOrGroup();
            result.isNegated = isNegated;
        }
        if (peek().is(Kind::Word, u"as") && peek(1).kind == Kind::Word && isNumberType(peek(1).text)) {
            result.span = result.value = {start, lastEnd()};
            result = {.kind = Entry::Kind::Group, .text = peek(1).text, .bracket = u'(', .members = {result}};
            m_at += 2;
        }
        result.span = result.value = {start, lastEnd()};
        return result;
    }

    Entry wordOrCall() {
        const bool followsNew = peek().text == u"new" && (opens(1) || peek(1).kind == Kind::Word);
        m_at += followsNew ? 1 : 0;
        const QString word = peek().kind == Kind::Word ? take().text : QString();
        if (followsNew && peek().kind == Kind::Line && peek(1).is(Kind::Open, u"{")) {
            take();
        }
        if (!opens(0) || peek().text == u"<") {
            return {.kind = Entry::Kind::Word, .text = word};
        }
        Entry call = group();
        // The members of `new Rectangle() { X = 1 }` are in the braces.
        if (followsNew && call.members.empty() && opens(0) && peek().text == u"{") {
            call = group();
        }
        call.text = word;
        call.followsNew = followsNew;
        return call;
    }

    Entry castOrGroup() {
        Entry first = group();
        if (!isCast(first)) {
            return first;
        }
        const QString type = first.members.front().text;
        if (opens(0) && peek().text == u"{") {
            Entry cast = group();
            cast.text = type;
            return cast;
        }
        if (isNumberType(type) && startsValue(0) && m_depth < deepest) {
            ++m_depth;
            first.members = {operand()};
            first.text = type;
            --m_depth;
        }
        return first;
    }

    Entry group() {
        Entry result{.kind = Entry::Kind::Group, .bracket = take().text.front()};
        if (result.bracket == u'<' && peek().kind == Kind::Word) {
            result.text = take().text;
        }
        ++m_depth;
        result.members = level(result.bracket);
        --m_depth;
        result.isClosed = peek().kind != Kind::End;
        m_at += result.isClosed ? 1 : 0;
        return result;
    }

    std::span<const Token> m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
};

void markComments(Entries& entries, const std::vector<Span>& comments) {
    for (Entry& entry : entries) {
        const auto next = std::ranges::upper_bound(comments, entry.span.start, {}, &Span::end);
        entry.isInComment = next != comments.end() && next->start <= entry.span.start;
        markComments(entry.members, comments);
    }
}

} // namespace

Syntax parse(const QString& text, Comments comments) {
    Syntax syntax;
    std::vector<Token> tokens = tokensOf(text, Comments::Skipped);
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Comment) {
            syntax.comments.push_back(token.span);
        }
    }
    const bool readsComments = comments == Comments::Read && !syntax.comments.empty();
    if (readsComments) {
        tokens = tokensOf(text, Comments::Read);
    }
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    syntax.entries = Parser(tokens).level({});
    markTargets(syntax.entries, tokens);
    if (readsComments) {
        markComments(syntax.entries, std::exchange(syntax.comments, {}));
    }
    return syntax;
}

} // namespace hitscope::pasted
