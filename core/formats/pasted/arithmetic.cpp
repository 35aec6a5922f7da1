#include "core/formats/number_text.h"
#include "core/formats/pasted/entry.h"
#include "core/formats/pasted/names.h"
#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitscope::pasted {

namespace {

/// A number keeps a point if it has a fractional type, so that 7.0 / 2 is never taken for 7 / 2.
bool isWholeLiteral(const QString& number) {
    return std::ranges::all_of(number, [](QChar each) { return each.isDigit() || each == u'-'; });
}

QString fractionalText(double value) {
    if (!std::isfinite(value)) {
        return QStringLiteral("nan");
    }
    const QString text = numberText(value);
    return isWholeLiteral(text) ? text + u'.' : text;
}

double valueOf(const QString& number) {
    return readTypedNumber(number).value_or(NAN);
}

QString converted(const QString& number, Conversion conversion) {
    const double value = valueOf(number);
    const EnumArray<Conversion, double, 5> results{
        {value, std::trunc(value), std::floor(value), std::ceil(value), value * std::numbers::pi / 180}};
    const bool isWhole = conversion != Conversion::ToFraction && conversion != Conversion::ToRadians;
    return isWhole && std::isfinite(value) ? numberText(results[conversion])
                                           : fractionalText(results[conversion]);
}

int precedenceOf(QChar operation) {
    return operation == operators::power                                 ? 3
           : operation == u'+' || operation == u'-'                      ? 1
           : operation == operators::shift || operation == operators::by ? 0
                                                                         : 2;
}

/// What a variable was last set to. It has no numbers if its value is unknown.
struct Binding {
    QStringList numbers;
    bool isRadians = false;
    Span definition;
    bool isInComment = false;
};

using Scope = QMap<QString, Binding>;

class Calculator {
public:
    Calculator(const QString& text, Premises::Division division) : m_text(text), m_division(division) {}

    bool leftRemainder() const { return m_leftRemainder; }

    /// Only statements set variables. The names within a call or an object are its fields.
    void workOutLevel(Entries& entries, bool areStatements) {
        m_scopes.emplace_back();
        for (std::size_t index = 0; index < entries.size(); ++index) {
            Entry& entry = entries[index];
            if (entry.hasKeyword(startsBranch) || entry.hasKeyword(startsFunction)) {
                m_lastBranch = entry.span.start;
                m_lastDirective = entry.text == directive ? m_lastBranch : m_lastDirective;
            }
            if (entry.isTarget) {
                forget(entry.name);
            }
            workOutValue(entry);
            const Gap after = index + 1 < entries.size() ? entries[index + 1].gap : Gap::Semicolon;
            const bool startsList =
                index + 1 < entries.size() && entries[index + 1].isBareNumber() && after <= Gap::Comma;
            if (entry.isTarget) {
                forget(entry.text);
            } else if ((areStatements || after == Gap::Semicolon) && !isCommentedOut(entry)) {
                bind(entry, startsList);
            }
        }
        m_scopes.pop_back();
    }

private:
    /// Makes unknown the value of a variable, and of the vector that it is a part of.
    void forgetValue(const QString& variable) {
        const auto isSeparator = [](QChar each) { return each == u'.' || each == u'['; };
        const auto separator = std::find_if(variable.rbegin(), variable.rend(), isSeparator);
        const QString whole = variable.left(std::max<qsizetype>(variable.rend() - separator - 1, 0));
        for (Scope& scope : m_scopes) {
            for (const QString& name : {variable, whole}) {
                if (const auto found = scope.find(name); found != scope.end()) {
                    found->numbers.clear();
                }
            }
        }
    }

    /// Forgets `place.x` and `place.y`, given `place`.
    void forgetFieldsOf(const QString& variable) {
        const QString prefix = variable + u'.';
        for (Scope& scope : m_scopes) {
            for (auto field = scope.lowerBound(prefix);
                 field != scope.end() && field.key().startsWith(prefix);) {
                field = scope.erase(field);
            }
        }
    }

