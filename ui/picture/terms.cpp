#include "ui/picture/terms.h"

#include "core/formats/number_text.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
};

QString arithmeticName(Arithmetic arithmetic) {
    switch (arithmetic) {
    case Arithmetic::Whole:
        return Terms::tr("whole numbers");
    case Arithmetic::Exact:
        return Terms::tr("exact decimals");
    case Arithmetic::Float32:
        return QStringLiteral("float32");
    case Arithmetic::Float64:
        return QStringLiteral("float64");
    case Arithmetic::Int32:
        return QStringLiteral("int32");
    case Arithmetic::Int32Truncated:
        return Terms::tr("int32, fractions cut off");
    }
    return {};
}

} // namespace

QString shown(const Decimal& value) {
    constexpr qsizetype longest = 36;
    QString text = numberText(value);
    if (text.size() > longest) {
        text = text.left(18) + u'…' + text.right(12);
    }
    return text.startsWith(u'-') ? text.replace(0, 1, u'−') : text;
}

QString shownAsOperand(const Decimal& value) {
    return value.sign() < 0 ? u'(' + shown(value) + u')' : shown(value);
}

QString asPlainText(QString text) {
    return text.replace(u'−', u'-');
}

QString nameOf(Role role) {
    return QString(idOf(role)).toUpper();
}

QString nameOf(Axis axis) {
    return idOf(axis);
}

QString nameOf(AxisSet axes) {
    QStringList names;
    for (const Axis axis : axes.list()) {
        names << nameOf(axis);
    }
    if (names.size() == 3) {
        return Terms::tr("x, y and z");
    }
    return names.size() == 2 ? Terms::tr("%1 and %2").arg(names[0], names[1]) : names.value(0);
}

QString nameOf(const Rule& rule) {
    if (rule.isEngine()) {
        return rule.function;
    }
    if (rule.isExact()) {
        return rule.isWholeNumber() ? Terms::tr("Whole numbers") : Terms::tr("Exact decimals");
    }
    return arithmeticName(rule.arithmetic);
}

QString nameOf(Method method) {
    return EnumArray<Method, QString, 5>{{Terms::tr("End points"), Terms::tr("Mirrored"),
                                          Terms::tr("Min and max"), Terms::tr("Absolute value"),
                                          Terms::tr("Squares")}}[method];
}

QString nameOf(Form form) {
    return EnumArray<Form, QString, 4>{{Terms::tr("Corner + size"), Terms::tr("Min + max"),
                                        Terms::tr("Centre + size"), Terms::tr("Centre + half-size")}}[form];
}

QString nameOf(Shape shape) {
    return shape == Shape::Box ? Terms::tr("Boxes") : Terms::tr("Spheres");
}

QString nameOf(Outcome outcome) {
    return EnumArray<Outcome, QString, 3>{
        {Terms::tr("HIT"), Terms::tr("MISS"), Terms::tr("invalid, so no hit")}}[outcome];
}

QString symbolOf(Relation relation) {
    return EnumArray<Relation, QChar, 3>{{u'<', u'≤', u'≠'}}[relation];
}

QString markOf(bool truth) {
    return QChar(truth ? u'✓' : u'✗');
}

QString oneLine(const QString& text) {
    constexpr qsizetype longest = 1000;
    QString line = text.left(longest).simplified();
    line.removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); });
    if (!line.isEmpty() && line.back().isHighSurrogate()) {
        line.chop(1);
    }
    return line;
}

QString boxLabel(const Findings& findings, Role role) {
    const QString name = oneLine(QString::fromStdString(findings.names[role]));
    return name.isEmpty() ? nameOf(role) : nameOf(role) + u' ' + name;
}

QString ruleSummary(const Rule& rule) {
    QStringList parts{arithmeticName(rule.arithmetic)};
    if (rule.dimensions == Dimensions::Flat) {
        parts << Terms::tr("flat");
    }
    if (rule.touch) {
        const bool hits = rule.touch == Touch::Hit && rule.highEnd == HighEnd::Edge;
        parts << (hits ? Terms::tr("touching hits") : Terms::tr("touching misses"));
    }
    if (rule.highEnd == HighEnd::LastPixel) {
        parts << Terms::tr("compares last pixels");
    }
    if (rule.zeroSize != ZeroSize::Tested) {
        parts << (rule.zeroSize == ZeroSize::NeverHitsIfAllZero ? Terms::tr("0×0 never hits")
                                                                : Terms::tr("size 0 never hits"));
    }
    parts << EnumArray<NegativeSize, QString, 4>{
        {Terms::tr("negative size invalid"), Terms::tr("negative size unsorted"),
         Terms::tr("negative size sorted"), Terms::tr("negative size never hits")}}[rule.negativeSize];
    return parts.join(QStringLiteral(", "));
}

} // namespace hitscope