    void forget(const QString& variable) {
        forgetValue(variable);
        forgetFieldsOf(variable);
    }

    /// Whether a comment sets a variable that the code itself has set.
    bool isCommentedOut(const Entry& entry) const {
        return entry.isInComment && std::ranges::any_of(m_scopes, [&](const Scope& scope) {
                   const auto old = scope.find(entry.name.isEmpty() ? entry.text : entry.name);
                   return old != scope.end() && !old->isInComment;
               });
    }

    static bool isDeclaration(const Entry& assignment) {
        const QString& word = assignment.declared;
        return !word.isEmpty() && !startsBranch(word) && word != u"then";
    }

    /// Whether this block last set the variable before that place in the text.
    bool isSetBefore(const QString& variable, qsizetype place) const {
        const auto old = m_scopes.back().find(variable);
        return old != m_scopes.back().end() && old->definition.start <= place;
    }

    void bind(const Entry& entry, bool startsList) {
        const bool isMacro = entry.link == Link::Space && entry.declared == u"define";
        const bool isAssignment = entry.link == Link::Equals && !isDeclaration(entry);
        // After `if (big) w = 8;` w may have either value, and so may one that is declared again after
        // `#else`.
        const bool isInDoubt = (isMacro || entry.link == Link::Equals) &&
                               isSetBefore(entry.name, isAssignment ? m_lastBranch : m_lastDirective);
        if (isAssignment) {
            // A block may never run, so the value that it gives holds only up to its end.
            forget(entry.name);
        }
        if (isInDoubt || entry.link == Link::Change) {
            forget(entry.name);
        } else if (entry.link == Link::Equals || isMacro) {
            // A macro's sum without brackets is not worked out before it is used.
            const bool isOpenMacro = isMacro && entry.kind == Entry::Kind::Formula &&
                                     (entry.text.contains(u'+') || entry.text.contains(u'-'));
            QStringList numbers =
                entry.numbers.size() <= 3 && !startsList && !isOpenMacro ? entry.numbers : QStringList();
            if (numbers.size() == 1 && isNumberType(entry.declared)) {
                numbers = {converted(numbers.front(), *conversionNamed(entry.declared))};
            }
            m_scopes.back()[entry.name] = {numbers, entry.isRadians, entry.span, entry.isInComment};
        } else if (entry.isGroup() && entry.link == Link::None && isVectorType(entry.declared)) {
            m_scopes.back()[entry.text] = {numbersIn(entry).mid(0, 4), false, entry.span, entry.isInComment};
        } else if (entry.isGroup() && entry.link == Link::None && entry.text.contains(u'.')) {
            // A method that is called for its effect, as in `place.set(1, 2)`.
            forgetValue(entry.text);
        }
    }

    void workOutValue(Entry& entry) {
        switch (entry.kind) {
        case Entry::Kind::Number:
            entry.numbers = {entry.text};
            break;
        case Entry::Kind::BadNumber:
            entry.fault = Text::tr("“%1” is not a number").arg(excerpt(entry.text));
            break;
        case Entry::Kind::Word:
            lookUp(entry);
            break;
        case Entry::Kind::Group:
            workOutGroup(entry);
            break;
        case Entry::Kind::Formula:
            workOutFormula(entry);
            break;
        case Entry::Kind::Heading:
            break;
        }
        if (entry.isNegated) {
            for (QString& number : entry.numbers) {
                number = number.startsWith(u'-') ? number.mid(1) : u'-' + number;
            }
        }
    }

    void lookUp(Entry& word) {
        for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
            if (const auto found = scope->constFind(word.text); found != scope->cend()) {
                word.numbers = found->numbers;
                word.isRadians = found->isRadians;
                word.definitions = {found->definition};
                break;
            }
        }
        if (const std::optional<Constant> constant = constantNamed(word.text);
            constant && word.definitions.empty()) {
            word.numbers = QStringList(constant->count, fractionalText(constant->value));
            word.isRadians = constant->isAngle;
        }
        if (word.numbers.empty()) {
            word.definitions.clear();
            word.fault = word.text == u"null"
                             ? Text::tr("the box has null in place of a number, which is how an empty box is "
                                        "printed")
                             : Text::tr("“%1” is a variable, whose value the text does not give. Put its "
                                        "number there")
                                   .arg(excerpt(word.text));
        }
    }

    /// Passes on to a value what its members know.
    static void inherit(Entry& entry) {
        constexpr std::size_t mostDefinitions = 16;
        for (const Entry& member : entry.members) {
            entry.fault = entry.fault.isEmpty() ? member.fault : entry.fault;
            entry.isRadians = entry.isRadians || member.isRadians;
            if (entry.definitions.size() < mostDefinitions) {
                std::ranges::copy(member.definitions, std::back_inserter(entry.definitions));
            }
        }
    }

    void refuse(Entry& entry) const {
        entry.numbers.clear();
        if (entry.fault.isEmpty()) {
            entry.fault =
                Text::tr("“%1” cannot be worked out. Put its number there")
                    .arg(excerpt(m_text.mid(entry.value.start, std::min<qsizetype>(entry.value.size(), 99))));
        }
    }

    void workOutGroup(Entry& group) {
        workOutLevel(group.members,
                     group.bracket == u'{' && std::ranges::none_of(group.members, [](const Entry& each) {
                         return each.gap == Gap::TightComma || each.gap == Gap::Comma;
                     }));
        inherit(group);
        const QStringList numbers = numbersIn(group);
        const std::optional<Conversion> conversion = conversionNamed(group.text);
        if (conversion && numbers.size() == 1) {
            group.isRadians = group.isRadians || conversion == Conversion::ToRadians;
            group.numbers = {converted(numbers.front(), *conversion)};
        } else if (group.text.isEmpty() && (numbers.size() != 1 || group.bracket == u'(')) {
            group.numbers = numbers;
        } else if (isVectorType(group.text)) {
            // vec3(1) has 1 on every axis.
            const qsizetype count = dimensionOf(group.text);
            const bool isSplat = numbers.size() == 1 || (group.members.empty() && group.bracket == u'(');
            group.numbers = isSplat ? QStringList(count, numbers.value(0, QStringLiteral("0"))) : numbers;
        }
        if (group.numbers.empty()) {
            refuse(group);
        } else {
            group.fault.clear();
        }
    }

    /// Sums and products are exact on paper values, as everywhere in Hitscope.
    QString combine(const QString& left, QChar operation, const QString& right) {
        const double a = valueOf(left);
        const double b = valueOf(right);
        if (!isInRange(a) || !isInRange(b)) {
            return fractionalText(NAN);
        }
        const bool areWhole = isWholeLiteral(left) && isWholeLiteral(right);
        double result = a / b;
        if (operation == u'+' || operation == u'-') {
            result = storedNumber(Decimal::paper(a) + Decimal::paper(operation == u'+' ? b : -b));
        } else if (operation == u'*') {
            result = storedNumber(Decimal::paper(a) * Decimal::paper(b));
        } else if (operation == operators::floorDivision) {
            result = std::floor(result);
        } else if (operation == operators::shift || operation == operators::power) {
            result = operation == operators::shift ? a * std::exp2(b) : std::pow(a, b);
        } else if (areWhole && result != std::trunc(result)) {
            m_leftRemainder = true;
            result = m_division == Premises::Division::Whole ? std::trunc(result) : result;
        }
        return areWhole && isInRange(result) ? numberText(result) : fractionalText(result);
    }

    /// Vectors combine number by number, and with a single number on every axis. Empty if they do not fit.
    QStringList combine(const QStringList& left, QChar operation, const QStringList& right) {
        const qsizetype count = std::max(left.size(), right.size());
        if (operation == operators::by) {
            return left.empty() || right.empty() || count > 2 ? QStringList() : left + right;
        }
        if (left.empty() || right.empty() || count > 3 ||
            (left.size() != right.size() && std::min(left.size(), right.size()) != 1)) {
            return {};
        }
        QStringList result;
        for (qsizetype index = 0; index < count; ++index) {
            result << combine(left[index % left.size()], operation, right[index % right.size()]);
        }
        return result;
    }

    void workOutFormula(Entry& formula) {
        for (Entry& operand : formula.members) {
            workOutValue(operand);
        }
        inherit(formula);
        // Languages disagree on what % and ^ give, and two plain lists with a dash between are two corners.
        const bool hasPlainList = std::ranges::any_of(formula.members, [](const Entry& each) {
            return each.isGroup() && each.text.isEmpty() && !each.isScalar();
        });
        if ((hasPlainList && formula.text.contains(u'-')) ||
            std::ranges::any_of(formula.text, [](QChar each) {
                return each == u'%' || each == u'^' || each == operators::to;
            })) {
            return refuse(formula);
        }
        std::vector<QStringList> values{formula.members.front().numbers};
        QString pending;
        const auto reduce = [&](int lowest) {
            for (; !pending.isEmpty() && precedenceOf(pending.back()) >= lowest; pending.chop(1)) {
                const QStringList right = std::move(values.back());
                values.pop_back();
                values.back() = combine(values.back(), pending.back(), right);
            }
        };
        for (qsizetype index = 0; index < formula.text.size(); ++index) {
            reduce(precedenceOf(formula.text[index]));
            pending += formula.text[index];
            values.push_back(formula.members[static_cast<std::size_t>(index) + 1].numbers);
        }
        reduce(0);
        formula.numbers = values.front();
        // A power of a power, or of a negative number, also differs between languages.
        const bool isUnclearPower = formula.text.contains(operators::power) &&
                                    (formula.text.count(operators::power) > 1 ||
                                     std::ranges::any_of(formula.members, [](const Entry& each) {
                                         return each.numbers.value(0).startsWith(u'-');
                                     }));
        if (formula.numbers.empty() || isUnclearPower) {
            refuse(formula);
        }
    }

    const QString& m_text;
    Premises::Division m_division;
    std::vector<Scope> m_scopes;
    bool m_leftRemainder = false;
    /// Where the latest condition, loop or function starts.
    qsizetype m_lastBranch = -1;
    qsizetype m_lastDirective = -1;
};

QStringList numbersByAxis(const Entries& members) {
    PerAxis<QStringList> found;
    for (const Entry& member : members) {
        const std::optional<Key> key = keyOf(member.name);
        if (key && key->axis && key->owner.isEmpty() && !key->index &&
            (key->measure == Measure::Corner || key->measure == Measure::Size)) {
            found[*key->axis] << (member.isScalar() ? member.numbers.front() : QString());
        } else if (key && key->owner.isEmpty() && !member.numbers.empty()) {
            return {};
        }
    }
    const QStringList all = found[Axis::X] + found[Axis::Y] + found[Axis::Z];
    const bool isVector =
        found[Axis::X].size() == 1 && found[Axis::Y].size() == 1 && found[Axis::Z].size() <= 1;
    return isVector && !all.contains(QString()) ? all : QStringList();
}

} // namespace

QStringList numbersIn(const Entry& group) {
    const Entries& members = group.members;
    if (!group.isClosed || members.empty()) {
        return {};
    }
    if (std::ranges::any_of(members, [](const Entry& each) { return each.link != Link::None; })) {
        return numbersByAxis(members);
    }
    if (members.size() == 1) {
        return members.front().numbers;
    }
    QStringList numbers;
    for (const Entry& member : members) {
        if (!member.isScalar() || (member.gap > Gap::Semicolon && !numbers.empty())) {
            return {};
        }
        numbers << member.numbers;
    }
    return numbers;
}

bool workOut(Entries& entries, const QString& text, Premises::Division division) {
    Calculator calculator(text, division);
    calculator.workOutLevel(entries, true);
    return calculator.leftRemainder();
}

} // namespace hitscope::pasted
